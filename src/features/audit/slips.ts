import { Decimal } from "decimal.js";
import { printed as asPrinted, residual, type Equation } from "./equation.ts";

// What the difference between two figures says about how it came about.

const [LEAST_DIGITS, MOST_TERMS] = [4, 15];
const ROUND_UNITS = ["0.05", "0.1", "1", "5", "10", "100", "1000", "10000", "100000"];
/** As a share of the figure: for rounding to a whole unit, and to a larger one. */
const [MOST_ROUNDING, MOST_COARSE] = [0.005, 0.0005];

/** How far apart two figures are, from 0 to 1. */
export const distanceOf = (one: Decimal, other: Decimal): number =>
  one.eq(other) ? 0 : one.minus(other).abs().div(Decimal.max(one.abs(), other.abs())).toNumber();

/** With this many digits, two figures are not alike by chance. */
export const isDistinctive = (value: Decimal): boolean => value.sd() >= LEAST_DIGITS;

function digitsOf(...values: Decimal[]): string[] {
  const places = Math.max(...values.map((value) => value.decimalPlaces()));
  return values.map((value) => value.abs().toFixed(places).replace(".", ""));
}

/** True if two figures are the same but for two digits that changed places. */
function looksTransposed(printed: Decimal, expected: Decimal): boolean {
  if (printed.eq(expected) || printed.isNegative() !== expected.isNegative()) return false;
  const [one = "", other = ""] = digitsOf(printed, expected);
  const at = Array.from(one).findIndex((digit, index) => digit !== other[index]);
  const swapped = one.slice(0, at) + one.charAt(at + 1) + one.charAt(at) + one.slice(at + 2);
  return swapped === other && Math.max(printed.sd(), expected.sd()) >= LEAST_DIGITS - 1;
}

/** True if two figures differ by one digit, or by two that changed places, and too much else agrees for chance. */
export function looksMistyped(printed: Decimal, expected: Decimal): boolean {
  const gap = printed.minus(expected).abs();
  const isOneDigit =
    gap.sd() === 1 &&
    gap.gte(1) &&
    gap.lt(expected.abs().times(9)) &&
    printed.times(expected).gt(0);
  return (
    (isOneDigit && [printed, expected].every(isDistinctive)) || looksTransposed(printed, expected)
  );
}

/** The same, with no carry: among many guesses, a round difference alone is too common. */
export function isOneKeyAway(printed: Decimal, expected: Decimal): boolean {
  const [one = "", other = ""] = digitsOf(printed, expected);
  const changed = Array.from(one).filter((digit, at) => digit !== other[at]).length;
  return looksTransposed(printed, expected) || (changed === 1 && looksMistyped(printed, expected));
}

/** True for a round figure below an odd one, as when a fee is capped or agreed. */
export const looksWrittenDown = (printed: Decimal, expected: Decimal): boolean =>
  printed.abs().lt(expected.abs()) && printed.sd() <= 2 && expected.sd() > 2;

/** True if a sum is off as if its total, or one of its parts, had been mistyped. */
export function showsSlip(equation: Equation): boolean {
  const { result, terms, expected } = equation;
  const gap = residual(equation);
  return (
    looksMistyped(result.value, expected(asPrinted)) ||
    (terms.length <= MOST_TERMS &&
      terms.some(({ value }) => looksTransposed(value, value.plus(gap))))
  );
}

/** True for a figure that was rounded up or down to something easier to pay. */
export const looksRoundedOff = (printed: Decimal, expected: Decimal): boolean =>
  ROUND_UNITS.some(
    (unit) =>
      distanceOf(printed, expected) < (Number(unit) > 1 ? MOST_COARSE : MOST_ROUNDING) &&
      printed.mod(unit).isZero() &&
      !expected.mod(unit).isZero() &&
      printed.minus(expected).abs().lt(unit),
  );
