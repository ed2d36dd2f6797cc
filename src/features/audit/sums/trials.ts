import { Decimal } from "decimal.js";
import { says } from "../../../core/language/audit/cues.ts";
import { isBlank } from "../../../core/document/tables/statement.ts";
import { holds, isWithinDrift, printed, type Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import { entryAt, type Column, type Grid, type Row } from "../grid/grid.ts";
import { showsSlip } from "../slips.ts";
import { sumWithoutParents } from "./alternative-sums.ts";
import { isAside, termOf, type Claim } from "./labels.ts";
import { leafCountOf, type Node, type RowStack } from "./row-stack.ts";
import { isQuantity } from "./shapes.ts";
import { signedSum } from "./signed-sum.ts";
import { signedFor, type Term } from "./signs.ts";

/** One guess at which rows a total takes in. */
export interface Trial {
  readonly span: readonly Node[];
  readonly sums: readonly {
    readonly column: Column;
    readonly equation: Equation;
    readonly fits: boolean;
  }[];
  readonly blocking: readonly Entry[];
  readonly fitting: number;
  /** It leaves items above it in no total. */
  readonly strands?: boolean;
}

const MOST_ADJUSTMENTS = 6;
/** In more columns than this, subtotals show themselves, and a search for hidden ones finds only coincidences. */
const NARROW = 4;
/** A span that comes to this many times a total is far from it. */
const FAR = 4;
const NEAR_TAIL = 0.03;

/** Tries the spans at the top of the stack, but for those that could not be the best. */
export function trialsOn(
  stack: RowStack,
  grid: Grid,
  total: Row,
  claim: Claim,
  { isSound, isLegible }: { readonly isSound: boolean; readonly isLegible: boolean },
): Trial[] {
  const printedIn = grid.columns.filter((column) => entryAt(total, column).figure);
  const filled = printedIn.filter((column) => !entryAt(total, column).value.isZero());
  const mayFit = (start: number): boolean =>
    filled.some((column) => {
      const { sum: added, least, slack } = stack.bounds(start, column);
      const value = entryAt(total, column).value.toNumber();
      const roundings =
        stack.leafCount(start) * weightOf(grid, column, total, stack.span(start, 2));
      const gap = claim === "item" ? Math.abs(added - value) : least - FAR * Math.abs(value);
      return gap <= slack(roundings);
    });
  // Such a row is taken for a total only where some column fits.
  const mustFit = claim === "item" || claim === "perhaps" || (!isSound && isLegible);
  const leastMiss = (((FAR - 1) / (FAR + 1)) * filled.length) / printedIn.length;
  const isBetter = (trial: Trial): boolean =>
    trial.fitting > 0 || (trial.sums.length > 0 && missOf(trial) < leastMiss && isLegible);

  const trials: Trial[] = [];
  // "Total deductions" takes in the last few lines, wherever they start.
  const starts = stack.starts();
  const tails = Array.from({ length: MOST_ADJUSTMENTS }, (_, at) => stack.length - at - 2).filter(
    (start) => (claim === "perhaps" || claim === "due") && start > 0 && !starts.includes(start),
  );
  for (const start of [...starts, ...tails]) {
    const length = stack.length - start;
    if (length <= (claim === "item" ? 1 : 0)) continue;
    if (length > MOST_ADJUSTMENTS + 1 && !mayFit(start) && (mustFit || trials.some(isBetter)))
      continue;
    const trial = trialOf(grid, total, stack.span(start), claim);
    if (
      tails.includes(start) &&
      trial.fitting === 0 &&
      missOf(trial) > NEAR_TAIL &&
      !isMistyped(trial)
    )
      continue;
    trials.push({ ...trial, strands: stack.strands(start) });
    if (trial.fitting > 0 && trial.fitting === filled.length && missOf(trial) === 0) break;
  }
  return trials;
}

/** True if a figure is the sum of those just before it in its row. */
function addsAcross(row: Row, column: Column, { columns }: Grid): boolean {
  let rest = entryAt(row, column).value;
  const before = columns.slice(0, columns.indexOf(column)).map((one) => entryAt(row, one));
  return before
    .filter(({ value }) => !value.isZero())
    .reverse()
    .some(({ value }, at) => (rest = rest.minus(value)).isZero() && at > 0);
}

/** A column of row totals carries the rounding of every cell. Its heading may not say what it is, or be lost from a scan. */
function weightOf(grid: Grid, column: Column, total: Row, span: readonly Node[]): number {
  const isOfTotals =
    says(column.heading, "total") ||
    [total, ...span.slice(0, 2).map(({ row }) => row)].some((row) => addsAcross(row, column, grid));
  return isOfTotals ? Math.ceil(Math.sqrt(grid.columns.length)) : 1;
}

export function trialOf(grid: Grid, total: Row, span: readonly Node[], claim: Claim): Trial {
  const blocking: Entry[] = [];
  const [first] = span;
  const isChain =
    first !== undefined &&
    (first.parts.length > 0 || says(first.row.label, "subtotal", "total")) &&
    span.length <= MOST_ADJUSTMENTS + 1;
  const isOfDeductions =
    !isChain &&
    claim === "perhaps" &&
    says(total.label, "deduction", "discount") &&
    !says(total.label, "including", "excluding", "due");
  const leaves = leafCountOf(span);
  const sums = grid.columns.flatMap((column) => {
    const result = entryAt(total, column);
    const entries = span.map(({ row }) => entryAt(row, column));
    const unread = [result, ...entries].filter(({ kind }) => kind === "unreadable");
    if (result.figure || result.kind === "unreadable") blocking.push(...unread);
    if (!result.figure || unread.length > 0 || !entries.some(({ figure }) => figure)) return [];
    const terms = span.map(({ row, parts }, at): Term =>
      isOfDeductions
        ? { entry: entryAt(row, column), sign: 1, others: [] }
        : termOf(row, entryAt(row, column), {
            isTotal: parts.length > 0 || (isChain && at === 0),
            followsTotal: isChain && at > 0 && !isPriced(row, grid),
            isStray: isStray(row, column),
          }),
    );
    const roundings = leaves * weightOf(grid, column, total, span);
    const plain = signedSum(result, terms, column, roundings);
    const slack = Decimal.max(plain.tolerance, plain.drift ?? 0);
    const isPlain =
      claim === "item" || result.value.minus(plain.expected(printed)).abs().lte(slack);
    const signed = isPlain ? terms : signedFor(result.value, terms, slack);
    // A net total and its tax may stand between the items and a total that has the tax in it already.
    const isBreakdown = (at: number): boolean =>
      signed[at - 1]?.sign === 0 && says(span[at - 1]?.row.label ?? "", "total", "subtotal");
    const equation: Equation = {
      ...(isPlain ? plain : signedSum(result, signed, column, roundings)),
      rule: "column-sum",
      isCertain: false,
      leftOut: span.flatMap(({ row }, at) =>
        signed[at]?.sign === 0 && !isAside(row) && !isBreakdown(at) ? entryAt(row, column) : [],
      ),
    };
    const values = entries.map(({ value }) => value);
    const hidesSubtotals = (inOrder: Decimal[]): boolean =>
      grid.columns.length <= NARROW &&
      values.length > 2 &&
      [1, 2].some((least) => sumWithoutParents(inOrder, least).eq(result.value));
    const fits =
      holds(equation) ||
      isWithinDrift(equation) ||
      (claim !== "item" && [values, values.toReversed()].some(hidesSubtotals));
    return { column, equation, fits };
  });
  const fitting = sums.filter(
    ({ fits, equation }) => fits && !equation.result.value.isZero(),
  ).length;
  return { span, sums, blocking, fitting };
}

/** It has a quantity and a rate, and so is an item wherever it stands. */
const isPriced = (row: Row, { columns }: Grid): boolean =>
  columns.some((column) => isQuantity(column) && entryAt(row, column).figure) &&
  !says(row.label, "total", "deduction", "tax");

/** A page's footer and the like have no words, or no figure that is written like the others. */
function isStray(row: Row, column: Column): boolean {
  const isShort = row.entries.filter((entry) => !isBlank(entry)).length <= 2;
  return row.label === "" || (isShort && entryAt(row, column).figure?.places !== column.places);
}

/** How far its sums are from the printed totals, from 0 to 1. */
export const missOf = ({ sums }: Trial): number =>
  sums.reduce((all, { equation: { result, expected } }) => {
    const [one, other] = [result.value.toNumber(), expected(printed).toNumber()];
    return all + Math.abs(one - other) / (Math.abs(one) + Math.abs(other) || 1);
  }, 0) / sums.length || Number(sums.length === 0);

export const isMistyped = ({ sums }: Trial): boolean =>
  sums.some(({ equation }) => showsSlip(equation));

/** The rest of a description looks like a section's heading, so a span that starts there must be much nearer. */
const STRANDING = 4;

/** The guess that fits the most columns, and then the one that comes closest. */
export function bestOf(trials: readonly Trial[]): Trial | undefined {
  // Where a cell cannot be read, a shorter span that avoids it proves nothing by failing.
  const blocked = trials.findLast(({ blocking }) => blocking.length > 0);
  const costOf = (trial: Trial): number =>
    missOf(trial) * (trial.strands ? STRANDING : 1) -
    Number(trial.fitting === 0 && isMistyped(trial));
  const [best] = trials.toSorted((a, b) => b.fitting - a.fitting || costOf(a) - costOf(b));
  return best?.fitting === 0 && blocked ? blocked : best;
}
