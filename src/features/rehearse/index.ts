export type { Rehearsal } from "./rehearsal.ts";
export { rehearse } from "./rehearse.ts";
export { asksToRehearse, materialFor } from "./script.ts";
