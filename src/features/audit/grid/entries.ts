import type { Decimal } from "decimal.js";
import { minutesIn } from "../../../core/document/tables/duration.ts";
import { isNil, readFigure, ZERO, type Figure } from "../../../core/document/tables/figure.ts";
import { withSeparatorsSettled } from "../../../core/document/tables/second-reading.ts";
import { ILLEGIBLE, isBlank, type Cell } from "../../../core/document/tables/statement.ts";
import { groupBy } from "../../../core/group-by.ts";
import { says, saysOnly, spelled } from "../../../core/language/audit/cues.ts";

/** A cell under the headings. */
export interface Entry extends Cell {
  readonly table: number;
  readonly row: number;
  readonly column: number;
  /** "unreadable" has digits, or should have, and is no figure that a sum can use. */
  readonly kind: "figure" | "nil" | "blank" | "words" | "unreadable";
  readonly figure?: Figure;
  /** Zero unless it is a figure. */
  readonly value: Decimal;
}

/** How a table's figures are to be read. */
export interface Notation {
  /** Settles figures such as "1.250". */
  readonly decimalMark: string;
  /** In a column of times, "1.30" is an hour and a half. */
  readonly hasPointedTimes?: boolean;
  /** The ids of the cells on which two readings differ. */
  readonly disputed: ReadonlySet<string>;
  /** Values to suppose in place of the printed ones, by their cells' ids. */
  readonly supposed?: ReadonlyMap<string, Decimal>;
}

type Figures = readonly (Figure | undefined)[];

/** The unit of a time that was printed in hours and minutes. */
export const CLOCK_TIME = "clock-time";

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  return [...groupBy(items, (item) => item).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/**
 * Reads the cells of one column, each in the light of the others.
 * @param beside A neighbouring column's cells, which may say "Dr" or "Cr".
 */
export function entriesIn(
  cells: readonly Cell[],
  beside: readonly Cell[],
  heading: string,
  { table, column }: Pick<Entry, "table" | "column">,
  notation: Notation,
): Entry[] {
  const texts = withSeparatorsSettled(cells);
  const alone = texts.map((text) => readFigure(text));
  const mark =
    commonest(alone.flatMap((figure) => figure?.decimalMark ?? [])) ?? notation.decimalMark;
  const numbers = texts.map((text, row) => {
    const figure = alone[row];
    return figure?.doubtfulMark ? readFigure(text, mark) : figure;
  });
  const figures = asTimes(texts, numbers, heading, notation) ?? asPercentages(numbers, heading);
  const printed = figures.flatMap((figure) => figure?.places ?? []);
  const usual = commonest(printed);
  const isRegular = printed.filter((places) => places === usual).length >= printed.length * 0.7;

  return cells.map((cell, row): Entry => {
    const figure = figures[row];
    // In a scan, a figure unlike the rest of its column has probably lost or gained a separator.
    const isOdd =
      cell.box !== undefined && isRegular && figure?.places !== usual && !figure?.value.isZero();
    const place = { ...cell, table, row, column, value: ZERO };
    if (notation.disputed.has(cell.id) || (figure && isOdd))
      return { ...place, kind: "unreadable" };
    if (figure) {
      const isCredit = saysOnly(beside[row]?.text ?? "", "credit");
      const value = isCredit ? figure.value.abs().neg() : figure.value;
      return { ...place, kind: "figure", figure, value: notation.supposed?.get(cell.id) ?? value };
    }
    if (isBlank(cell)) return { ...place, kind: "blank" };
    if (isNil(cell.text)) return { ...place, kind: "nil" };
    const isDigits = /\p{Nd}/u.test(cell.text) && !/\p{L}{3}/u.test(cell.text);
    return { ...place, kind: isDigits || cell.text.includes(ILLEGIBLE) ? "unreadable" : "words" };
  });
}

export const isInMinutes = (heading: string): boolean =>
  says(heading, "minutes") && !says(heading, "hours");

/** True if every figure could be hours, a point and minutes. */
export const mayBePointed = (heading: string, texts: readonly string[]): boolean =>
  says(heading, "time", "hours") &&
  !says(heading, "rate") &&
  !isInMinutes(heading) &&
  texts.every((text) => !/\d\D[6-9]/.test(spelled(text))) &&
  texts.some((text) => /\d[.,٫/][1-5]/.test(spelled(text)));

/** Times in one unit: minutes under a heading that says so, and otherwise hours. */
function asTimes(
  texts: readonly string[],
  numbers: Figures,
  heading: string,
  { hasPointedTimes = false }: Notation,
): Figures | undefined {
  const isPointed =
    (hasPointedTimes || /\bh[.,:]mm\b/i.test(heading)) && mayBePointed(heading, texts);
  const times = texts.map((text) => minutesIn(text, isPointed));
  const minutesEach = isInMinutes(heading) ? 1 : 60;
  const isInOtherUnit = (time: Decimal | undefined, row: number): boolean =>
    time !== undefined && !numbers[row]?.value.times(minutesEach).eq(time);
  if (!times.some(isInOtherUnit)) return undefined;
  return times.map((time, row) =>
    time
      ? { value: time.div(minutesEach), places: minutesEach === 1 ? 0 : 2, unit: CLOCK_TIME }
      : numbers[row],
  );
}

/** A spreadsheet holds 20% as 0.2. */
function asPercentages(numbers: Figures, heading: string): Figures {
  const figures = numbers.flatMap((figure) => figure ?? []);
  const isFractions =
    (/[%٪]/.test(heading) || says(heading, "percent", "share", "tax", "discount")) &&
    figures.every(({ value, unit }) => unit === "" && value.gte(0) && value.lte(1)) &&
    figures.some(({ value }) => !value.isInteger());
  if (!isFractions) return numbers;
  return numbers.map(
    (figure) =>
      figure && {
        value: figure.value.times(100),
        places: Math.max(figure.places - 2, 0),
        unit: "percent",
      },
  );
}
