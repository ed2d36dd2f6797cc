import { readFigure } from "../../../core/document/tables/figure.ts";
import { isFigure, isWordy } from "../../../core/document/tables/split.ts";
import {
  ILLEGIBLE,
  isBlank,
  type Cell,
  type Table,
} from "../../../core/document/tables/statement.ts";

/** Official forms number their columns in a row under the headings. */
function isNumbering(row: readonly Cell[]): boolean {
  const numbers = row.filter((cell) => !isBlank(cell)).map(({ text }) => readFigure(text)?.value);
  return numbers.length > 3 && numbers.every((number, at) => number?.eq(at + 1));
}

/** How many rows stand above the first figures. */
export function headingDepth({ rows }: Table): number {
  const first = rows.findIndex((row, index) => {
    // "12 months" and "5%" head columns too, but bare numbers do not.
    const isHeading =
      index === 0 &&
      row.filter(isFigure).length * 2 < row.filter((cell) => !isBlank(cell)).length - 2;
    return (
      !isWordy(row) &&
      !isNumbering(row) &&
      !(isHeading && row.filter(isFigure).every(({ text }) => /\p{L}/u.test(text)))
    );
  });
  if (first < 0) return rows.length;
  // Rows between the headings and the first figures may be items whose price is yet to be filled in.
  const unpriced = rows
    .slice(0, first)
    .findIndex(
      (row, index) =>
        index > 0 &&
        row
          .slice(1)
          .some(
            ({ text }) =>
              /[[_●•…]|^TB[ACD]$/i.test(text) && !/\[\p{L}{1,3}[²³]?\]|\[%\]/u.test(text),
          ),
    );
  return unpriced < 0 ? first : unpriced;
}

/** The lines of a column's heading. A title that stands alone in the first column is none of them. */
export const headingCellsOf = (head: Table["rows"], column: number): Cell[] =>
  head
    .filter(
      (row) => !isNumbering(row) && (row.filter((cell) => !isBlank(cell)).length > 1 || column > 0),
    )
    .flatMap((row) => row[column] ?? [])
    .filter((cell) => !isBlank(cell) && cell.text !== ILLEGIBLE);
