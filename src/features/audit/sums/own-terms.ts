import type { Decimal } from "decimal.js";
import { percentagesIn, stepOf } from "../../../core/document/tables/figure.ts";
import { says, spelled } from "../../../core/language/audit/cues.ts";
import { entriesOf, printed, residual, type Equation, type ValueOf } from "../equation.ts";
import { CLOCK_TIME, type Entry } from "../grid/entries.ts";
import { entryAt, type Grid, type Row } from "../grid/grid.ts";
import { looksMistyped, looksRoundedOff } from "../slips.ts";
import { isMultiple } from "./alternative-sums.ts";

const MOST_NUMBERS = 6;
/** Half rate, overtime and the like. */
const USUAL_FACTORS = [0.5, 1.25, 1.5, 2];

/** A row's words, with the rest of its description. */
function wordsOf(row: Row, { rows }: Grid): string {
  const below = rows.slice(row.index + 1, row.index + 3);
  return [row, ...below.slice(0, below.findIndex(({ isNote }) => !isNote) >>> 0)]
    .map(({ label }) => label)
    .join(" ");
}

/** The row's figures that an equation does not use. Its serial number is none. */
const othersIn = (equation: Equation, row: Row, { columns }: Grid): Entry[] =>
  columns
    .map((column) => entryAt(row, column))
    .filter((entry) => entry.figure && !entriesOf(equation).includes(entry));

/** The equation of a row that says what it does to the formula: "less 10%", "6 months", or nothing to pay. */
export function onStatedTerms(
  equation: Equation,
  row: Row,
  grid: Grid,
  isScaled: boolean,
): Equation | undefined {
  const { result, terms, expected } = equation;
  // Among fees by the month, one may be paid only once.
  const once = (valueOf: ValueOf): Decimal => terms.map(valueOf).reduce((a, b) => a.times(b));
  if (isScaled && once(printed).eq(result.value)) return { ...equation, expected: once };
  const words = wordsOf(row, grid);
  const others = othersIn(equation, row, grid);
  const percentages = [...percentagesIn(words), ...others.map(({ value }) => value)];
  const numbers = (spelled(words).match(/\d+(?:\.\d+)?/g) ?? []).slice(0, MOST_NUMBERS);
  const isTime = terms.some(({ figure }) => figure?.unit === CLOCK_TIME);
  const changes: ((amount: Decimal) => Decimal)[] = [
    (amount) => amount.neg(),
    ...(says(words, "nil", "memo", "special") ? [(amount: Decimal) => amount.times(0)] : []),
    ...percentages.flatMap((rate) =>
      [rate, rate.plus(100), rate.neg().plus(100)].map(
        (share) => (amount: Decimal) => amount.times(share).div(100),
      ),
    ),
    ...others.flatMap(({ value }) => [
      (amount: Decimal) => amount.times(value),
      (amount: Decimal) => amount.plus(value),
      (amount: Decimal) => amount.minus(value),
    ]),
    ...[...numbers, ...(isTime ? [60] : [])].map(
      (times) => (amount: Decimal) => amount.times(times),
    ),
  ];
  const step = stepOf(result.figure?.places ?? 0);
  const change = changes.find((one) => one(expected(printed)).minus(result.value).abs().lt(step));
  return (
    change && {
      ...equation,
      terms: [...terms, ...others],
      expected: (valueOf) => change(expected(valueOf)),
      tolerance: equation.tolerance.plus(step),
    }
  );
}

/** True if the row shows why it may not follow a product, though not how. */
export function hasOwnTerms({ result, terms, expected }: Equation, row: Row, grid: Grid): boolean {
  const [words, amount] = [wordsOf(row, grid), expected(printed)];
  const isAbout = (value: Decimal): boolean =>
    value
      .minus(result.value)
      .abs()
      .lt(stepOf(result.figure?.places ?? 0));
  // "3 for 2" and "17 of 31 days" scale an amount.
  const numbers = ["1", ...(spelled(words).match(/\d+/g) ?? []).slice(0, MOST_NUMBERS)];
  const units = terms.map(({ text }) => text).join(" ");
  const isSpecial =
    (says(words, "special", "discount") || (/[%٪]/.test(words) && says(words, "deduction"))) &&
    (!looksMistyped(result.value, amount) || says(words, "discount", "deduction"));
  return (
    isSpecial ||
    result.value.isZero() ||
    looksRoundedOff(result.value, amount) ||
    numbers.some((times) => numbers.some((over) => isAbout(amount.times(times).div(over)))) ||
    (says(words, "special") && USUAL_FACTORS.some((factor) => isAbout(amount.times(factor)))) ||
    (says(`${words} ${units}`, "periodic") && isMultiple(result.value, amount))
  );
}

/** True if the row shows why it may not follow a sum. */
export function isIncomplete(equation: Equation, row: Row, grid: Grid): boolean {
  const { result, terms, rule, expected } = equation;
  const gap = residual(equation).abs();
  const blanks = terms.filter(({ kind }) => kind === "blank");
  // A row that wraps over two lines leaves some of its figures in the next.
  const isWrapped = [grid.rows[row.index - 1], grid.rows[row.index + 1]].some(
    (next) =>
      next?.entries[result.column]?.kind === "blank" &&
      blanks.some(({ column }) => next.entries[column]?.figure),
  );
  return (
    isWrapped ||
    result.value.isZero() ||
    result.value.abs().eq(expected(printed).abs()) ||
    othersIn(equation, row, grid).some(({ value }) => value.abs().eq(gap)) ||
    (blanks.length * 2 >= terms.length && !looksMistyped(result.value, expected(printed))) ||
    (rule === "meter" &&
      (says(wordsOf(row, grid), "special", "reset") || expected(printed).isNegative()))
  );
}
