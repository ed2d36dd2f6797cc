import type { Caller } from "../library/choices.ts";
import { BadInput } from "./report.ts";

export const COMMAND_LINE: Caller = {
  names: { block: "--block", clause: "--clause", ours: "--ours", listing: '"verbatim text"' },
  mistake: (message) => new BadInput(message),
};
