import { understand, type Contract } from "../../core/contract/contract.ts";
import type { Sides } from "../../core/contract/sides.ts";
import { sentOf } from "../../core/source/sent.ts";
import { recording } from "../../model/calls.ts";
import type { RunRole } from "../../model/role.ts";
import type { Ask } from "../../model/calls.ts";
import type { PlaybookRule } from "../playbook/index.ts";
import { figureFor, ruleFor } from "../playbook/index.ts";
import type { Gap, Point, Review, Step } from "./review.ts";
import type { ReviewInput } from "./roles/review.ts";

/** A review while the model works on it. */
export interface Reviewing {
  readonly contract: Contract;
  readonly ask: Ask;
  readonly concurrency: number;
  /** As it now stands. */
  readonly review: Review;
  update(change: Partial<Review>): void;
}

export interface ReviewOptions {
  readonly concurrency: number;
  readonly signal?: AbortSignal;
  /** Gets the review each time that it has gained a result. */
  readonly onUpdate?: (review: Review) => void;
}

export function reviewing(
  start: Review,
  run: RunRole,
  { concurrency, signal, onUpdate }: ReviewOptions,
): Reviewing {
  const calls = [...start.calls];
  let review = start;
  return {
    contract: understand(start.snapshot),
    ask: recording(run, calls, signal),
    concurrency,
    get review() {
      return review;
    },
    update(change) {
      review = { ...review, ...change, calls: [...calls] };
      onUpdate?.(review);
    },
  };
}

/** Replaces the point that has this id, or adds it. */
export function setPoint(work: Reviewing, point: Point): void {
  const { points } = work.review;
  const at = points.findIndex(({ id }) => id === point.id);
  work.update({ points: at < 0 ? [...points, point] : points.with(at, point) });
}

export function dropPoint(work: Reviewing, id: string): void {
  work.update({ points: work.review.points.filter((point) => point.id !== id) });
}

/** With no gap, the step is done. */
export function setGap(work: Reviewing, step: Step, gap?: Gap): void {
  work.update({ gaps: { ...work.review.gaps, [step]: gap } });
}

export const ruleOf = (
  { retainer }: Review,
  { rule }: Pick<Point, "rule">,
): PlaybookRule | undefined => (rule === undefined ? undefined : retainer.playbook.rules[rule]);

export const sidesIn = ({ sides, retainer }: Review): Sides =>
  sides ?? { us: [retainer.client], them: [] };

/** The sources, as every role but the outward one reads them. */
export const sourcesFor = ({ retainer }: Review): ReviewInput["sources"] =>
  sentOf(retainer.sources);

/** The rules of these points, as a role reads them. */
export const rulesFor = (review: Review, points: readonly Point[]): ReviewInput["rules"] =>
  points.flatMap((point) => {
    const rule = ruleOf(review, point);
    if (!rule) return [];
    const [{ priority }, figure] = [rule, figureFor(rule)];
    return { id: point.id, ...ruleFor(rule), priority, escalateTo: rule["escalate-to"], figure };
  });
