export { findingsOf, type ReviewFinding } from "./findings.ts";
export { holdOn, proposalsOf, type ReviewProposal } from "./proposals.ts";
export { isComplete, type Retainer, type Review } from "./review.ts";
export { finishReview, runReview } from "./run-review.ts";
export { excerptAround, inGroups, type Excerpt } from "./excerpts.ts";
export { MOST_POINTS, Rules } from "./roles/fields.ts";
export { reviewCriticRole } from "./roles/review-critic.ts";
export { proverFor, type Prover } from "./unverified.ts";
export { outwardGate } from "./write-outward.ts";
