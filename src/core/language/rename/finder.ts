import { overlaps } from "../../text/characters.ts";
import type { Change } from "../../text/change.ts";
import type { Plain } from "../../text/plain.ts";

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

/** Finds a name in a block's text, and words its replacement. Ranges count in `source`. */
export type Finder = (source: string, plain: Plain) => Found[];

/** What `find` finds, and what `other` finds elsewhere, in reading order. */
export const orElse =
  (find: Finder, other: Finder): Finder =>
  (source, spelled) => {
    const found = find(source, spelled);
    const more = other(source, spelled).filter((one) => !found.some((it) => overlaps(one, it)));
    return [...found, ...more].sort((a, b) => a.start - b.start);
  };

export const inSource = ({ offsets }: Plain, offset: number): number => offsets?.[offset] ?? offset;

const NEARBY = 120;

export const textBefore = (text: string, offset: number): string =>
  text.slice(Math.max(offset - NEARBY, 0), offset);
export const textAfter = (text: string, offset: number): string =>
  text.slice(offset, offset + NEARBY);
