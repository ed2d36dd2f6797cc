import { Decimal } from "decimal.js";
import { stepOf, sum, ZERO } from "../../../core/document/tables/figure.ts";
import { groupBy } from "../../../core/group-by.ts";
import { says, spelled } from "../../../core/language/audit/cues.ts";
import { fits, printed, residual, type Equation } from "../equation.ts";
import { entryAt, type Column, type Entry, type Grid, type Row } from "../grid.ts";
import type { ColumnSums } from "./column-sums.ts";
import { isMultiple } from "./alternative-sums.ts";
import { formulasFor, type Formula } from "./formulas.ts";
import { signedSum } from "./signed-sum.ts";

/** A formula, and how it fares in a sample of the rows. */
interface Tried {
  readonly formula: Formula;
  readonly hits: readonly Equation[];
  readonly misses: number;
}

export interface RowFormulas {
  readonly formulas: readonly Formula[];
  readonly equations: readonly Equation[];
}

const SAMPLE = 40;
const NEAR = new Decimal("0.05");
/** With no heading to go by, a formula must hold in this many different rows. */
const LEAST_HITS = 4;

/** Finds how columns follow from one another by trying formulas, and holds every row to those found. */
export function rowFormulas(grid: Grid, { items, totals }: ColumnSums): RowFormulas {
  const sample = items.filter((_, at) => at % Math.ceil(items.length / SAMPLE) === 0);
  // A sum holds in a row of totals too, and a product does not.
  const rowsFor = ({ signs, operands }: Formula, rows: readonly Row[]): readonly Row[] =>
    signs
      ? [
          ...rows,
          ...totals.filter((row) =>
            operands.every((column) => entryAt(row, column).kind !== "blank"),
          ),
        ]
      : rows;
  const chosen = grid.columns.flatMap((column) => {
    const grain = grainOf(column, items);
    const tried = formulasFor(column, grid.columns)
      .flatMap((formula) => tryOn(formula, rowsFor(formula, sample), grain) ?? [])
      .filter((one) => isPlausible(one, grid))
      .sort(
        (a, b) =>
          b.hits.length - a.hits.length ||
          Number(b.formula.isNamed) - Number(a.formula.isNamed) ||
          a.formula.operands.length - b.formula.operands.length,
      );
    const [best] = tried;
    const rivals = tried.filter(({ hits }) => hits.length === best?.hits.length);
    return best ? { ...best, grain, rivals } : [];
  });

  // "a + b = c" and "c − b = a" are one relation, of which the total is the natural result.
  const rank = ({ formula: { rule, isNamed, signs, result } }: Tried): number =>
    Number(rule === "meter") * 4000 +
    Number(isNamed) * 2000 +
    Number(!signs?.includes(-1)) * 1000 +
    result.index;
  const uses = (one: Tried, other: Tried): boolean =>
    one.formula.operands.includes(other.formula.result);
  const relations = [
    ...groupBy(chosen, ({ formula }) =>
      [formula.result, ...formula.operands]
        .map(({ index }) => index)
        .sort()
        .join(),
    ).values(),
  ]
    .flatMap((same) => same.sort((a, b) => rank(b) - rank(a)).slice(0, 1))
    // Where most quantities are one, the rate seems to follow from the amount.
    .filter(
      (one, _, all) =>
        !all.some(
          (other) => other.hits.length > one.hits.length && uses(one, other) && uses(other, one),
        ),
    );

  const equations = relations.flatMap((relation) => {
    const { formula, grain, rivals } = relation;
    const isCertain = isEstablished(relation);
    return rowsFor(formula, items).flatMap((row) => {
      const equation = equationOf(formula, row, grain);
      if (!equation) return [];
      if (fits(equation)) return { ...equation, isCertain };
      const isExplained = rivals.some((rival) => {
        const other = equationOf(rival.formula, row, grain);
        return other && fits(other) && !formula.signs;
      });
      // What looks blank in a scan may be faint, or cut off.
      const isWhole = !equation.terms.some(({ kind, box }) => box && kind === "blank");
      return isExplained || isException(equation, formula, row, grid)
        ? []
        : { ...equation, isCertain: isCertain && isWhole };
    });
  });
  return { formulas: relations.map(({ formula }) => formula), equations };
}

/** The round unit, such as 1,000 rials, of which every amount in a column is a multiple. */
export function grainOf(column: Column, rows: readonly Row[]): Decimal {
  const values = rows.map((row) => entryAt(row, column).value);
  return (
    [1000, 100, 10, 1]
      .map((grain) => new Decimal(grain))
      .find((grain) => values.every((value) => value.mod(grain).isZero())) ?? stepOf(column.places)
  );
}

function tryOn(formula: Formula, rows: readonly Row[], grain: Decimal): Tried | undefined {
  const hits: Equation[] = [];
  let misses = 0;
  for (const row of rows) {
    const [terms, { value }] = [termsOf(formula, row), entryAt(row, formula.result)];
    if (!terms || value.isZero()) continue;
    // Nearly every formula is far out, and is dropped without working out what rounding might excuse.
    const isNear = formula
      .compute(terms.map(printed))
      .minus(value)
      .abs()
      .lte(value.abs().times(NEAR).plus(grain));
    const equation = isNear ? equationOf(formula, row, grain) : undefined;
    if (equation && fits(equation)) hits.push(equation);
    else if (++misses > hits.length + 2) return undefined;
  }
  return { formula, hits, misses };
}

function isPlausible({ formula, hits, misses }: Tried, { columns }: Grid): boolean {
  if (hits.length > 0) return hits.length >= misses && (formula.isNamed || hits.length > 2);
  // A one-line invoice has no other row to go by, but its three headings leave no doubt.
  const isAlone = misses === 1 && columns.length === 3 && formula.operands.length === 2;
  return (
    isAlone && formula.isNamed && formula.rule !== "row-sum" && formula.result === columns.at(-1)
  );
}

/** True if a row that breaks the formula is in error, and the formula is no coincidence. */
function isEstablished({ formula, hits, misses }: Tried): boolean {
  const isTelling = ({ terms }: Equation): boolean =>
    terms.filter(({ value }) => !value.isZero() && (formula.signs !== undefined || !value.eq(1)))
      .length > 1;
  const telling = hits.filter(isTelling);
  const isSelfEvident =
    formula.rule === "quantity-rate" || formula.rule === "meter" || formula.operands.length === 1;
  if (formula.isNamed) return isSelfEvident || telling.length > 0;
  // Columns that are multiples of one another, as in a price list, fit many formulas by chance.
  const ratios = telling.map(({ result, terms }) => terms[0]?.value.div(result.value).toFixed(2));
  return telling.length >= Math.max(LEAST_HITS, misses * 3) && new Set(ratios).size > 2;
}

/** Undefined if the row lacks what the formula needs. */
function termsOf({ operands, factors }: Formula, row: Row): Entry[] | undefined {
  const terms = operands.map((column) => entryAt(row, column));
  const isUsable = ({ kind }: Entry, at: number): boolean =>
    kind === "figure" || (at >= factors && (kind === "blank" || kind === "nil"));
  return terms.every(isUsable) && terms.some(({ figure }) => figure) ? terms : undefined;
}

function equationOf(formula: Formula, row: Row, grain: Decimal): Equation | undefined {
  const { rule, operands, signs, compute, pattern } = formula;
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
    value.decimalPlaces() > 1 && value.decimalPlaces() === figure?.places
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
    sources: operands.length === 1 ? formula.result.headingCells : undefined,
    expected: (valueOf) => compute(terms.map(valueOf)).toDecimalPlaces(places),
    tolerance: Decimal.max(stepOf(places), grain.div(2)).plus(sum(slack)),
    working: pattern?.replace(/[abc]/g, (letter) => shown("abc".indexOf(letter))),
    isCertain: false,
  };
}

/** True if the row itself shows why it need not follow the formula. */
function isException(
  equation: Equation,
  { signs, rule }: Formula,
  row: Row,
  { rows }: Grid,
): boolean {
  const { result, terms } = equation;
  const [expected, gap] = [equation.expected(printed), residual(equation).abs()];
  const others = row.entries.filter(
    (entry) => entry.figure && entry !== result && !terms.includes(entry),
  );
  const blanks = terms.filter(({ kind }) => kind === "blank");
  // A row that wraps over two lines leaves some of its figures in the next.
  const isWrapped = [rows[row.index - 1], rows[row.index + 1]].some(
    (next) =>
      next?.entries[result.column]?.kind === "blank" &&
      blanks.some(({ column }) => next.entries[column]?.figure),
  );
  const below = rows.slice(row.index + 1, row.index + 3);
  const words = [row, ...below.slice(0, below.findIndex(({ isNote }) => !isNote) >>> 0)]
    .map(({ label }) => label)
    .join(" ");
  const isSpecial = says(words, "special", "memo", "discount") || /[%٪]/.test(words);
  const isAbout = (a: Decimal, b: Decimal): boolean =>
    a
      .abs()
      .minus(b.abs())
      .abs()
      .lt(stepOf(result.figure?.places ?? 0));
  const isPercentOf = (value: Decimal): boolean =>
    [gap, result.value].some((part) => isAbout(expected.times(value).div(100), part));
  // "6 months", "3 for 2" and "17 of 31 days" all scale an amount.
  const numbers = ["1", ...(spelled(words).match(/\d+/g) ?? []).slice(0, 6)];
  const scaled = numbers.flatMap((times) => numbers.map((over) => expected.times(times).div(over)));
  return (
    result.value.isZero() ||
    result.value.abs().eq(expected.abs()) ||
    isWrapped ||
    others.some(
      ({ value }) =>
        gap.eq(value.abs()) ||
        (!signs && (expected.times(value).eq(result.value) || isPercentOf(value))),
    ) ||
    (signs
      ? blanks.length * 2 >= terms.length ||
        (rule === "meter" && (isSpecial || expected.isNegative()))
      : isSpecial ||
        scaled.some((one) => isAbout(one, result.value)) ||
        (says(words + terms.map(({ text }) => ` ${text}`).join(""), "periodic") &&
          isMultiple(result.value, expected)))
  );
}
