import { paragraphsOf } from "../../core/contract/retrieval/excerpt.ts";
import { partiesFor } from "../../model/calls.ts";
import { failureKey } from "../../model/outcome.ts";
import { PRIORITIES } from "../playbook/index.ts";
import { readsWhole } from "./excerpts.ts";
import { editsOf } from "./proposals.ts";
import { needsAttention, type Concern } from "./review.ts";
import { rulesFor, setGap, sidesIn, sourcesFor, type Reviewing } from "./reviewing.ts";
import { summaryRole } from "./roles/summary.ts";
import { proverFor } from "./unverified.ts";

/** Has the model write the advice to the client from the final results. */
export async function summarise(work: Reviewing): Promise<void> {
  const { review } = work;
  const { retainer, points } = review;
  // A page written from half a review would pass for the whole.
  const failure = [review.gaps.issues, review.gaps.critic, ...points.map(({ gap }) => gap)].find(
    (gap) => gap && gap !== "unproven" && gap !== "unsearchable",
  );
  if (failure) {
    setGap(work, "summary", failure);
    return;
  }
  const results = {
    sources: sourcesFor(review),
    parties: partiesFor(sidesIn(review)),
    instructions: retainer.instructions,
    guidance: retainer.playbook.guidance,
    rules: rulesFor(
      review,
      points.filter((point) => needsAttention(point) || point.status === "agreed"),
    ),
    points: points.map((point) => {
      const { id, title, status, priority, advice, question, mendedBy } = point;
      return {
        id,
        title,
        status,
        priority,
        advice,
        question,
        mendedBy,
        edits: editsOf(review, point),
      };
    }),
    language: retainer.language,
  };
  const paragraphs = readsWhole(work) ? paragraphsOf(work.contract) : [];
  let reply = await work.ask(summaryRole, { paragraphs, ...results });
  // The contract may have fitted only until the results were added to it.
  if (paragraphs.length > 0 && reply.kind !== "value" && failureKey(reply) === "too-long")
    reply = await work.ask(summaryRole, { paragraphs: [], ...results });
  if (reply.kind !== "value") {
    setGap(work, "summary", failureKey(reply));
    return;
  }
  const written = results.points.flatMap(({ edits }) =>
    edits.map(({ replacement }) => replacement),
  );
  const { prove, unverified } = proverFor(
    work,
    written,
    points.flatMap(({ evidence }) => evidence),
  );
  const { recommendation, overview, escalations, questions, notes, leftAlone } = reply.value;
  const unplaced = new Set(points.filter(needsAttention).map(({ id }) => id));

  const concerns = reply.value.points
    .toSorted((a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority))
    .flatMap(({ heading, priority, advice, fallback, ...concern }): Concern | [] => {
      const ids = concern.ids.filter((id) => unplaced.delete(id));
      if (ids.length === 0) return [];
      return {
        ids,
        priority,
        heading: prove(heading),
        advice: prove(advice),
        fallback: prove(fallback ?? "") || undefined,
      };
    });
  work.update({
    points: work.review.points.map((point) => ({
      ...point,
      priority: concerns.find(({ ids }) => ids.includes(point.id))?.priority ?? point.priority,
    })),
    summary: {
      recommendation,
      overview: prove(overview),
      points: concerns,
      escalations: escalations.map(({ id, to, text }) => ({
        id: id ?? undefined,
        to,
        text: prove(text),
      })),
      questions: questions.map(prove),
      notes: notes.map(({ heading, text }) => ({ heading: prove(heading), text: prove(text) })),
      leftAlone: prove(leftAlone ?? "") || undefined,
      // A point that is grave, or has an edit, keeps its place whatever the model says.
      leftAloneIds: points
        .filter(
          ({ status, amendments }) =>
            ["fallback", "flagged"].includes(status) && amendments.length === 0,
        )
        .flatMap(({ id }) => (leftAlone && reply.value.leftAloneIds?.includes(id) ? id : [])),
      unverified: unverified(),
    },
  });
  setGap(work, "summary");
}
