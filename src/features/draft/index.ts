export { assemble, type DraftContract } from "./assemble.ts";
export { tailor, type Tailored } from "./tailor.ts";
