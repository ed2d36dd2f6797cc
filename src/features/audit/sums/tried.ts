import { Decimal } from "decimal.js";
import { says } from "../../../core/language/audit/cues.ts";
import { fits, printed, type Equation } from "../equation.ts";
import { isInMinutes } from "../grid/entries.ts";
import { entryAt, type Grid, type Row } from "../grid/grid.ts";
import { isDistinctive } from "../slips.ts";
import type { Formula } from "./formulas.ts";
import { equationOf, termsOf } from "./row-equation.ts";
import { isQuantity, isRate, isScaled } from "./shapes.ts";

/** A formula, and how it fares in a sample of the rows. */
export interface Tried {
  readonly formula: Formula;
  readonly hits: readonly Equation[];
  readonly misses: number;
  /** How far off its misses are, each from 0 to 1. */
  readonly gap: number;
}

const [NEAR, CENT] = [new Decimal("0.03"), new Decimal("0.01")];
/** With no heading to go by, a formula must hold in this many different rows. */
const LEAST_HITS = { sum: 3, product: 2 };

export function tryOn(formula: Formula, rows: readonly Row[], grain: Decimal): Tried | undefined {
  const hits: Equation[] = [];
  let [misses, gap] = [0, 0];
  // The first few lines of a bill may all have terms of their own.
  const patience = formula.isNamed && formula.pattern === "a × b" ? 5 : 2;
  for (const row of rows) {
    const [terms, { value }] = [termsOf(formula, row), entryAt(row, formula.result)];
    if (
      !terms ||
      (value.isZero() && !(formula.signs && formula.compute(terms.map(printed)).isZero()))
    )
      continue;
    // Nearly every formula is far out, and is dropped without working out what rounding might excuse.
    const exact = formula.compute(terms.map(printed));
    const isNear = exact
      .minus(value)
      .abs()
      .lte(value.abs().times(NEAR).plus(Decimal.min(grain, CENT)));
    const equation = isNear ? equationOf(formula, row, grain) : undefined;
    if (equation && fits(equation)) hits.push(equation);
    else if (++misses > hits.length + patience) return undefined;
    else gap += Math.min(Math.abs(exact.toNumber() / value.toNumber() - 1), 1);
  }
  return { formula, hits, misses, gap };
}

/** How well a formula uses its columns' headings. It settles a tie, as where most quantities are one. */
function aptnessOf({ operands, pattern = "", isNamed, rule }: Formula): number {
  const taken = operands.filter(
    ({ heading, isPercent }, at) =>
      (says(heading, "discount") || (isPercent && !says(heading, "tax"))) &&
      pattern.includes(`− ${"abcd".charAt(at)}`),
  );
  return Number(isNamed) * 4 + Number(rule === "quantity-rate") * 2 + taken.length;
}

export const byMerit = (a: Tried, b: Tried): number =>
  b.hits.length - a.hits.length ||
  aptnessOf(b.formula) - aptnessOf(a.formula) ||
  Math.round((a.gap - b.gap) * 100) ||
  a.formula.operands.length - b.formula.operands.length;

/** Times one and plus nothing prove nothing. */
const tellingOf = ({ formula: { signs }, hits }: Tried): Equation[] =>
  hits.filter(
    ({ terms, mostDrift }) =>
      terms.filter(({ value }) =>
        signs ? value.abs().gt(mostDrift ?? 0) : !value.isZero() && !value.eq(1),
      ).length > 1,
  );

/** Every language prints a result after the figures that give it. */
export const isForward = ({ operands, result }: Formula): boolean =>
  operands.every(({ index }) => index < result.index);

/** A charge less what the heading says was paid or taken off. */
const isAsHeaded = (formula: Formula): boolean =>
  isForward(formula) &&
  formula.signs?.includes(-1) === true &&
  formula.operands.every(
    ({ heading }, at) => says(heading, "deduction", "discount") === (formula.signs?.[at] === -1),
  );

const isLineProduct = (formula: Formula): boolean =>
  !formula.signs && isForward(formula) && !isScaled(formula.pattern);

export function isPlausible(tried: Tried, grid: Grid): boolean {
  const { formula, hits, misses } = tried;
  const { result, operands, signs, pattern = "", isNamed, rule } = formula;
  const telling = tellingOf(tried);
  const isUncanny = telling.some((one) => one.result.value.sd() > 2);
  if (hits.length === 0) return misses === 1 && isSelfEvident(formula, grid);
  // A rate or a quantity is where a line starts, whatever happens to fit.
  const isBackward = operands.every(({ index }) => index > result.index);
  if (
    !signs &&
    !isForward(formula) &&
    !(isBackward ? telling.length > 1 : isNamed && result.isMoney && !isRate(result))
  )
    return false;
  // In one row alone, a tenth is more likely a slipped point than a scale.
  if (isScaled(pattern) && pattern.includes("÷ 10") && hits.length < 2 && !(isNamed && misses > 0))
    return false;
  if (isNamed && pattern === "a × b" && !says(result.heading, "tax", "discount")) return true;
  if (hits.length < misses) return false;
  if (isNamed)
    return rule !== "row-sum" || telling.length > 0 || misses === 0 || isAsHeaded(formula);
  return (
    (hits.length > 2 && telling.length > 0) ||
    (isLineProduct(formula) && telling.length > Number(operands.length > 2 && !isUncanny)) ||
    (isForward(formula) &&
      (isUncanny || !signs) &&
      telling.length > Math.max(misses, Number(!isUncanny)))
  );
}

/** A one-line invoice has no other row to go by, but its headings leave no doubt. */
function isSelfEvident(
  { operands, result, pattern, isNamed }: Formula,
  { columns }: Grid,
): boolean {
  const before = columns.filter(
    (one) => one.index < result.index && !(one.isPercent && says(one.heading, "tax")),
  );
  const [quantity, rate, discount] = operands;
  const plain = quantity && isInMinutes(quantity.heading) ? "a × b ÷ 60" : "a × b";
  if (pattern === "a × b%") return isNamed && columns.length === 3 && result === columns.at(-1);
  return (
    before.length === operands.length &&
    operands.every((one) => before.includes(one)) &&
    quantity !== undefined &&
    isQuantity(quantity) &&
    rate !== undefined &&
    isRate(rate) &&
    !says(result.heading, "tax", "discount") &&
    pattern === (discount ? `a × b − c${discount.isPercent ? "%" : ""}` : plain) &&
    (!discount || says(discount.heading, "discount"))
  );
}

/** True if a row that breaks the formula is in error, and the formula is no coincidence. */
export function isEstablished(tried: Tried, misses: number): boolean {
  const { formula, hits } = tried;
  const telling = tellingOf(tried);
  if (formula.isNamed)
    return (
      misses <= Math.max(hits.length, 1) &&
      (formula.rule === "quantity-rate" ||
        formula.rule === "meter" ||
        telling.length > 0 ||
        isAsHeaded(formula))
    );
  // Columns that are multiples of one another, as in a price list, fit many formulas by chance.
  const distinct = new Set(
    telling.map(({ result, terms }) =>
      formula.signs ? terms[0]?.value.div(result.value).toFixed(2) : result.value.toFixed(),
    ),
  ).size;
  return isLineProduct(formula)
    ? (distinct >= LEAST_HITS.product && hits.length >= misses * 2) ||
        (misses === 1 &&
          formula.pattern === "a × b" &&
          formula.result.isMoney &&
          telling.length > 0)
    : (distinct > 2 && telling.length >= Math.max(LEAST_HITS.sum, misses * 3)) ||
        (misses === 1 &&
          distinct > 1 &&
          telling.filter(({ terms }) => terms.some(({ value }) => isDistinctive(value))).length >
            1);
}
