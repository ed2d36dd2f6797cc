import type { Caution, Refusal } from "../edit/outcome.ts";
import type { VerifiedEdit } from "../edit/verify.ts";
import type { Block, Snapshot } from "./snapshot.ts";

export type ApplyResult =
  /** Read back: accepting gives the approved text, and rejecting gives the earlier text. */
  | { readonly status: "applied"; readonly cautions: readonly Caution[] }
  /** Nothing was written. */
  | Refusal
  /** Something was written, but not provably what was approved. The user must look. */
  | { readonly status: "unconfirmed" };

export interface Applied {
  /** One for each edit, in the order given. */
  readonly results: readonly ApplyResult[];
  /** The document afterwards. */
  readonly snapshot: Snapshot;
}

export interface Selection {
  readonly snapshot: Snapshot;
  /** The paragraphs that the selection touches, less the blank ones. */
  readonly blocks: readonly Block[];
}

/** An open document. It is written to only through verified edits, and only as tracked changes. */
export interface DocumentHost {
  read(): Promise<Snapshot>;
  /** Checks each edit again against the document as it now stands, then writes it. */
  apply(edits: readonly VerifiedEdit[]): Promise<Applied>;
  selection(): Promise<Selection>;
  /** Shows the paragraph that is, or was, block `index` of `snapshot`. */
  reveal(snapshot: Snapshot, index: number): Promise<void>;
}
