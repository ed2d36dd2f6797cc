import { isOfKind, looksLikeMoney, ZERO } from "../../../core/document/tables/figure.ts";
import { isBlank, type Table } from "../../../core/document/tables/statement.ts";
import { says, saysOnly } from "../../../core/language/audit/cues.ts";
import { hasWords } from "../../../core/text/words.ts";
import { holdsFigures, kindOf, withLineTotal, type Column, type Filled } from "./columns.ts";
import { entriesIn, type Entry, type Notation } from "./entries.ts";
import { headingCellsOf, headingDepth } from "./headings.ts";
import { inSense, type Meanings, type RowMeaning } from "./meanings.ts";

export type { Column };

export interface Row {
  readonly index: number;
  /** What a lawyer would call it. */
  readonly name: string;
  /** All its words, as the rules read them. */
  readonly label: string;
  /** What a model says that it is. */
  readonly meaning?: RowMeaning;
  /** The cells that say what it is. */
  readonly words: readonly Entry[];
  readonly entries: readonly Entry[];
  /** A section's heading, or the rest of a description. */
  readonly isNote: boolean;
}

/** A table as arithmetic sees it. */
export interface Grid {
  readonly table: Table;
  /** The headings of all its columns, as printed. */
  readonly headings: readonly string[];
  /** Only those that hold figures. */
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export function entryAt(row: Row, { index }: Pick<Column, "index">): Entry {
  const entry = row.entries[index];
  if (!entry) throw new RangeError("A table's rows are all of one length.");
  return entry;
}

export const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

/** @param place The table's place in the statement, from 0. */
export function gridOf(table: Table, place: number, notation: Notation, meanings?: Meanings): Grid {
  const depth = headingDepth(table);
  const [head, body] = [table.rows.slice(0, depth), table.rows.slice(depth)];
  const isBalance = (index: number): boolean =>
    says(
      headingCellsOf(head, index)
        .map(({ text }) => text)
        .join(" "),
      "balance",
    );
  const isSigns = (index: number): boolean =>
    body.some((row) => saysOnly(row[index]?.text ?? "", "credit"));
  /** "Dr" or "Cr" follows its figure, but in an Iranian ledger it stands before the balance. */
  function signsFor(index: number): number {
    if (isBalance(index)) return isSigns(index + 1) || isBalance(index - 2) ? index + 1 : index - 1;
    return isBalance(index + 2) ? -1 : index + 1;
  }
  const all = (table.rows[0] ?? []).map((_, index): Filled => {
    const headingCells = headingCellsOf(head, index);
    const name = tidy(headingCells.map(({ text }) => text).join(" "));
    const heading = inSense(name, meanings?.columns.get(index));
    const [cells = [], beside = []] = [index, signsFor(index)].map((at) =>
      body.flatMap((row) => row[at] ?? []),
    );
    const entries = entriesIn(cells, beside, heading, { table: place, column: index }, notation);
    return { index, name, heading, headingCells, entries, ...kindOf(heading, entries) };
  });
  const leads = body.map((row) => row.findIndex((cell) => !isBlank(cell)));
  const figured = all.filter((column) => holdsFigures(column, all, leads));
  const [columns, naming] = [withLineTotal(figured), all.filter((one) => !figured.includes(one))];
  // "Sum" and "item" are units of measure too.
  const described = naming.findIndex(({ entries }) => entries.some(({ kind }) => kind === "words"));
  const measures = naming.slice(described + 1).filter(({ heading }) => saysOnly(heading, "unit"));

  const isHeadingAgain = ({ text, column }: Entry): boolean => tidy(text) === all[column]?.name;
  const rows = body.map((_, index): Row => {
    const read = withoutFacts(
      all.flatMap(({ entries }) => entries[index] ?? []),
      columns,
    );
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
        (names.includes(entry) ||
          (!entry.figure && entry.kind !== "nil" && hasWords(entry.text))) &&
        (entry === names[0] || !measures.some((column) => column.index === entry.column)),
    );
    const named =
      words.find(({ column, text }) => !isSerial(all[column]?.heading ?? "", text)) ?? words[0];
    const meaning = meanings?.rows.get(depth + index);
    return {
      index,
      meaning,
      words,
      name: tidy((named ?? entries[0])?.text ?? ""),
      label: inSense(tidy(words.map(({ text }) => text).join(" ")), meaning),
      entries,
      isNote:
        count === 0 &&
        (names.length === 0 || inColumns.every((one) => isBlank(one) || isHeadingAgain(one))),
    };
  });
  return { table, headings: all.map(({ name }) => name), columns, rows };
}

/** Among a list of amounts, "24 months" or an invoice's number is no figure to add. */
function withoutFacts(
  entries: readonly Entry[],
  [column, another]: readonly Column[],
): readonly Entry[] {
  const entry = column?.isMoney && !another ? entries[column.index] : undefined;
  if (!entry?.figure || looksLikeMoney(entry.figure, entry.text)) return entries;
  const label = entries[0]?.text ?? "";
  const isFact =
    isOfKind(entry.figure.unit, "period", "percent") ||
    says(entry.figure.unit, "area") ||
    (says(label, "identifier", "count", "date", "area") &&
      !says(label, "total", "amount", "deduction") &&
      !/\p{Nd}/u.test(label));
  return isFact
    ? entries.with(entry.column, { ...entry, kind: "blank", figure: undefined, value: ZERO })
    : entries;
}

const isSerial = (heading: string, text: string): boolean =>
  !/\p{L}/u.test(text) && (!hasWords(heading) || saysOnly(heading, "identifier"));
