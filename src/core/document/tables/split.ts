import { says, saysOnly } from "../../language/audit/cues.ts";
import { minutesIn } from "./duration.ts";
import { isOfKind, readFigure } from "./figure.ts";
import { rowIn } from "./labelled-line.ts";
import { isBlank, type Printed, type Table } from "./statement.ts";

type Row = readonly Printed[];

const isYear = ({ text }: Printed): boolean => {
  const figure = /^\p{Nd}{4}$/u.test(text.trim()) ? readFigure(text) : undefined;
  const year = figure?.value.toNumber() ?? 0;
  return (year >= 1990 && year <= 2060) || (year >= 1390 && year <= 1460);
};

export const isFigure = ({ text }: Printed): boolean =>
  readFigure(text) !== undefined || minutesIn(text) !== undefined;

/** True for a row with no figure, or whose figures are headings such as "30 days" or a series of years. */
export function isWordy(row: Row): boolean {
  const figures = row.filter(isFigure);

  const words = row.filter((cell) => /\p{L}/u.test(cell.text) && !figures.includes(cell)).length;
  const years = figures.filter(isYear).map(({ text }) => readFigure(text)?.value.toNumber() ?? 0);
  return (
    figures.length === 0 ||
    (words > 1 && figures.every(({ text }) => isOfKind(readFigure(text)?.unit ?? "", "period"))) ||
    // OCR may take one short heading among many for a digit.
    (figures.every(({ text }) => text.length < 3) && words > figures.length * 5 + 1) ||
    (years.length === figures.length &&
      years.length > 1 &&
      years.every((year, index) => Math.abs(year - (years[index - 1] ?? year - 1)) === 1))
  );
}

const headsFigures = ({ text }: Printed): boolean => saysOnly(text, "quantity", "rate", "amount");

/** A sheet or a Word table may hold a title, notes, and several tables one under another. */
export function splitRows(
  rows: readonly Row[],
  caption: string,
): { tables: Table<Printed>[]; prose: Printed[] } {
  const tables: { rows: Row[]; caption: string }[] = [];
  const prose: Printed[] = [];
  let [figureColumns, titles] = [new Set<number>(), [caption]];
  const textOf = (row: Row | undefined): string =>
    (row ?? []).map(({ text }) => text.trim()).join();

  for (const row of rows) {
    const filled = row.filter((cell) => !isBlank(cell));
    const [open, isHeading] = [tables.at(-1), filled.length > 1 && isWordy(row)];
    if (
      filled.length === 0 ||
      (open && figureColumns.size > 0 && textOf(row) === textOf(open.rows[0]))
    )
      continue;
    if (filled.length === 1 && isWordy(row)) {
      prose.push(...filled);
      const [label, amount] = filled.flatMap((cell) => rowIn(cell) ?? []);
      if (label && amount) {
        const last = Math.max(...figureColumns, 1);
        if (!open) tables.push({ rows: [], caption: titles.join("\n").trim() });
        tables.at(-1)?.rows.push([label, ...Array<Printed>(last - 1).fill({ text: "" }), amount]);
        continue;
      }
      titles.push(filled[0]?.text ?? "");
      open?.rows.push(row);
      continue;
    }
    const headed = row.filter((cell, at) => figureColumns.has(at) && /\p{L}/u.test(cell.text));
    const isWider =
      filled.length > 2 &&
      open?.rows.every((one) => one.filter((cell) => !isBlank(cell)).length <= 2);
    const isNew =
      isHeading &&
      (isWider === true ||
        (figureColumns.size > 0 && filled.filter(headsFigures).length > 1) ||
        new Set(headed.map(({ text }) => text)).size > 1);
    if (!open || isNew) {
      tables.push({ rows: [], caption: titles.join("\n").trim() });
      figureColumns = new Set();
    }
    tables.at(-1)?.rows.push(row);
    titles = [];
    if (!isHeading) row.forEach((cell, at) => isFigure(cell) && figureColumns.add(at));
    // A pair such as "Number of units, 28" is a fact about the statement.
    if (filled.length === 2)
      prose.push({ ...filled[1], text: filled.map(({ text }) => text).join(": ") });
  }
  return {
    tables: tables.map((table) => ({ ...table, rows: namesFirst(squared(table.rows)) })),
    prose,
  };
}

/** A table whose columns run against its language has the word "total" after the totals. */
export function namesFirst(rows: readonly Row[]): Row[] {
  const leads = rows.flatMap((row) => {
    const label = row.findIndex((cell) => !isFigure(cell) && says(cell.text, "total", "subtotal"));
    return label < 0 || isWordy(row) ? [] : label < row.findLastIndex(isFigure);
  });
  return rows.map((row) => (leads.length > 0 && !leads.includes(true) ? row.toReversed() : row));
}

/** Of one length, and without the columns that are empty throughout. */
function squared(rows: readonly Row[]): Printed[][] {
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, at) => (isBlank(cell) ? [] : at))));
  const columns = [...used].sort((a, b) => a - b);
  return rows.map((row) => columns.map((at) => row[at] ?? { text: "" }));
}
