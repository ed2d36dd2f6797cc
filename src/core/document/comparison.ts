import type { Part } from "./snapshot.ts";

/** A paragraph or table row that differs between two versions, and is tracked. */
export interface Compared {
  readonly kind:
    "changed" | "formatted" | "moved" | "added" | "removed" | "row-added" | "row-removed";
  readonly part: Part;
  readonly before: string;
  readonly after: string;
}

export const UNSHOWN_KINDS = [
  "text",
  "numbering",
  "hidden",
  "picture",
  "link",
  "field",
  "control",
  "table",
  "comment",
  "layout",
  "formatting",
  /** The redline has it even when every change is rejected, and the earlier version does not. */
  "untracked",
] as const;

/** A difference that the redline does not show. */
export interface Unshown {
  readonly kind: (typeof UNSHOWN_KINDS)[number];
  /** The paragraph that it is in, if any. */
  readonly text: string;
  readonly before?: string;
  readonly after?: string;
}

export interface Comparison {
  readonly changes: readonly Compared[];
  readonly unshown: readonly Unshown[];
}
