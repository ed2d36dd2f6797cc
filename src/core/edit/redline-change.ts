import type { Change } from "../text/change.ts";

export interface RedlineChange extends Change {
  /** For whole new paragraphs: the style of each. */
  readonly styles?: readonly string[];
}
