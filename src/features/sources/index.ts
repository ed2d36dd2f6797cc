export { gather } from "./gather.ts";
export { excessText, readingOf } from "./wording.ts";
