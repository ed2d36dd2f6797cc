export { gather } from "./gather.ts";
export { readingOf } from "./wording.ts";
