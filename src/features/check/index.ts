export { check } from "./check.ts";
export type { Finding } from "./finding.ts";
export { reportOn, type CheckReport } from "./report.ts";
export { worded } from "./wording.ts";
