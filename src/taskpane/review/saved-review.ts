import type { Review } from "../../ai/workflows/review/review.ts";
import { passageOf, type Snapshot } from "../../core/document/snapshot.ts";

export const SAVED_REVIEW_VERSION = 1;

export interface SavedReview {
  readonly version: typeof SAVED_REVIEW_VERSION;
  /** Its own name, then each party's. With these, other deals' reviews are passed over unread. */
  readonly key: readonly string[];
  readonly review: Review;
  /** The keys of proposals that the lawyer has dismissed. */
  readonly dismissed: readonly string[];
}

/** Of the reviewed words, this much must still stand in the same paragraphs. */
const LEAST_LIKENESS = 0.6;

export const isSameText = (a: Snapshot, b: Snapshot): boolean =>
  a === b || passageOf(a.blocks) === passageOf(b.blocks);

/** Two deals on one template differ in little but their parties. */
export function keysFor(
  keys: readonly (readonly string[])[],
  snapshot: Snapshot,
): (readonly string[])[] {
  const text = passageOf(snapshot.blocks);
  return keys.filter(([, ...names]) => names.every((name) => text.includes(name)));
}

/** The review of this document, or of an earlier state of it. Nothing in the document marks it, since that goes to the other side. */
export function bestMatch(
  all: readonly SavedReview[],
  snapshot: Snapshot,
): SavedReview | undefined {
  const texts = new Set(snapshot.blocks.map(({ text }) => text));
  const [best] = all
    .map((saved) => {
      const { blocks } = saved.review.snapshot;
      const kept = passageOf(blocks.filter(({ text }) => texts.has(text)));
      return { saved, likeness: kept.length / passageOf(blocks).length };
    })
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ saved }) => saved);
  if (!best) return undefined;

  // Whatever was waiting when the pane closed is no longer on its way.
  const stopped = <Part extends { readonly gap?: string }>(part: Part): Part =>
    part.gap === "waiting" ? { ...part, gap: "cancelled" } : part;
  const { review } = best;
  return {
    ...best,
    review: { ...review, results: review.results.map(stopped), scans: review.scans.map(stopped) },
  };
}
