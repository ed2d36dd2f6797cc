import type { Markup } from "../../core/document/markup.ts";
import type { RoundAnalysis } from "../../features/negotiate/index.ts";
import type { ReturnedDocument } from "../../features/negotiate/answers/respond.ts";
import type { History } from "../../features/negotiate/history/history.ts";
import type { Answer } from "../../features/negotiate/round.ts";
import type { SavedRound } from "./saved-round.ts";

/** Names what is typed and drafted while a round is answered. It goes when the next round starts. */
export const ANSWERING = "negotiate.answering";

/** Names the work of weighing and drafting. It goes when the advice no longer holds. */
export const ADVISING = `${ANSWERING}.advice`;

/** What every step of a round works with. */
export interface Negotiation extends RoundAnalysis {
  readonly round: SavedRound;
  readonly returned: ReturnedDocument;
  /** The document as it was last read. */
  readonly now: Markup;
  /** As the file arrived, with none of this round's answers. */
  readonly history: History;
  readonly readAgain: () => Promise<Markup>;
  readonly update: (change: (round: SavedRound) => SavedRound) => void;
  readonly answer: (issueId: string, change: (answer: Answer) => Answer) => void;
}
