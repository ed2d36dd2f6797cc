import { paragraphsOf } from "../../core/contract/retrieval/excerpt.ts";
import { understand } from "../../core/contract/contract.ts";
import { amended } from "../../core/edit/amended.ts";
import { partiesFor } from "../../model/calls.ts";
import { failureKey } from "../../model/outcome.ts";
import { worded } from "../check/index.ts";
import { amendBothLanguages } from "./both-languages.ts";
import { callsFor, excerptFor, readsWhole } from "./excerpts.ts";
import { withdrawn } from "./judge.ts";
import { newErrors } from "./new-errors.ts";
import { editsOf, holdOn, proposalsOf } from "./proposals.ts";
import type { Point } from "./review.ts";
import { rulesFor, setGap, setPoint, sidesIn, sourcesFor, type Reviewing } from "./reviewing.ts";
import type { Criticism } from "./roles/fields.ts";
import { reviewCriticRole } from "./roles/review-critic.ts";
import { proverFor } from "./unverified.ts";

/**
 * Has code and the critic read the contract as amended. A first draft that either objects to is sent
 * back, and a second is set aside. Gives what the critic thinks was overlooked.
 */
export async function criticise(work: Reviewing, looksForMore: boolean): Promise<string[]> {
  await amendBothLanguages(work);
  const { review, contract } = work;
  const due = review.points.filter(({ awaits }) => awaits === "critic");
  if (due.length === 0) return [];
  const { snapshot, retainer } = review;
  const proposals = proposalsOf(
    review,
    ({ awaits }) => awaits !== "redraft",
    () => true,
  );
  const after = amended(
    snapshot,
    proposals
      .filter((one) => holdOn(one, proposals, () => true) === undefined)
      .flatMap(({ edits }) => edits),
  );
  const errors = newErrors(
    snapshot,
    after,
    proposals.filter(({ point }) => due.includes(point)),
  );

  const overlooked: string[] = [];

  for (const points of callsFor(work, due)) {
    const given = new Set(excerptFor(work, points).paragraphs.map(({ text }) => text));
    const old = new Set(paragraphsOf(contract).map(({ text }) => text));
    const reply = await work.ask(reviewCriticRole, {
      paragraphs: paragraphsOf(understand(after)).filter(
        ({ text }) => given.has(text) || !old.has(text),
      ),
      sources: sourcesFor(review),
      parties: partiesFor(sidesIn(review)),
      instructions: retainer.instructions,
      guidance: retainer.playbook.guidance,
      rules: rulesFor(review, review.points),
      changes: points.map((point) => ({ id: point.id, edits: editsOf(review, point) })),
      looksForMore: looksForMore && readsWhole(work),
      language: retainer.language,
    });
    if (reply.kind !== "value") {
      setGap(work, "critic", failureKey(reply));
      continue;
    }
    work.update({ manner: work.review.manner ?? reply.value.manner ?? undefined });
    if (looksForMore && readsWhole(work)) overlooked.push(...(reply.value.overlooked ?? []));
    for (const point of points) {
      const { verdict, reason } = reply.value.verdicts.find(({ id }) => id === point.id) ?? {};
      if (!verdict) {
        setGap(work, "critic", "invalid");
        continue;
      }
      const edits = editsOf(review, point).map(({ quote, replacement }) => ({
        quote,
        replacement,
      }));
      const { prove } = proverFor(
        work,
        edits.map(({ replacement }) => replacement),
      );
      const entry = { verdict, edits, reason: prove(reason ?? "") };
      const own = proposals.filter((one) => one.point === point);
      const faults = own.flatMap((one) => errors.get(one) ?? []);
      const objections = [
        ...(verdict === "pass" ? [] : [`${verdict}: ${reason ?? ""}`]),
        ...faults.map(({ message }) => `It brings an error into the contract: ${worded(message)}`),
        ...own.flatMap(({ untraced }) =>
          untraced.flatMap(({ text, change }) =>
            change === "private"
              ? `“${text}” comes from a private source. Put it in the contract's own words.`
              : [],
          ),
        ),
        ...own.flatMap(({ rivals }) =>
          rivals.map(
            (id) =>
              `It quotes some of the same words as ${id}. Quote fewer, or give the sentence to one of them.`,
          ),
        ),
      ];
      setPoint(
        work,
        judgedAs({ ...point, log: [...point.log, entry] }, verdict, objections, faults.length > 0),
      );
    }
  }
  return overlooked;
}

function judgedAs(
  point: Point,
  verdict: Criticism,
  objections: readonly string[],
  bringsError: boolean,
): Point {
  if (!point.isRedraft && objections.length > 0)
    return { ...point, awaits: "redraft", objection: objections.join("\n") };
  if (bringsError) return withdrawn(point, "new-error");
  // Half a cure is better than none, and edits that still share words are a choice for the lawyer.
  return verdict === "pass" || verdict === "falls-short"
    ? { ...point, awaits: undefined }
    : withdrawn(point, "critic");
}
