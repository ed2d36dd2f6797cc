import type { Markup } from "../../core/document/markup.ts";
import type { Changes } from "../../core/negotiate/changes.ts";
import type { Table } from "../../core/negotiate/respond.ts";
import type { Answer } from "../../core/negotiate/round.ts";
import type { Stance } from "../../core/negotiate/stance.ts";
import type { FlowProps } from "../flow.ts";
import type { SavedRound } from "./saved-round.ts";

/** What every step of a round works with. */
export interface Desk extends Pick<FlowProps, "workspace" | "ai" | "onError"> {
  readonly round: SavedRound;
  readonly changes: Changes;
  readonly stances: ReadonlyMap<string, Stance>;
  readonly table: Table;
  /** The document as it was last read. */
  readonly now: Markup;
  /** The comments that Verbatim wrote for the other side. No other of ours goes out without a tick. */
  readonly writtenForThem: readonly string[];
  readonly readAgain: () => Promise<Markup>;
  readonly update: (change: (round: SavedRound) => SavedRound) => void;
  readonly answer: (issueId: string, change: (answer: Answer) => Answer) => void;
}
