import { groupBy } from "../../../core/group-by.ts";
import { hullOf, overlap, quantile, wallsAt } from "./printed.ts";
import type { Extent, PrintedLine, PrintedPage } from "./printed.ts";
import type { Row, Stack } from "./rows.ts";

// A measure is the room that a line has, from margin to margin.

/** For each width of page. A file of short lines is taken to have even margins. */
export function measuresOf(pages: readonly PrintedPage[]): Map<number, Extent> {
  return new Map(
    Array.from(
      groupBy(pages, ({ width }) => width),
      ([width, same]) => {
        const lines = same.flatMap((page) => page.lines);
        const left = quantile(lines, (line) => line.left, 0.05);
        const right = quantile(lines, (line) => line.right, 0.95);
        const margin = Math.max(Math.min(left, width - right), width * 0.15);
        return [width, { left: Math.min(left, margin), right: Math.max(right, width - margin) }];
      },
    ),
  );
}

/** Between two ruled lines, they are the margins. */
export function walledIn(line: PrintedLine, measure: Extent, { rules }: PrintedPage): Extent {
  const walls = wallsAt(rules, line).map(({ left }) => left);
  const left = Math.max(...walls.filter((wall) => wall < line.left + 1)) + line.size / 2;
  const right = Math.min(...walls.filter((wall) => wall > line.right - 1)) - line.size / 2;
  return Number.isFinite(left + right) ? { left, right } : measure;
}

/** The column of each cell, by the fullest row of its table, and the room that the column has. */
export function columnsOf(rows: readonly Row[]): Map<Stack, { column: number; measure: Extent }> {
  let table = 0;
  const tables = groupBy(rows, (row) => (row.length > 1 ? table : -++table));
  const columns = new Map<Stack, { column: number; measure: Extent }>();
  for (const same of tables.values()) {
    const count = Math.max(...same.map(({ length }) => length));
    const full = same.filter(({ length }) => length === count);
    const bands = Array.from({ length: count }, (_, at) =>
      hullOf(full.flatMap((row) => row[at] ?? [])),
    );
    for (const row of same) {
      let column = -1;
      for (const stack of row) {
        const own = hullOf(stack);
        const found =
          row.length === count
            ? -1
            : bands.findIndex((band, at) => at > column && overlap(band, own));
        column = Math.max(found, column + 1);
        columns.set(stack, { column, measure: hullOf([own, bands[column] ?? own]) });
      }
    }
  }
  return columns;
}
