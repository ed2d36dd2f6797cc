export { findingsOf, type ReviewFinding } from "./findings.ts";
export { holdOn, proposalsOf, type ReviewProposal } from "./proposals.ts";
export { isComplete, type Retainer, type Review } from "./review.ts";
export { finishReview, runReview } from "./run-review.ts";
