import type { Caller } from "./choices.ts";
import { InputError } from "./input-error.ts";

export const LIBRARY: Caller = {
  names: { block: "blocks", clause: "clauses", ours: "ours", listing: "read()" },
  mistake: (message) => new InputError("option", message),
};
