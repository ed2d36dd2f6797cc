export { analyseRound, type RoundAnalysis } from "./analyse-round.ts";
export { advise } from "./advice/advise.ts";
export { rulesOn, type Side } from "./answers/stance.ts";
export { ourRound } from "./changes/asks.ts";
export { snapshotBefore } from "./changes/changes.ts";
export { issuesOf, type Issue } from "./changes/issues.ts";
export { rewordingOf, type Rewording } from "./changes/rewording.ts";
