import { Decimal } from "decimal.js";
import { isOfKind, looksLikeMoney, sum } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { holds, printed, type Equation } from "../equation.ts";
import { CLOCK_TIME } from "../grid/entries.ts";
import { entryAt, type Column, type Grid, type Row } from "../grid/grid.ts";
import { distanceOf, looksRoundedOff, looksWrittenDown, showsSlip } from "../slips.ts";
import { isAddable } from "./addable.ts";
import { isMultiple } from "./alternative-sums.ts";
import { isLevy, type Claim } from "./labels.ts";
import { leavesOf } from "./row-stack.ts";
import { isRate } from "./shapes.ts";
import { isMistyped, missOf, type Trial } from "./trials.ts";

/** A miss of about a fifth. */
const NEAR = 0.11;

/** Whether a row is a total at all, and whether a column that does not fit it is in error. */
export function standingOf(
  grid: Grid,
  trial: Trial,
  row: Row,
  claim: Claim,
  isSound: boolean,
): "certain" | "doubtful" | undefined {
  const { span, sums, fitting, blocking } = trial;
  const failing = sums.filter(({ fits, column }) => !fits && isAddable(column)).length;
  if (claim === "item") {
    // Among instalments of 10, 20, 20 and 50 per cent, the last is no total. With odd amounts it would be.
    const isUncanny = sums.some(
      ({ equation }) =>
        holds(equation) &&
        equation.result.value.sd() > 3 &&
        equation.terms.filter(({ value }) => !value.isZero()).length > 1,
    );
    // It has no figure in a column that every line above it fills, as a total has no rate.
    const isSparse = grid.columns.some(
      (column) =>
        !entryAt(row, column).figure &&
        span.every((node) => entryAt(node.row, column).kind !== "blank"),
    );
    const isTelling = sums.some(
      ({ equation }) =>
        holds(equation) &&
        equation.terms.filter(({ value }) => !value.isZero()).length > 1 &&
        (span.length > 2 || equation.result.value.sd() > 1),
    );
    const isUnderTotal =
      Boolean(span[0]?.parts.length) && span.slice(1).some((node) => isLevy(node.row));
    if ((isSparse || isUnderTotal) && isTelling && fitting >= failing) return "certain";
    const isEvident =
      row.label === "" || isUncanny
        ? fitting > 0
        : span.length > 2 && (fitting > 3 || (fitting > 0 && span.length > 5));
    return isEvident && fitting >= failing * 2 ? "certain" : undefined;
  }
  const isChain = Boolean(span[0]?.parts.length) && span.length > 1;
  if (fitting > 0 && fitting >= failing) {
    // A last instalment may be called "Balance", and happen to equal the others together.
    if (claim !== "total" && !isChain && !says(row.label, "total") && span.length < 4)
      return undefined;
    return claim === "total" || fitting > 1 || says(row.label, "total") ? "certain" : "doubtful";
  }
  // "Total for March" and "Balance" may be other things than sums, but would not then be so near one.
  const isNear =
    isMistyped(trial) ||
    (missOf(trial) < NEAR &&
      !says(row.label, "instalment") &&
      !sums.some(({ equation }) =>
        looksWrittenDown(equation.result.value, equation.expected(printed)),
      ));
  // A line with a rate of its own is an item, such as a total station for hire.
  const isRated =
    grid.columns.some(
      (column) => isRate(column) && !isAddable(column) && entryAt(row, column).figure,
    ) && grid.columns.length > 2;
  if (isRated && claim !== "total") return undefined;
  const isLoose =
    claim === "perhaps"
      ? !says(row.label, "total") ||
        isLevy(row) ||
        says(row.label, "including", "periodic", "price")
      : !isChain && says(row.label, "remainder") && !says(row.label, "plain");
  if (
    claim !== "total" &&
    !(claim === "due" && isChain) &&
    (!isNear || (isLoose && !isMistyped(trial)))
  )
    return undefined;
  if (blocking.length > 0) return "doubtful";
  const lacks = (cue: "tax" | "discount"): boolean =>
    says(row.label, cue) &&
    !says(row.label, "excluding") &&
    !span.some((node) => says(node.row.label, cue));
  const isMixed = span.some(
    ({ row: { label, entries }, parts }) =>
      parts.length === 0 &&
      label.length < 25 &&
      says(label, "count", "hours", "quantity", "percent", "area", "identifier") &&
      entries.some(({ figure, text }) => figure && !looksLikeMoney(figure, text)) &&
      !says(label, "tax") &&
      !/\p{Nd}/u.test(label),
  );
  const isSubtotal = says(row.label, "subtotal") && span[0]?.parts.length === 0;
  return isSound &&
    failing <= 3 &&
    (isMistyped(trial) ||
      ((span.length > 1 || (isNear && isSubtotal)) &&
        !isMixed &&
        !lacks("tax") &&
        !lacks("discount")))
    ? "certain"
    : undefined;
}

/** False if there is an innocent way to read a column that does not add up. */
export function isBreach(
  grid: Grid,
  column: Column,
  equation: Equation,
  { span, fitting }: Trial,
  rates: readonly Decimal[],
): boolean {
  const { result, terms, expected } = equation;
  const [total, added] = [result.value, expected(printed)];
  const values = terms.flatMap(({ figure }) => figure?.value ?? []);
  const sumOfLeaves = (of: Column): Decimal =>
    sum(leavesOf(span).map((row) => entryAt(row, of).value));
  const units = new Set([result, ...terms].map(({ figure }) => figure?.unit).filter(Boolean));
  // "Price" heads a column of amounts too, when there is no other.
  const isAmount =
    isAddable(column) ||
    // No average is above every figure.
    (fitting > 0 &&
      distanceOf(total, added) < NEAR &&
      total.gt(Decimal.max(...values, 0)) &&
      !column.isPercent) ||
    (!column.isPercent &&
      grid.columns.filter((one) => !one.isPercent).length === 1 &&
      !says(column.heading, "running"));
  const isSlip =
    [
      total.times(10),
      total.div(10),
      ...values.flatMap((value) => [total.plus(value.times(0.9)), total.minus(value.times(9))]),
    ].some((one) => one.eq(added)) || showsSlip(equation);
  // An average, a highest or a closing figure lies among the others, where no sum of them can.
  const isAmong =
    !span[0]?.parts.length &&
    values.every((value) => value.gte(0)) &&
    total.lte(Decimal.max(...values)) &&
    added.gt(Decimal.max(...values));
  const isFarOff = fitting === 0 && total.abs().gt(added.abs().times(3));
  const alternatives = [
    sumOfLeaves(column),
    // A merged cell may have put the total under the wrong heading.
    ...grid.columns
      .filter((other) => !grid.rows[result.row]?.entries[other.index]?.figure)
      .map(sumOfLeaves),
    ...rates
      .flatMap((rate) =>
        [rate, rate.neg()].map((one) =>
          added.times(one.plus(100)).div(100).toDecimalPlaces(column.places),
        ),
      )
      .filter(() => fitting === 0),
  ];
  return (
    isAmount &&
    units.size <= 1 &&
    // "500 a month" under or among plain amounts is something else than they are.
    [...units].every(
      (unit = "") =>
        isOfKind(unit, "money", "percent", "period") ||
        unit === CLOCK_TIME ||
        [result, ...terms].some(
          ({ figure }) => figure?.isMoney && figure.unit === unit && !unit.includes(" "),
        ) ||
        terms.every(({ figure }) => !figure || figure.unit === unit),
    ) &&
    !terms.some(
      ({ kind, text }) => kind === "words" || (fitting === 0 && /^\p{Nd}\/\p{Nd}$/u.test(text)),
    ) &&
    !looksRoundedOff(total, added) &&
    !alternatives.some((one) => one.eq(total)) &&
    (isSlip || !(isAmong || isFarOff || isMultiple(total, added)))
  );
}
