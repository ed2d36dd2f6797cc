export type { Answer } from "./answer.ts";
export { ask } from "./ask.ts";
export { search } from "./search.ts";
