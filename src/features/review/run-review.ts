import type { Snapshot } from "../../core/document/snapshot.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { faultAmong } from "../../model/redraft.ts";
import type { RunRole } from "../../model/role.ts";
import { beginReview } from "./begin.ts";
import { criticise } from "./criticise.ts";
import { UNPROVEN } from "./gate-point.ts";
import { gatherSources } from "./gather-sources.ts";
import { judge, redraft } from "./judge.ts";
import { readBrief } from "./read-brief.ts";
import { isFinished, stopped, type Gap, type Point, type Retainer, type Review } from "./review.ts";
import { reviewing, setGap, sidesIn, type Reviewing, type ReviewOptions } from "./reviewing.ts";
import { summarise } from "./summarise.ts";
import { writeOutward } from "./write-outward.ts";

/** Reviews a contract, with a model if there is one. It has no `sides` if the lawyer must say which party is the client. */
export async function runReview(
  snapshot: Snapshot,
  retainer: Retainer,
  run: RunRole | undefined,
  options: ReviewOptions,
): Promise<Review> {
  const begun = beginReview(snapshot, retainer, run !== undefined);
  options.onUpdate?.(begun);
  return run ? finishReview(begun, run, options) : begun;
}

/** Asks the model about whatever is unfinished. Finished results are never asked for again. */
export async function finishReview(
  start: Review,
  run: RunRole,
  options: ReviewOptions,
): Promise<Review> {
  const work = reviewing(start, run, options);
  work.update(resumed(start));
  // Results already in hand were judged on the excerpts that were found then.
  if (!start.retainer.sources?.some(({ excerpt }) => excerpt)) await gatherSources(work);

  const briefing = work.review.gaps.brief ? readBrief(work) : undefined;
  if (briefing && !start.sides) await briefing;
  else work.update({ sides: sidesIn(start) });
  if (!work.review.sides) return stopped(work.review);
  await Promise.all([briefing, judge(work)]);

  await mendSlips(work);
  await redraft(work, await criticise(work, true));
  await criticise(work, false);
  if (work.review.gaps.critic === "waiting") setGap(work, "critic");
  await Promise.all([writeOutward(work), summarise(work)]);
  return work.review;
}

/** A draft that code refused is mended first, so that a slip in a quote does not use up its one answer to the critic. */
async function mendSlips(work: Reviewing): Promise<void> {
  const slipped = work.review.points
    .filter(({ awaits }) => awaits === "redraft")
    .map(({ id }) => id);
  if (slipped.length === 0) return;
  await redraft(work, []);
  work.update({
    points: work.review.points.map((point) =>
      slipped.includes(point.id) && point.awaits === "critic"
        ? { ...point, isRedraft: false }
        : point,
    ),
  });
}

/** All that is unfinished is waiting again, and an edit that code refused gets another draft. */
function resumed({ points, gaps }: Review): Partial<Review> {
  const again = (gap: Gap | undefined): Gap | undefined => gap && "waiting";
  return {
    summary: undefined,
    gaps: {
      brief: again(gaps.brief),
      issues: again(gaps.issues),
      critic: "waiting",
      outward: "waiting",
      summary: "waiting",
    },
    points: points.map((point): Point => {
      if (isFinished(point) || point.awaits) return point;
      if (point.gap && point.rule !== undefined)
        return { ...point, gap: "waiting", note: undefined, evidence: [] };
      return {
        ...point,
        awaits: "redraft",
        objection: faultAmong(point.setAside.map(refuse), "") ?? UNPROVEN,
      };
    }),
  };
}
