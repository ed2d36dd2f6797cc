import type { Stretch } from "./words.ts";

// A page as it is printed. Measures are in points, from its top left corner.

export interface Extent {
  readonly left: number;
  readonly right: number;
}

export interface Area extends Extent {
  readonly top: number;
  readonly bottom: number;
}

/** Words that stand together on one line: a line of prose, or of one cell. */
export interface PrintedLine extends Extent {
  readonly page: number;
  readonly base: number;
  readonly size: number;
  /** In reading order. */
  readonly stretches: readonly Stretch[];
  readonly text: string;
  readonly isRtl: boolean;
  readonly isBold: boolean;
  /** The width of its first word. */
  readonly firstWord: number;
}

export interface PrintedPage {
  readonly width: number;
  readonly height: number;
  /** In reading order: a cell or a column to its end, and then the next. */
  readonly lines: readonly PrintedLine[];
  /** Ruled lines, across and down. */
  readonly rules: readonly Area[];
}

export const widthOf = ({ left, right }: Extent): number => right - left;

export const overlap = (a: Extent, b: Extent): boolean => gapBetween(a, b) < -1;

export const hullOf = (extents: readonly Extent[]): Extent => ({
  left: extents.reduce((least, { left }) => Math.min(least, left), Infinity),
  right: extents.reduce((most, { right }) => Math.max(most, right), -Infinity),
});

type Placed = Pick<PrintedLine, "base" | "size">;

export const isBelow = (line: Placed, other: Placed): boolean =>
  line.base - other.base > Math.max(line.size, other.size) * 0.55;

export const isLevel = (a: Placed, b: Placed): boolean => !isBelow(a, b) && !isBelow(b, a);

/** The rules that run down past a line. */
export const wallsAt = (rules: readonly Area[], { base, size }: Placed): Area[] =>
  rules.filter(
    (rule) => widthOf(rule) < size / 2 && rule.top < base - size / 2 && rule.bottom > base - 1,
  );

/** The value that this share of the items do not exceed. */
export const quantile = <Item>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
  share = 0.5,
): number => items.map(valueOf).sort((a, b) => a - b)[Math.floor((items.length - 1) * share)] ?? 0;

/** The white between two things that stand side by side. */
export const gapBetween = (a: Extent, b: Extent): number =>
  Math.max(a.left, b.left) - Math.min(a.right, b.right);
