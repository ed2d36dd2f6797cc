export { findingOf } from "./findings.ts";
export type { Slip } from "./gate-slip.ts";
export { proofread, type Proofreading } from "./proofread.ts";
export { doubtsAbout, limitsOf } from "./wording.ts";
