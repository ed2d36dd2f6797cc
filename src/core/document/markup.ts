import { withoutRanges, type Appearance } from "./appearance.ts";
import type { Snapshot } from "./snapshot.ts";

/** One pending tracked change. */
export interface Revision {
  /** The host's own name for it, good for the reading that it came from. */
  readonly id: string;
  /** Empty where the file does not say. */
  readonly author: string;
  readonly date?: string;
  /** Shared by the two ends of a move. */
  readonly move?: string;
}

/** A stretch of text under the same revisions. It may be empty, and a paragraph's end is a piece of its own. */
export interface Piece {
  readonly text: string;
  /** The index of the block that it stands in. */
  readonly block: number;
  /** Struck out with its whole row, cell or note, so it stands after `block` and not in it. */
  readonly isDetached?: boolean;
  /** The stretches of it that no reader sees, struck out or not. */
  readonly hiddenWords?: readonly string[];
  readonly inserted?: Revision;
  readonly deleted?: Revision;
}

/** A revision of something other than text. */
export interface Alteration {
  readonly kind: "format" | "row-added" | "row-removed" | "cell" | "object";
  readonly revision: Revision;
  readonly block: number;
  /** For a format that can change the meaning: a paragraph's place in a list, or a merge of cells. */
  readonly isStructural?: true;
  /** For a format of words: the revisions that each stretch of them stands in, with which it would go. */
  readonly within?: readonly Pick<Piece, "inserted" | "deleted">[];
}

export interface Remark {
  readonly author: string;
  readonly date?: string;
  readonly text: string;
  readonly hiddenWords?: readonly string[];
}

/** A comment and its replies. */
export interface Thread {
  readonly id: string;
  readonly block: number;
  readonly isResolved: boolean;
  readonly remarks: readonly Remark[];
}

/** A document with its history showing. It is plain data, so that it can be stored. */
export interface Markup {
  readonly snapshot: Snapshot;
  /** In block order. Those of a block that are not deleted spell its text and a paragraph break. */
  readonly pieces: readonly Piece[];
  readonly alterations: readonly Alteration[];
  readonly threads: readonly Thread[];
  /** Missing where the host gave plain text, and in some saved rounds. */
  readonly appearance?: Appearance;
}

/** A markup less some of its pieces. Those that stay keep their appearance. */
export function withoutPieces(markup: Markup, isDropped: (piece: Piece) => boolean): Markup {
  let next = 0;
  const gaps = markup.pieces.flatMap((piece) => {
    const start = next;
    next += piece.text.length;
    return isDropped(piece) ? { start, end: next } : [];
  });
  return {
    ...markup,
    pieces: markup.pieces.filter((piece) => !isDropped(piece)),
    appearance: markup.appearance && withoutRanges(markup.appearance, gaps),
  };
}

export type Resolution = "accept" | "reject";

export type Handled =
  /** Done, and read back. */
  | "done"
  /** The host cannot do it safely. Nothing was written, and the place is selected. */
  | "by-hand"
  /** The document has changed since the markup was read. Nothing was written. */
  | "stale"
  /** Something was written, but not provably what was asked. The user must look. */
  | "unconfirmed";

/** The revisions and comments in an open document. Pass it the markup last read. */
export interface MarkupHost {
  read(): Promise<Markup>;
  /** Accepts or rejects all of these revisions and no other, or else none. It leaves no trace. */
  resolve(markup: Markup, revisions: readonly Revision[], resolution: Resolution): Promise<Handled>;
  /** Takes revisions back with tracked changes of our own. Unlike an edit, it restores rows and formats. */
  reverse?(markup: Markup, revisions: readonly Revision[]): Promise<Handled>;
  /** Rejects these revisions of our own and deletes these comments of our own, or else does nothing. */
  withdraw(
    markup: Markup,
    revisions: readonly Revision[],
    threads: readonly Thread[],
  ): Promise<Handled>;
  /** The name on what we write, if the host has told it. */
  author(): string | undefined;
  reply(markup: Markup, thread: Thread, text: string): Promise<Handled>;
  /** The document as a .docx, or undefined where the host will not give one. */
  file(): Promise<Uint8Array | undefined>;
}
