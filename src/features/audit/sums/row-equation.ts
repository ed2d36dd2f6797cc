import { Decimal } from "decimal.js";
import { stepOf, sum, ZERO } from "../../../core/document/tables/figure.ts";
import { printed, type Equation } from "../equation.ts";
import { CLOCK_TIME, type Entry } from "../grid/entries.ts";
import { entryAt, type Column, type Row } from "../grid/grid.ts";
import type { Formula } from "./formulas.ts";
import { signedSum } from "./signed-sum.ts";

/** The round unit, such as 1,000 rials, of which every amount in a column is a multiple. */
export function grainOf(column: Column, rows: readonly Row[]): Decimal {
  const values = rows.map((row) => entryAt(row, column).value);
  return (
    [1000, 100, 10, 1]
      .map((grain) => new Decimal(grain))
      .find((grain) => values.every((value) => value.mod(grain).isZero())) ?? stepOf(column.places)
  );
}

/** Undefined if the row lacks what the formula needs. */
export function termsOf({ operands, factors }: Formula, row: Row): Entry[] | undefined {
  const terms = operands.map((column) => entryAt(row, column));
  // "5%" in the column of quantities is no quantity, and a total's label is no discount.
  const isUsable = ({ kind, figure }: Entry, at: number): boolean =>
    figure
      ? figure.unit !== "percent" || operands[at]?.isPercent === true
      : at >= factors && (kind === "blank" || kind === "nil");
  return terms.every(isUsable) && terms.some(({ figure }) => figure) ? terms : undefined;
}

export function equationOf(formula: Formula, row: Row, grain: Decimal): Equation | undefined {
  const { rule, signs, compute, pattern } = formula;
  const [result, terms] = [entryAt(row, formula.result), termsOf(formula, row)];
  if (!result.figure || !terms) return undefined;
  const shown = (at: number): string => terms[at]?.value.toFixed(terms[at].figure?.places) ?? "";

  if (signs) {
    const signed = terms.map((entry, at) => ({ entry, sign: signs[at] ?? 1 }));
    const equation = { ...signedSum(result, signed, formula.result), rule, isCertain: false };
    const working = `${shown(signs.indexOf(1))} − ${shown(signs.indexOf(-1))}`;
    return rule === "meter"
      ? { ...equation, working, drift: undefined, mostDrift: undefined }
      : equation;
  }
  const values = terms.map(printed);
  const exact = compute(values);
  if (!exact.isFinite()) return undefined;
  // A rate of 14.29 may stand for 14.2857.
  const slack = terms.map(({ value, figure }, at) =>
    figure?.unit !== CLOCK_TIME &&
    value.decimalPlaces() > 1 &&
    value.decimalPlaces() === figure?.places
      ? compute(values.with(at, value.plus(stepOf(figure.places).div(2))))
          .minus(exact)
          .abs()
      : ZERO,
  );
  const { places } = formula.result;
  return {
    rule,
    result,
    terms,
    expected: (valueOf) => compute(terms.map(valueOf)).toDecimalPlaces(places),
    tolerance: Decimal.max(stepOf(places), Decimal.min(grain.div(2), exact.abs().div(100))).plus(
      sum(slack),
    ),
    working: pattern?.replace(/[a-d]/g, (letter) => shown("abcd".indexOf(letter))),
    isCertain: false,
  };
}
