import type { Markup } from "../../core/document/markup.ts";
import type { RoundAnalysis } from "../../features/negotiate/index.ts";
import type { ReturnedDocument } from "../../features/negotiate/answers/respond.ts";
import type { Answer } from "../../features/negotiate/round.ts";
import type { SavedRound } from "./saved-round.ts";

/** Names what is typed and drafted while a round is answered. It goes when the next round starts. */
export const ANSWERING = "negotiate.answering";

/** What every step of a round works with. */
export interface Negotiation extends RoundAnalysis {
  readonly round: SavedRound;
  readonly returned: ReturnedDocument;
  /** The document as it was last read. */
  readonly now: Markup;
  readonly readAgain: () => Promise<Markup>;
  readonly update: (change: (round: SavedRound) => SavedRound) => void;
  readonly answer: (issueId: string, change: (answer: Answer) => Answer) => void;
}
