import { blockIndex } from "../../../core/document/snapshot.ts";
import { createClaims } from "../../../core/edit/overlap.ts";
import { gate, isProposal } from "../../../core/proposal/gate.ts";
import type { Proposal } from "../../../core/proposal/proposal.ts";
import { faultAmong } from "../../../model/redraft.ts";
import { mirrorEach } from "../../edit/index.ts";
import type { Excerpt } from "../../review/index.ts";
import type { Answered } from "../roles/answer.ts";
import type { Draft } from "./advice.ts";
import { proverOf, wordsOn, type Advising } from "./advising.ts";
import { blocksOf, verifiedIn, type Gated } from "./gated.ts";
import { bearingsOn, limitText, mayAccept } from "./limits.ts";
import type { Point } from "./points.ts";
import { proveFigures } from "./prove-figures.ts";

export async function gateAnswers(
  work: Advising,
  points: readonly Point[],
  answers: readonly Answered[],
  excerpt: Excerpt,
): Promise<Gated[]> {
  const gated = points.map((point): Gated => {
    const said = answers.find(({ id }) => id === point.change.id);
    return {
      point,
      said,
      ...(said ? gateAnswer(work, point, said, excerpt) : { objection: "It had no answer." }),
    };
  });
  const claim = createClaims();
  for (const { counter } of Object.values(work.round.drafts ?? {}))
    claim(verifiedIn(work.contract.snapshot, counter?.edits ?? []));
  return proveFigures(
    work,
    (await inBothLanguages(work, gated)).map(({ point, said, ...one }) =>
      claim(one.counter?.edits ?? [])
        ? { point, said, ...one }
        : { point, said, objection: "It edits the same words as another answer." },
    ),
  );
}

function gateAnswer(
  work: Advising,
  point: Point,
  { answer, reason, edits }: Answered,
  { paragraphs }: Excerpt,
): Omit<Gated, "point"> {
  const { snapshot } = work.contract;
  const bearings = bearingsOn(work, point);
  const { prove, unverified } = proverOf(
    work,
    edits.map(({ replacement }) => replacement),
  );
  const draft: Draft = { answer, reason: prove(reason), unverified: unverified() };
  if (answer === "reject") return { draft };
  if (answer === "accept") {
    const offers = bearings.map(({ rule, limit, figure }) => ({
      rule,
      limit,
      isProved: Boolean(figure),
    }));
    return mayAccept(work, point)
      ? { draft: { ...draft, offers } }
      : { objection: "Their wording goes beyond the limit, so it cannot be accepted." };
  }

  if (!point.issue) return { objection: "An untracked change can only be accepted or rejected." };
  const [counter] = gate([{ edits, reason: "" }], {
    snapshot,
    scope: paragraphs.flatMap(({ block }) => snapshot.blocks[blockIndex(block)] ?? []),
    sources: [
      work.retainer.instructions,
      ...wordsOn([point]),
      ...bearings.flatMap((one) => [limitText(work, one), limitText(work, { ...one, limit: 0 })]),
    ],
    knowsFallback: true,
  });
  if (!counter) return { objection: "A counter needs edits." };
  if (!isProposal(counter)) return { objection: faultAmong([counter], "") };
  const rival = rivalOf(work, point, counter);
  if (rival)
    return { objection: `It edits a paragraph of ${rival.change.id}, which has its own answer.` };
  return blocksOf(counter.edits).some((block) => isOwn(point, block))
    ? { draft, counter }
    : { objection: "It leaves the change's own paragraphs as they are." };
}

/** A paragraph that they struck out whole stood between two others, and is in neither. */
const isGone = ({ change }: Point): boolean => change.after === "";

const isOwn = (point: Point, block: number): boolean =>
  point.blocks.some((own) => own === block || (isGone(point) && Math.abs(own - block) === 1));

function rivalOf({ points }: Advising, point: Point, { edits }: Proposal): Point | undefined {
  const touched = blocksOf(edits).filter((block) => !isOwn(point, block));
  return points.find(
    (other) =>
      !other.settled && !isGone(other) && other.blocks.some((block) => touched.includes(block)),
  );
}

/** In a bilingual contract a counter changes both languages, unless they changed the other too, which then has its own answer. */
async function inBothLanguages(work: Advising, gated: readonly Gated[]): Promise<Gated[]> {
  const mirrored = await mirrorEach(
    gated.flatMap(({ counter }) => counter ?? []),
    work.ask,
  );
  return gated.map((one) => {
    const both = one.counter && mirrored.shift();
    return both && !rivalOf(work, one.point, both) ? { ...one, counter: both } : one;
  });
}
