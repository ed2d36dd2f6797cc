import { Decimal } from "decimal.js";
import { stepOf, sum, ZERO } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { fits, holds, residual, type Equation } from "../equation.ts";
import { allege, type Allegation } from "../finding.ts";
import { entryAt, type Column, type Grid, type Row } from "../grid/grid.ts";
import {
  answerAmong,
  columnId,
  EQUALLY,
  NO,
  type AuditAnswers,
  type Question,
} from "../questions.ts";
import type { ColumnSums } from "../sums/column-sums.ts";
import type { Formula } from "../sums/formulas.ts";
import { grainOf } from "../sums/row-equation.ts";
import { keyIn, statedKeys } from "./keys.ts";
import { isShareColumn } from "./shares.ts";

/** The column that a cost is shared by. With none, it is shared equally. */
type Basis = Column | undefined;

interface Sharing {
  readonly basis: Basis;
  readonly equations: readonly Equation[];
  /** The share of the rows that fit. */
  readonly fit: number;
}

export interface Allocations {
  readonly equations: readonly Equation[];
  readonly allegations: readonly Allegation[];
  /** Each is put to the user, unless locating an error explains every one of its `doubts`. */
  readonly questions: readonly { question: Question; doubts: readonly Equation[] }[];
  /** The costs that are shared equally. */
  readonly equal: readonly Column[];
}

const LEAST_ROWS = 3;
const GOOD_FIT = 0.66;

/** Recomputes each charge from its key. A key that is only inferred is never enough for a finding. */
export function allocations(
  grid: Grid,
  sums: ColumnSums,
  formulas: readonly Formula[],
  { prose, answers }: { readonly prose: readonly string[]; readonly answers: AuditAnswers },
): Allocations {
  const found = {
    equations: [] as Equation[],
    allegations: [] as Allegation[],
    questions: [] as Allocations["questions"][number][],
    equal: [] as Column[],
  };
  const { charges, measures } = chargesAndMeasures(grid, formulas);
  const isOfPremises =
    measures.length > 0 &&
    (grid.headings.slice(0, grid.columns[0]?.index).some((heading) => says(heading, "premises")) ||
      (measures.length > 2 && charges.length > 3));
  const stated = statedKeys(charges, prose);
  const shares = measures.filter((column) => isShareColumn(column, grid));

  for (const charge of charges) {
    const answer = answerAmong(answers, columnId(charge), [...measures.map(columnId), EQUALLY, NO]);
    const key = stated.get(charge);
    const sharings = [...measures, undefined]
      .flatMap((basis) => sharingOf(charge, basis, sums) ?? [])
      .sort((a, b) => b.fit - a.fit);
    const isMeant = ({ basis }: Sharing): boolean =>
      answer !== undefined
        ? answer === (basis ? columnId(basis) : EQUALLY)
        : key
          ? key === (basis ? (keyIn(basis.heading) ?? (basis.isPercent && "share")) : "unit")
          : basis !== undefined && shares.includes(basis) && charges.length === 1;
    // A heading that OCR has read is too frail to condemn a whole column.
    const isScanned = charge.headingCells.some(({ box }) => box);
    const [meant, best] = [sharings.find(isMeant), sharings[0]];
    if (!best || (answer !== undefined && !meant)) continue;

    // "Per unit" heads a price in an invoice, and a key only among premises.
    if (meant && meant.fit >= GOOD_FIT && (meant.basis || isOfPremises || answer)) {
      // Where the keys' own total could not be checked, it may be a key that is wrong.
      const isCertain = !sums.blocking.some(({ column }) => column === meant.basis?.index);
      found.equations.push(...meant.equations.map((one) => ({ ...one, isCertain })));
      if (!meant.basis) found.equal.push(charge);
    } else if (
      meant &&
      (answer !== undefined ||
        (key && isOfPremises && best.fit === 1 && !isScanned && isOnly(meant, measures)))
    ) {
      found.allegations.push(...wrongKey(charge, meant));
    } else if (isOfPremises && !says(charge.heading, "deduction", "previous", "due", "penalty")) {
      const isLikely = best.fit >= GOOD_FIT;
      if (isLikely) found.equations.push(...best.equations);
      const choices = measures.map((column) => ({ id: columnId(column), heading: column.name }));
      found.questions.push({
        question: { kind: "key", id: columnId(charge), column: charge.name, choices },
        doubts: best.equations,
      });
    }
  }
  return found;
}

/** False if the stated key might mean another column, or one that is not in the table. */
const isOnly = ({ basis }: Sharing, measures: readonly Column[]): boolean =>
  !basis ||
  (keyIn(basis.heading) !== "use" &&
    measures.filter(({ heading }) => keyIn(heading) === keyIn(basis.heading)).length === 1);

/** Charges are what a row's total adds up. The other columns may be what they are shared by. */
function chargesAndMeasures(
  { columns }: Grid,
  formulas: readonly Formula[],
): { charges: Column[]; measures: Column[] } {
  const [added] = formulas
    .filter(({ rule, signs }) => rule === "row-sum" && signs?.lastIndexOf(1) !== signs?.indexOf(1))
    .sort((a, b) => b.operands.length - a.operands.length);
  const derived = formulas.flatMap(({ rule, result, operands }) =>
    rule === "meter"
      ? operands
      : rule === "row-sum" && result !== added?.operands.find((one) => one === result)
        ? [result]
        : [],
  );
  const rest = columns.filter(
    (column) =>
      !derived.includes(column) && !says(column.heading, "running", "previous", "current"),
  );
  const isMeasure = (column: Column): boolean =>
    !added?.operands.includes(column) &&
    (column.isPercent ||
      (added !== undefined && column.index < added.result.index) ||
      (keyIn(column.heading) !== undefined && !says(column.heading, "by", "rate")));
  const computed = formulas.filter(({ signs }) => !signs).map(({ result }) => result);
  return {
    measures: rest.filter(isMeasure),
    charges: rest.filter(
      (column) =>
        !isMeasure(column) &&
        !computed.includes(column) &&
        (added?.operands.includes(column) ?? true),
    ),
  };
}

function sharingOf(
  charge: Column,
  basis: Basis,
  { items, totals }: ColumnSums,
): Sharing | undefined {
  const weightOf = (row: Row): Decimal => (basis ? entryAt(row, basis).value : new Decimal(1));
  const amountOf = (row: Row): Decimal => entryAt(row, charge).value;
  // A unit that pays nothing is exempt, as the ground floor is from the lift.
  const rows = items.filter(
    (row) => !amountOf(row).isZero() && (!basis || entryAt(row, basis).figure),
  );
  const weighed = rows.filter((row) => !weightOf(row).isZero());
  if (weighed.length < LEAST_ROWS) return undefined;
  const step = stepOf(charge.places);
  const least = Decimal.max(step, grainOf(charge, rows).div(2));
  const isShare = basis !== undefined && (basis.isPercent || keyIn(basis.heading) === "share");

  const at = (rate: Decimal, isLoose: boolean): Sharing => {
    const equations = rows.map((row): Equation => {
      const key = basis && entryAt(row, basis);
      // A printed share of 33.33% may stand for a third.
      const isRounded =
        key &&
        (isLoose ||
          (isShare && basis.places > 0 && !key.value.mod(stepOf(basis.places).times(5)).isZero()));
      return {
        rule: "allocation",
        result: entryAt(row, charge),
        terms: key ? [key] : [],
        expected: (valueOf) => rate.times(key ? valueOf(key) : 1).toDecimalPlaces(charge.places),
        tolerance:
          isRounded && isLoose ? least.plus(rate.abs().times(stepOf(basis.places))) : least,
        // What rounding leaves over is often put on one unit.
        drift: least
          .times(rows.length)
          .div(2)
          .plus(isRounded ? rate.abs().times(stepOf(basis.places)) : ZERO),
        working: basis?.name,
        isCertain: false,
      };
    });
    return {
      basis,
      equations,
      fit:
        equations.filter((one) => (isLoose || !isShare ? fits(one) : holds(one))).length /
        rows.length,
    };
  };
  const rateOf = (some: readonly Row[]): Decimal =>
    sum(some.map(amountOf)).div(sum(some.map(weightOf)));
  const byRate = weighed
    .map((row) => ({ row, rate: rateOf([row]) }))
    .sort((a, b) => a.rate.comparedTo(b.rate));
  // An overcharge that is carried into the total spoils it, so the rate that most units pay is tried too.
  const typical = rateOf(
    byRate
      .slice(Math.floor(byRate.length / 3), Math.ceil((byRate.length * 2) / 3))
      .map(({ row }) => row),
  );
  const agreeing = rows.filter((row) =>
    amountOf(row)
      .minus(typical.times(weightOf(row)))
      .abs()
      .lte(least.times(3)),
  );
  const pots = [...totals.slice(-1), ...totals.slice(0, 1)]
    .map(amountOf)
    .filter((pot) => !pot.isZero());
  const rates = [
    ...pots.map((pot) => pot.div(sum(rows.map(weightOf)))),
    rateOf(agreeing),
    typical,
  ].filter((rate) => rate.isFinite());
  const exactness = ({ equations }: Sharing): number =>
    equations.filter((one) => holds(one)).length;

  const [best] = rates.map((rate) => at(rate, false)).sort((a, b) => exactness(b) - exactness(a));
  if (best && best.fit >= GOOD_FIT) return best;
  const [loose] = (isShare ? rates : [])
    .map((rate) => at(rate, true))
    .sort((a, b) => b.fit - a.fit);
  return loose && loose.fit >= GOOD_FIT ? loose : { ...at(rateOf(rows), false), fit: 0 };
}

/** A whole column that does not follow its key. At stake is all that the overcharged units pay too much. */
function wrongKey(charge: Column, { basis, equations }: Sharing): Allegation[] {
  const over = equations.filter((one) => !fits(one) && residual(one).isPositive());
  const printed = sum(over.map(({ result }) => result.value));
  if (over.length === 0) return [];
  return [
    allege({
      rule: "allocation",
      code: "wrong-key",
      place: { row: "", column: charge.name },
      printed,
      expected: printed.minus(sum(over.map((one) => residual(one)))),
      places: charge.places,
      working: basis?.name,
      marked: over.map(({ result }) => result),
      restsOn: equations.flatMap(({ result, terms }) => [result, ...terms]),
    }),
  ];
}
