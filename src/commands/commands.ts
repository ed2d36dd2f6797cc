import type { Messages } from "../locales/en.ts";

type TextKey = keyof Messages["commands"];

export interface Command {
  readonly id: string;
  readonly label: TextKey;
  readonly tip: TextKey;
}

// Both only show the pane, which follows the selection by itself. That needs no function file and
// no shared runtime, and a pane that is already open keeps its cards.
export const RIBBON_COMMAND: Command = { id: "Verbatim.Open", label: "open", tip: "openTip" };
export const SELECTION_COMMAND: Command = {
  id: "Verbatim.EditSelection",
  label: "editSelection",
  tip: "openTip",
};
