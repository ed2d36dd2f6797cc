import type { DocumentHost, Selection, Underline } from "../../core/document/host.ts";
import type { MarkupHost } from "../../core/document/markup.ts";
import type { Place, Snapshot } from "../../core/document/snapshot.ts";
import type { Address, SavedDocument } from "./saved-document.ts";

/** What the pane needs from the place where it is shown. */
export interface Workspace {
  readonly address: Address;
  readonly host: DocumentHost;
  readonly markup?: MarkupHost;
  /** False in a Word that cannot track an add-in's changes, and for a PDF. */
  readonly canWrite: boolean;
  /** It has no Word file behind it, so the flows that only write are not offered. */
  readonly isPdf?: boolean;
  /** True where a new paragraph can only take its neighbour's style. */
  readonly keepsStyle?: boolean;

  /** Reports the selection soon, and whenever it changes. Gives back a function that stops this. */
  watchSelection(
    listener: (selection: Selection) => void,
    onError: (error: unknown) => void,
  ): () => void;
  /** Where the lawyer can type in the document: reads all of it now, and what has changed after each pause. */
  readonly watchTyping?: Workspace["watchSelection"];
  /** Makes these the only words underlined in the document. The file is not changed. */
  readonly underline?: (snapshot: Snapshot, underlines: readonly Underline[]) => Promise<void>;
  /** Highlights a place for a moment. The file is not changed. */
  readonly highlight?: (snapshot: Snapshot, place: Place) => Promise<void>;
  /** Where the documents themselves are kept: opens another one's working copy. */
  readonly reopen?: (saved: SavedDocument) => Promise<void>;
  /** The ids of saved documents that other tabs have open. */
  readonly openElsewhere?: () => Promise<string[]>;
}
