export const REFUSAL_REASONS = [
  /** The quote is not in the document. */
  "missing",
  /** The quote occurs more than once. */
  "ambiguous",
  /** The text changed after the edit was verified. */
  "stale",
  /** An earlier edit in the batch claims some of the same text. */
  "overlap",
  /** The text is locked or computed, or the document is protected. */
  "protected",
  "tracking-unavailable",
  /** The user may not edit this document. */
  "no-access",
  /** Collaborators changed the document during every attempt. */
  "busy",
  /** The service that holds the document did not answer, or its quota stayed used up. */
  "unreachable",
  /** The comment is longer than the host allows. */
  "long-comment",
  /** A revision's colour would show white or tiny words, and the host cannot mark them hidden. */
  "would-reveal",
  /** The edit would change nothing. */
  "unchanged",
  /** The new text has control characters, or names a block that does not exist. */
  "invalid",
  /** The quote lies outside the clauses that the user chose. */
  "out-of-scope",
  /** A model changed an amount in its words or its digits, and not in both. */
  "half-changed",
  /** A model added or dropped a value with no source, and the lawyer has not confirmed it. */
  "untraced",
  /** The wording or its comment gives away a fallback or our advice. */
  "private",
  /** The critic objected to the last draft. */
  "critic",
  /** It would bring an error that Check finds. */
  "new-error",
  /** The host cannot make this change safely. */
  "unsupported",
  /** An edit before this one was unconfirmed. */
  "stopped",
] as const;
export type RefusalReason = (typeof REFUSAL_REASONS)[number];

export interface Refusal {
  readonly status: "refused";
  readonly reason: RefusalReason;
}

export function refuse(reason: RefusalReason): Refusal {
  return { status: "refused", reason };
}

/** An effect of an edit that its redline does not show. */
export type Caution =
  | "hidden-text"
  | "field-removed"
  | "note-removed"
  | "empty-paragraph"
  | "takes-subclauses"
  | "comment-dropped"
  | "direction-unset"
  | "format-lost";
