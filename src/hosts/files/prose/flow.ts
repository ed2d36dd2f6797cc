import type { Paragraph } from "../../../core/document/paper.ts";
import { wrapTest } from "./line-ends.ts";
import { columnsOf, measuresOf, walledIn } from "./measures.ts";
import { hullOf, overlap, quantile, widthOf } from "./printed.ts";
import type { Extent, PrintedLine, PrintedPage } from "./printed.ts";
import { isColumns, isRuledOff, rowsOf, type Row, type Stack } from "./rows.ts";
import { endsSentence } from "./wrapping.ts";

/** The lines of one paragraph. */
export interface Gathered extends Pick<Paragraph, "cell" | "part"> {
  readonly lines: PrintedLine[];
}

interface Open extends Gathered {
  measure: Extent;
}

/** @param pages With only the lines of the body, and the height at which each page's print ends. */
export function gather(pages: readonly (PrintedPage & { readonly foot: number })[]): Gathered[] {
  const measures = measuresOf(pages);
  const isWrapped = wrapTest(pages.flatMap(({ lines }) => lines));
  const usualFoot = quantile(pages, ({ foot, height }) => foot / height, 0.75);
  const paragraphs: Open[] = [];
  let rowCount = 0;
  /** The last paragraph of each cell or column of the last row, which the next page may go on with. */
  let ends: Open[] = [];

  for (const page of pages) {
    const across = measures.get(page.width) ?? hullOf(page.lines);
    const rows = rowsOf(page);
    const columns = columnsOf(rows.map((row) => (isColumns(row, page) ? [] : row)));

    function pour(stack: Stack, measure: Extent, before?: Open, cell?: Open["cell"]): Open[] {
      let open = before;
      for (const line of stack) {
        const last = open?.lines.at(-1);
        const isCut = last?.page === line.page && isRuledOff(last, line, page.rules);
        if (open && !isCut && isWrapped(open, line)) open.lines.push(line);
        else paragraphs.push((open = { lines: [line], measure, ...(cell && { cell }) }));
        open.measure = walledIn(line, measure, page);
      }
      return open ? [open] : [];
    }

    function pourCells(row: Row, carried: readonly Open[]): void {
      const number = rowCount++;
      ends = row.flatMap((stack) => {
        const { column = 0, measure = across } = columns.get(stack) ?? {};
        const before = carried.find(
          ({ cell, lines }) =>
            cell &&
            lines.length > 1 &&
            overlap(hullOf(lines), measure) &&
            !endsSentence(lines.at(-1)?.text ?? ""),
        );
        return pour(stack, measure, before, { row: number, column });
      });
    }

    function pourProse(row: Row, carried: readonly Open[]): void {
      for (const stack of row) {
        const own = hullOf(stack);
        // One cell may run on alone to the next page, and so may one column.
        const before = ends.findLast(
          (end) =>
            !end.cell || (carried.includes(end) && overlap(hullOf(stack.slice(0, 1)), end.measure)),
        );
        const isNarrow = (extent: Extent): boolean => widthOf(extent) < widthOf(across) * 0.6;
        const isColumn =
          row.length > 1 ||
          (before && carried.includes(before) && isNarrow(before.measure) && isNarrow(own));
        ends = pour(stack, isColumn ? own : across, before);
      }
    }

    rows.forEach((row, at) => {
      (row.length > 1 && !isColumns(row, page) ? pourCells : pourProse)(row, at === 0 ? ends : []);
    });
    // Nothing runs on from a page that ends early.
    if (page.foot / page.height < Math.max(usualFoot, 0.8) - 0.15) ends = [];
  }
  return paragraphs;
}
