import { looksLikeMoney, readFigure } from "../../../core/document/tables/figure.ts";
import { isFigure } from "../../../core/document/tables/split.ts";
import { isBlank, type Cell, type Table } from "../../../core/document/tables/statement.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { headingCellsOf, headingDepth } from "./headings.ts";

const MOST_TOTALS = 30;

/** The same cells, with each total where the rules look for it. */
export const arranged = (table: Table): Table => withTotalsAligned(upright(table));

function isAmount({ text }: Cell): boolean {
  const figure = readFigure(text);
  return figure !== undefined && looksLikeMoney(figure, text);
}

const hasCurrency = ({ text }: Cell): boolean => readFigure(text)?.isMoney === true;

/** A box of totals, with "Net", "Tax" and "Total" over one row of amounts, is read as a list. */
function upright(table: Table): Table {
  const [labels = [], amounts = [], more] = table.rows;
  const isPriced = (label: Cell): boolean =>
    says(label.text, "quantity", "rate") && !isFigure(label);
  const isBox =
    !more &&
    amounts.length > 2 &&
    amounts.every(isAmount) &&
    !labels.some(isAmount) &&
    !labels.some(isPriced);
  return isBox
    ? { ...table, rows: labels.map((label, at) => [label, ...amounts.slice(at, at + 1)]) }
    : table;
}

/** Totals that are typed under a table land in any column. One that holds no amounts cannot be theirs. */
function withTotalsAligned(table: Table): Table {
  const { rows } = table;
  const depth = headingDepth(table);
  const end = rows.findLastIndex((row) => row.filter((cell) => !isBlank(cell)).length > 2) + 1;
  const items = rows.slice(depth, end);
  const main = items.findLast((row) => row.some(isAmount))?.findLastIndex(isAmount) ?? -1;
  if (main < 0 || rows.length - end > MOST_TOTALS) return table;
  const isForeign = (cell: Cell, column: number): boolean => {
    const above = items.flatMap((row) => row[column] ?? []);
    const heading = headingCellsOf(rows.slice(0, depth), column)
      .map(({ text }) => text)
      .join(" ");
    const isDiscounts =
      says(heading, "discount") &&
      rows.length - end > 1 &&
      rows.slice(end).every((row) => row.findIndex(isAmount) === column);
    const isMeasure = says(heading, "quantity") && hasCurrency(cell) && !above.some(hasCurrency);
    return (
      above.some((one) => !isBlank(one)) &&
      (isMeasure ||
        isDiscounts ||
        !above.some(isAmount) ||
        (says(heading, "rate") && !says(heading, "total")))
    );
  };
  const aligned = rows.slice(end).map((row) => {
    const at = row.findIndex(isAmount);
    const [amount, blank] = [row[at], row[main]];
    return amount &&
      blank &&
      at > 0 &&
      at < main &&
      isBlank(blank) &&
      isForeign(amount, at) &&
      !says(row.map(({ text }) => text).join(" "), "quantity", "rate")
      ? row.with(at, blank).with(main, amount)
      : row;
  });
  return { ...table, rows: [...rows.slice(0, end), ...aligned] };
}
