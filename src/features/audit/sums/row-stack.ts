import { entryAt, type Column, type Grid, type Row } from "../grid/grid.ts";
import { signOf } from "./labels.ts";
import { EXPORT_NOISE, looksRounded } from "./signed-sum.ts";
import { MOST_FLEXIBLE } from "./signs.ts";

/** A row, and the rows that it totals. */
export interface Node {
  readonly row: Row;
  readonly parts: readonly Node[];
  /** How many items it stands for. */
  readonly leaves: number;
}

/** Running sums of a column. They are floats, which only rule a span out: a sum that counts is exact. */
interface Tally {
  readonly signed: number;
  readonly positive: number;
  readonly negative: number;
  readonly rounded: number;
  readonly largest: number;
}

/** A node, with what has built up from the bottom of the stack to it. */
interface Level {
  readonly node: Node;
  /** The last place so far at which a span may start. */
  readonly start: number;
  readonly leaves: number;
  readonly tallies: readonly Tally[];
}

/** Where a column's sum over a span can lie, known without adding it up. */
export interface Bounds {
  /** Its sum, with the signs that the rows' words suggest. */
  readonly sum: number;
  /** No way of reading the rows gives a total nearer to zero. */
  readonly least: number;
  /** How far a right total may be from its sum, if so many figures were rounded. */
  readonly slack: (roundings: number) => number;
}

const MOST_SPANS = 12;
const FLOAT_ERROR = 1e-10;
const EMPTY: Tally = { signed: 0, positive: 0, negative: 0, rounded: 0, largest: 0 };

export const leafCountOf = (nodes: readonly Node[]): number =>
  nodes.reduce((count, { leaves }) => count + leaves, 0);

export const nodeOf = (row: Row, parts: readonly Node[] = []): Node => ({
  row,
  parts,
  leaves: leafCountOf(parts) || 1,
});

export function leavesOf(nodes: readonly Node[], found: Row[] = []): Row[] {
  for (const { row, parts } of nodes)
    if (parts.length > 0) leavesOf(parts, found);
    else found.push(row);
  return found;
}

/** The rows that no total has taken in yet. A span runs from one of them to the top. */
export class RowStack {
  private readonly levels: Level[] = [];

  constructor(private readonly grid: Grid) {}

  get length(): number {
    return this.levels.length;
  }

  push(node: Node): void {
    const { row, parts } = node;
    const top = this.levels.at(-1);
    const opens =
      this.grid.rows[row.index - 1]?.isNote || parts.length > 0 || top?.node.parts.length;
    const tallies = this.grid.columns.map((column, at): Tally => {
      const [entry, below] = [entryAt(row, column), top?.tallies[at] ?? EMPTY];
      const value = entry.value.toNumber();
      return {
        signed: below.signed + value * (parts.length > 0 ? 1 : signOf(row, value > 0, false)),
        positive: below.positive + Math.max(value, 0),
        negative: below.negative + Math.max(-value, 0),
        rounded: below.rounded + Number(looksRounded(entry, column.places)),
        largest: Math.max(below.largest, Math.abs(value)),
      };
    });
    const start = top && !opens ? top.start : this.length;
    this.levels.push({ node, start, leaves: (top?.leaves ?? 0) + node.leaves, tallies });
  }

  drop(count: number): void {
    this.levels.splice(-count);
  }

  /** Spans start at a section, at a total or just after one. The shortest first. */
  starts(): number[] {
    const found: number[] = [];
    for (let at = this.length; at > 0 && found.length < MOST_SPANS; found.push(at))
      at = this.levels[at - 1]?.start ?? 0;
    return [...new Set([...found, 0])];
  }

  /** True if a span from here would leave behind an item that no total has taken in. */
  strands(start: number): boolean {
    return this.levels[start - 1]?.node.parts.length === 0;
  }

  /** @param most How many of its first nodes are wanted. */
  span(start: number, most = Infinity): Node[] {
    return this.levels.slice(start, start + most).map(({ node }) => node);
  }

  leafCount(start: number): number {
    return (this.levels.at(-1)?.leaves ?? 0) - (this.levels[start - 1]?.leaves ?? 0);
  }

  bounds(start: number, column: Column): Bounds {
    const at = this.grid.columns.indexOf(column);
    const top = this.levels.at(-1)?.tallies[at] ?? EMPTY;
    const below = this.levels[start - 1]?.tallies[at] ?? EMPTY;
    const [positive, negative] = [top.positive - below.positive, top.negative - below.negative];
    const [more, less] = [Math.max(positive, negative), Math.min(positive, negative)];
    const [sum, count] = [top.signed - below.signed, this.length - start];
    const step = 10 ** -column.places;
    const noise = EXPORT_NOISE.gt(step) ? EXPORT_NOISE.toNumber() * count : 0;
    const isRounded = (top.rounded - below.rounded) * 3 >= count;
    return {
      sum,
      // Hidden subtotals make up at most half of a column, and only a few rows may change their sign.
      least: Math.min(
        Math.abs(sum),
        more / 2 - less,
        more - less - 2 * MOST_FLEXIBLE * top.largest,
      ),
      slack: (roundings) =>
        Math.max(noise, isRounded ? (step * (roundings + 1)) / 2 : 0) +
        (top.positive + top.negative) * FLOAT_ERROR,
    };
  }
}
