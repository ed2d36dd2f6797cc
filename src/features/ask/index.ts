export { ask, type Answer } from "./ask.ts";
export { search } from "./search.ts";
