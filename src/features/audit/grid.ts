import type { Decimal } from "decimal.js";
import { isNil, readFigure, ZERO, type Figure } from "../../core/document/tables/figure.ts";
import { withSeparatorsSettled } from "../../core/document/tables/second-reading.ts";
import { isFigure, isWordy } from "../../core/document/tables/split.ts";
import { ILLEGIBLE, isBlank, type Cell, type Table } from "../../core/document/tables/statement.ts";
import { groupBy } from "../../core/group-by.ts";
import { says, saysOnly } from "../../core/language/audit/cues.ts";

/** A cell under the headings. */
export interface Entry extends Cell {
  readonly row: number;
  readonly column: number;
  /** "unreadable" has digits, or should have, and is no figure that a sum can use. */
  readonly kind: "figure" | "nil" | "blank" | "words" | "unreadable";
  readonly figure?: Figure;
  /** Zero unless it is a figure. */
  readonly value: Decimal;
}

export interface Column {
  readonly index: number;
  readonly heading: string;
  /** The heading's lines. */
  readonly headingCells: readonly Cell[];
  readonly places: number;
  readonly isPercent: boolean;
}

export interface Row {
  readonly index: number;
  /** What a lawyer would call it. */
  readonly name: string;
  /** All its words. */
  readonly label: string;
  readonly entries: readonly Entry[];
  /** A section's heading, or the rest of a description. */
  readonly isNote: boolean;
}

/** A table as arithmetic sees it. */
export interface Grid {
  readonly table: Table;
  /** The headings of all its columns. */
  readonly headings: readonly string[];
  /** Only those that hold figures. */
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export interface GridOptions {
  /** Settles figures such as "1.250". */
  readonly decimalMark: string;
  /** The ids of the cells on which two readings differ. */
  readonly disputed: ReadonlySet<string>;
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  return [...groupBy(items, (item) => item).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

export function entryAt(row: Row, { index }: Pick<Column, "index">): Entry {
  const entry = row.entries[index];
  if (!entry) throw new RangeError("A table's rows are all of one length.");
  return entry;
}

export const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

export function gridOf(table: Table, reading: GridOptions): Grid {
  const depth = headingDepth(table);
  const [head, body] = [table.rows.slice(0, depth), table.rows.slice(depth)];
  const all = (table.rows[0] ?? []).map((_, index) => {
    const headingCells = head
      .filter(
        (row) =>
          !isNumbering(row) && (row.filter((cell) => !isBlank(cell)).length > 1 || index > 0),
      )
      .flatMap((row) => row[index] ?? [])
      .filter((cell) => !isBlank(cell) && cell.text !== ILLEGIBLE);
    const heading = tidy(headingCells.map(({ text }) => text).join(" "));
    const entries = entriesOf(
      body.flatMap((row) => row[index] ?? []),
      index,
      reading,
    );
    const figures = entries.flatMap(({ figure }) => figure ?? []);
    const isPercent =
      figures.filter(({ unit }) => unit === "percent").length * 2 > figures.length ||
      ((/[%٪]/.test(heading) || says(heading, "percent")) &&
        !/\p{Nd}/u.test(heading) &&
        figures.every(({ value }) => value.abs().lte(200)));
    const places = figures.reduce((most, figure) => Math.max(most, figure.places), 0);
    return { index, heading, headingCells, places, isPercent, entries };
  });
  const columns = all.filter((column) => holdsFigures(column, all.length));
  const naming = all.filter((column) => !columns.includes(column));

  const rows = body.map((_, index): Row => {
    const read = all.flatMap(({ entries }) => entries[index] ?? []);
    const inColumns = columns.flatMap((column) => read[column.index] ?? []);
    const count = inColumns.filter(({ kind }) => kind === "figure" || kind === "nil").length;
    const names = naming
      .flatMap((column) => read[column.index] ?? [])
      .filter((one) => !isBlank(one));
    // Amid figures, a scan's "word" is a figure that was not made out.
    const isFull = names.length > 0 && count * 2 >= columns.length;
    const entries = read.map((entry): Entry =>
      entry.box && entry.kind === "words" && isFull && inColumns.includes(entry)
        ? { ...entry, kind: "unreadable" }
        : entry,
    );
    const words = entries.filter(
      (entry) =>
        names.includes(entry) ||
        (!entry.figure && entry.kind !== "nil" && /\p{L}{2}/u.test(entry.text)),
    );
    const named =
      words.find(({ column, text }) => !isSerial(all[column]?.heading ?? "", text)) ?? words[0];
    return {
      index,
      name: tidy((named ?? entries[0])?.text ?? ""),
      label: tidy(words.map(({ text }) => text).join(" ")),
      entries,
      isNote: count === 0 && (names.length === 0 || inColumns.every(isBlank)),
    };
  });
  return { table, headings: all.map(({ heading }) => heading), columns, rows };
}

const isSerial = (heading: string, text: string): boolean =>
  !/\p{L}/u.test(text) && (!/\p{L}{2}/u.test(heading) || saysOnly(heading, "identifier"));

/** Official forms number their columns in a row under the headings. */
function isNumbering(row: readonly Cell[]): boolean {
  const numbers = row.filter((cell) => !isBlank(cell)).map(({ text }) => readFigure(text)?.value);
  return numbers.length > 3 && numbers.every((number, at) => number?.eq(at + 1));
}

function headingDepth({ rows }: Table): number {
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

function entriesOf(cells: readonly Cell[], column: number, reading: GridOptions): Entry[] {
  const texts = withSeparatorsSettled(cells);
  const alone = texts.map((text) => readFigure(text));
  const mark =
    commonest(alone.flatMap((figure) => figure?.decimalMark ?? [])) ?? reading.decimalMark;
  const figures = texts.map((text, row) => {
    const figure = alone[row];
    return figure?.doubtfulMark ? readFigure(text, mark) : figure;
  });
  const printed = figures.flatMap((figure) => figure?.places ?? []);
  const usual = commonest(printed);
  const isRegular = printed.filter((places) => places === usual).length >= printed.length * 0.7;

  return cells.map((cell, row): Entry => {
    const figure = figures[row];
    // In a scan, a figure unlike the rest of its column has probably lost or gained a separator.
    const isOdd =
      cell.box !== undefined && isRegular && figure?.places !== usual && !figure?.value.isZero();
    const place = { ...cell, row, column, value: ZERO };
    if (reading.disputed.has(cell.id) || (figure && isOdd)) return { ...place, kind: "unreadable" };
    if (figure) return { ...place, kind: "figure", figure, value: figure.value };
    if (isBlank(cell)) return { ...place, kind: "blank" };
    if (isNil(cell.text)) return { ...place, kind: "nil" };
    const isDigits = /\p{Nd}/u.test(cell.text) && !/\p{L}{3}/u.test(cell.text);
    return { ...place, kind: isDigits || cell.text.includes(ILLEGIBLE) ? "unreadable" : "words" };
  });
}

function holdsFigures(
  { index, heading, entries, places, isPercent }: Column & { readonly entries: readonly Entry[] },
  width: number,
): boolean {
  const count = (...kinds: Entry["kind"][]): number =>
    entries.filter(({ kind }) => kinds.includes(kind)).length;
  if (count("figure") === 0 || count("figure", "nil") * 2 < count("words", "unreadable"))
    return false;
  const isCounted = says(heading, "count", "quantity", "total");
  const isUngrouped = entries.every(
    ({ figure, text }) => !figure || !/\p{Nd}[,.٬]\p{Nd}{3}|\p{Sc}/u.test(text),
  );
  const isCode = says(heading, "identifier", "date") && !/\p{Nd}/u.test(heading) && isUngrouped;
  if ((isCode && !isCounted && places === 0) || heading === "#") return false;
  // A first column of bare numbers names the rows, unless its heading says otherwise.
  const bare = entries.filter(
    ({ figure, text }) => figure && /^\p{Nd}{1,4}(?:\.\p{Nd}?)?$/u.test(text.trim()),
  );
  const isBare = bare.length >= count("figure") * 0.8;
  const isEdge = index === 0 || (index === width - 1 && saysOnly(heading, "premises"));
  return !(isEdge && width > 1 && isBare && !isPercent && !isCounted);
}
