import type { Change } from "../../../core/text/change.ts";
import type { Plain } from "../../../core/text/plain.ts";

/** Why words that look like the name may be something else. They change only if the lawyer says so. */
export type Doubt =
  /** Part of the name of a law, a street, a company or another role. */
  | "longer-name"
  /** Another number, case or spelling, which may have its own meaning. */
  | "other-form"
  /** In capitals, where nothing shows that it is the term and not the ordinary word. */
  | "capitals"
  /** It touches another word, with no space between. */
  | "run-together"
  /** Part of an email or web address. */
  | "address";

/** The name in one block, with any article, particle or ending that changes with it. */
export interface Found extends Change {
  readonly doubt?: Doubt;
}

export interface Occurrence extends Found {
  /** Its block's place in the snapshot. */
  readonly index: number;
}

/** Finds a name in a block's text, and words its replacement. Ranges count in `source`. */
export type Finder = (source: string, plain: Plain) => Found[];

export const inSource = ({ offsets }: Plain, offset: number): number => offsets?.[offset] ?? offset;

const NEARBY = 120;

export const textBefore = (text: string, offset: number): string =>
  text.slice(Math.max(offset - NEARBY, 0), offset);
export const textAfter = (text: string, offset: number): string =>
  text.slice(offset, offset + NEARBY);
