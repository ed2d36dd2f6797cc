import type { Decimal } from "decimal.js";
import { sum } from "../../../core/document/tables/figure.ts";
import { groupBy } from "../../../core/group-by.ts";
import { says } from "../../../core/language/audit/cues.ts";
import type { Entry } from "../grid/entries.ts";
import { entryAt, type Column } from "../grid/grid.ts";
import { isAddable } from "../sums/addable.ts";
import { signOf } from "../sums/labels.ts";
import type { Addend } from "../sums/signed-sum.ts";
import { mainColumnOf, type Line } from "./lines.ts";

/** A figure that a closing line may rest on: one that is printed, or the sum of some items. */
export interface Source {
  readonly terms: readonly Addend[];
  readonly value: Decimal;
  /** The last line that goes into it. */
  readonly line: Line;
  /** Set if it is printed. */
  readonly entry?: Entry;
  /** It is the sum of other lines, whatever it is called. */
  readonly isTotal?: boolean;
  /** What it is called. */
  readonly words: string;
  /** The rate of tax that its items have in common. */
  readonly rate?: Decimal;
}

/** More sparse lines than this before a total are items, and no closing lines. */
const MOST_CLOSING = 7;
const [MOST_GROUPS, WIDEST] = [8, 10];

export const printedIn = (line: Line, entry = line.amount): Source => ({
  terms: [{ entry, sign: 1 }],
  value: entry.value,
  line,
  entry,
  isTotal: line.isTotal,
  words: `${line.row.label} ${line.isTotal ? line.section : ""}`,
});

/** The sum of some lines, in one column or else by their own amounts. */
export function addedUp(lines: readonly Line[], column?: Column): Source[] {
  const terms = lines.flatMap(({ row, amount }): Addend | [] => {
    const entry = column ? entryAt(row, column) : amount;
    const sign = lines.length > 1 ? signOf(row, entry.value.gt(0), false) : 1;
    return entry.figure && entry.figure.unit !== "percent" && sign !== 0 ? { entry, sign } : [];
  });
  const line = lines.at(-1);
  if (!line || terms.length === 0) return [];
  const value = sum(terms.map(({ entry, sign }) => entry.value.times(sign)));
  return [{ terms, value, line, words: `${line.section} ${column?.heading ?? ""}` }];
}

/** The runs of lines that no total or new table parts. */
function stretchesOf(lines: readonly Line[]): Line[][] {
  const stretches: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1];
    if (above?.grid !== line.grid || above.isTotal || line.isTotal) stretches.push([]);
    stretches.at(-1)?.push(line);
  }
  return stretches;
}

/** Each line by itself, but for a run of items, which counts as one. By their last lines. */
export function rungsOf(lines: readonly Line[]): Map<Line, Source> {
  const rungs = stretchesOf(lines).flatMap((stretch) => {
    const items = Math.max(
      stretch.findLastIndex(({ isPriced, row }) => isPriced && !says(row.label, "tax")) + 1,
      stretch.length - MOST_CLOSING,
    );
    return [
      ...addedUp(stretch.slice(0, items)),
      ...stretch.slice(items).map((one) => printedIn(one)),
    ];
  });
  return new Map(rungs.map((rung) => [rung.line, rung]));
}

/** Whatever another line or table may restate: each total, and each column's sum by section, rate or kind. */
export function sumsIn(lines: readonly Line[]): Source[] {
  return [...groupBy(lines, ({ grid }) => grid)].flatMap(([grid, own]) => {
    const main = mainColumnOf(grid);
    const columns = grid.columns.filter(
      (column) =>
        column === main ||
        (!column.isPercent && isAddable(column) && grid.columns.length <= WIDEST),
    );
    const items = own.filter(({ isTotal }) => !isTotal);
    const priced = items.filter(({ isPriced }) => isPriced);
    const inEach = (some: readonly Line[]): Source[] =>
      columns.flatMap((column) => addedUp(some, column));
    const runs = [
      priced.length > 0 ? priced : items,
      ...stretchesOf(own).filter(([first]) => !first?.isTotal),
      ...groupBy(items, ({ section }) => section).values(),
    ].filter((run) => run.length > 1 || run[0]?.isPriced);
    const groups = grid.headings.flatMap((_, index) => {
      const column = grid.columns.find((one) => one.index === index);
      const alike = groupBy(priced.length > 0 ? priced : items, ({ row }) => {
        const { figure, value, text } = entryAt(row, { index });
        return figure ? value.toFixed() : text.trim();
      });
      if ((column && !column.mayBePercent) || alike.size > MOST_GROUPS) return [];
      return [...alike].flatMap(([key, some]) =>
        inEach(some).flatMap((source): Source | [] => {
          const { figure } = entryAt(source.line.row, { index });
          const isTaxed = column?.mayBePercent && !says(column.heading, "discount");
          if (source.terms[0]?.entry.column === index) return [];
          return isTaxed || (figure?.unit === "percent" && !column)
            ? { ...source, words: "", rate: figure?.value }
            : some.length > 1
              ? { ...source, words: key }
              : [];
        }),
      );
    });
    const totals = own
      .filter(({ isTotal }) => isTotal)
      .flatMap((line) => [line.amount, ...line.others].map((entry) => printedIn(line, entry)));
    return [...totals, ...runs.flatMap(inEach), ...groups];
  });
}

export const entriesIn = (sources: readonly Source[]): Entry[] =>
  sources.flatMap(({ terms }) => terms.map(({ entry }) => entry));
