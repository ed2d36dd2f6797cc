export const REMOVAL_KINDS = [
  "revision",
  "comment",
  "hidden",
  "unused",
  "label",
  "property",
  "people",
  "path",
  "data",
  "history",
] as const;

/** What was taken out of a copy. */
export interface Removal {
  readonly kind: (typeof REMOVAL_KINDS)[number];
  readonly count: number;
  /** The names, words or values themselves, each once. */
  readonly details: readonly string[];
}

/** What stays in a copy although no page shows it, for the lawyer to look at. */
export interface Leftover {
  readonly kind:
    | "faint"
    | "unseen"
    | "link"
    | "field"
    | "bookmark"
    | "choices"
    | "picture"
    | "cropped"
    | "covering"
    | "chart"
    | "embedded"
    | "password"
    | "unknown";
  /** The words, address or name itself. */
  readonly text: string;
  readonly place: "body" | "header" | "footer" | "notes" | "comments" | "settings";
  /** The first words of its paragraph, or else of the last one before it that has any. */
  readonly near: string;
}
