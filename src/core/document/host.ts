import type { Caution, Refusal } from "../edit/outcome.ts";
import type { VerifiedEdit } from "../edit/verify.ts";
import type { Block, Place, Snapshot } from "./snapshot.ts";

export type ApplyResult =
  /** Read back: accepting gives the approved text, and rejecting gives the earlier text. */
  | { readonly status: "applied"; readonly cautions: readonly Caution[] }
  /** Nothing was written. */
  | Refusal
  /** Something was written, but not provably all that was approved. The user must look. */
  | {
      readonly status: "unconfirmed";
      /** Where there were several edits, what became of each. */
      readonly edits?: readonly ApplyResult["status"][];
    };

/** The edits of one proposal. A host writes all of them or none. */
export type EditGroup = readonly VerifiedEdit[];

export interface Selection {
  readonly snapshot: Snapshot;
  /** The paragraphs that the selection touches, less the blank ones. */
  readonly blocks: readonly Block[];
}

/** Words that a finding is about. */
export interface Underline extends Place {
  readonly severity: "error" | "warning" | "info";
}

/** An open document. It is written to only through verified edits, and only as tracked changes. */
export interface DocumentHost {
  read(): Promise<Snapshot>;
  /** Checks each edit again against the document as it now stands, and gives a result for each group. */
  apply(groups: readonly EditGroup[]): Promise<ApplyResult[]>;
  selection(): Promise<Selection>;
  /** Shows the paragraph that is, or was, block `index` of `snapshot`. */
  reveal(snapshot: Snapshot, index: number): Promise<void>;
}
