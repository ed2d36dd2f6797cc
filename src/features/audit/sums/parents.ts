import type { Decimal } from "decimal.js";
import { sum } from "../../../core/document/tables/figure.ts";
import { entryAt, type Grid, type Row } from "../grid/grid.ts";
import { distanceOf } from "../slips.ts";
import { claimOf } from "./labels.ts";

const NEAR = 0.3;

/**
 * The sections of an estimate whose totals stand in their headings, and the priced lines of each.
 * One that adds up exactly shows that the others are meant to.
 */
export function parentsIn(rows: readonly Row[], { columns }: Grid): Map<Row, Row[]> {
  const [last, parents] = [columns.at(-1), new Map<Row, Row[]>()];
  let children: Row[] | undefined;
  for (const row of last ? rows : []) {
    const filled = columns.filter((column) => entryAt(row, column).figure);
    if (claimOf(row) !== "item") children = undefined;
    else if (filled.length > 1) children?.push(row);
    else if (filled[0] === last) parents.set(row, (children = []));
  }
  const valueOf = (row: Row): Decimal => entryAt(row, last ?? { index: 0 }).value;
  const misses = [...parents].map(([row, lines]) => ({
    row,
    lines,
    miss: distanceOf(valueOf(row), sum(lines.map(valueOf))),
  }));
  return new Map(
    misses.some(({ lines, miss }) => miss === 0 && lines.length > 1)
      ? misses.filter(({ miss }) => miss < NEAR).map(({ row, lines }) => [row, lines])
      : [],
  );
}
