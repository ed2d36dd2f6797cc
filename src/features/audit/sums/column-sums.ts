import { Decimal } from "decimal.js";
import { isOfKind, sum } from "../../../core/document/tables/figure.ts";
import { isBlank } from "../../../core/document/tables/statement.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { holds, isWithinDrift, printed, type Equation } from "../equation.ts";
import { entryAt, type Column, type Entry, type Grid, type Row } from "../grid.ts";
import { isMultiple, reachedBySigns, sumWithoutParents } from "./alternative-sums.ts";
import { claimOf, isAdjustment, signOf, type Claim } from "./labels.ts";
import { leafCountOf, leavesOf, nodeOf, RowStack, type Node } from "./row-stack.ts";
import { signedSum } from "./signed-sum.ts";

export interface ColumnSums {
  readonly equations: readonly Equation[];
  /** The rows that are neither totals nor notes. */
  readonly items: readonly Row[];
  readonly totals: readonly Row[];
  /** Called totals, but what they total could not be told. */
  readonly unexplained: readonly Row[];
  /** Cells that kept a sum from being done. */
  readonly blocking: readonly Entry[];
}

/** One guess at which rows a total takes in. */
interface Trial {
  readonly span: readonly Node[];
  readonly sums: readonly {
    readonly column: Column;
    readonly equation: Equation;
    readonly fits: boolean;
  }[];
  readonly blocking: readonly Entry[];
  readonly fitting: number;
}

const MOST_ADJUSTMENTS = 6;
/** In more columns than this, subtotals show themselves, and a search for hidden ones finds only coincidences. */
const NARROW = 4;
/** A span that comes to this many times a total is far from it. */
const FAR = 4;

/**
 * Works out what each total is the total of. Rows go on a stack, and a total replaces those that it
 * takes in, which serves for subtotals, carried balances and an invoice's closing lines alike.
 * @param rates The percentages that the document mentions, any of which a total may include.
 */
export function columnSums(grid: Grid, rates: readonly Decimal[]): ColumnSums {
  const found = {
    equations: [] as Equation[],
    totals: [] as Row[],
    unexplained: [] as Row[],
    blocking: [] as Entry[],
  };
  const rows = grid.rows.filter(({ isNote }) => !isNote);
  const claims = rows.map(claimOf);
  const stack = new RowStack(grid);
  const isLegible = rows.every((row) =>
    grid.columns.every((column) => entryAt(row, column).kind !== "unreadable"),
  );
  const nextClaim = (after: number): number => {
    let at = after + 1;
    while (claims[at] === "item") at++;
    return at;
  };

  for (let at = 0, row; (row = rows[at]); at++) {
    const claim = claims[at] ?? "item";
    const total = row;
    const isWorthTrying =
      claim !== "item" || mayBeTotal(row, rows.slice(Math.max(at - 2, 0), at), grid);
    const below = (end: number): Node[] =>
      rows
        .slice(at + 1, end)
        .filter((one) => claimOf(one) === "item")
        .map((one) => nodeOf(one));
    // Some statements print a total above its parts.
    const ahead = claim === "item" || grid.table.mayContinue ? [] : [below(nextClaim(at))];
    if (ahead.length > 0 && at === 0) ahead.push(below(rows.length));
    const isSound = found.unexplained.length === 0 && !grid.table.mayContinue;
    const trials = [
      ...(isWorthTrying ? trialsOn(stack, grid, total, claim, { isSound, isLegible }) : []),
      ...ahead.filter((span) => span.length > 0).map((span) => trialOf(grid, total, span, claim)),
    ];
    const best = bestOf(
      trials.filter(
        (trial) => trial.fitting * 2 > trial.sums.length || !ahead.includes(trial.span as Node[]),
      ),
    );
    const standing = best && standingOf(best, row, claim, isSound);

    if (!best || !standing) {
      if (claim === "total" && stack.length > 0) found.unexplained.push(row);
      if (claim === "total") found.totals.push(row);
      stack.push(nodeOf(row));
      continue;
    }
    found.totals.push(row);
    found.blocking.push(...best.blocking);
    for (const { column, equation, fits } of best.sums) {
      const isMet = holds(equation) || isWithinDrift(equation);
      if (fits && !isMet) continue;
      const isCertain =
        standing === "certain" && (isMet || isBreach(grid, column, equation, best, rates));
      found.equations.push({ ...equation, isCertain });
    }
    if (ahead[0] === best.span) at += best.span.length;
    else if (!ahead.includes(best.span as Node[])) stack.drop(best.span.length);
    stack.push(nodeOf(row, best.span));
  }
  const totals = new Set(found.totals);
  return { ...found, items: rows.filter((row) => !totals.has(row)) };
}

/** A quick test that spares nearly every row the search: a total is as large as the two rows above it. */
function mayBeTotal(row: Row, above: readonly Row[], { columns }: Grid): boolean {
  const filled = columns.filter((column) => entryAt(row, column).figure && isAddable(column));
  const large = filled.filter((column) =>
    entryAt(row, column)
      .value.abs()
      .gte(sum(above.map((one) => entryAt(one, column).value)).abs()),
  );
  return large.length * 2 > filled.length;
}

/** Tries the spans at the top of the stack, but for those that could not be the best. */
function trialsOn(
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
  for (const start of stack.starts()) {
    const length = stack.length - start;
    if (length <= (claim === "item" ? 1 : 0)) continue;
    if (length > MOST_ADJUSTMENTS + 1 && !mayFit(start) && (mustFit || trials.some(isBetter)))
      continue;
    const trial = trialOf(grid, total, stack.span(start), claim);
    trials.push(trial);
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

function trialOf(grid: Grid, total: Row, span: readonly Node[], claim: Claim): Trial {
  const blocking: Entry[] = [];
  const isChain = Boolean(span[0]?.parts.length) && span.length <= MOST_ADJUSTMENTS + 1;
  const leaves = leafCountOf(span);
  const sums = grid.columns.flatMap((column) => {
    const result = entryAt(total, column);
    const entries = span.map(({ row }) => entryAt(row, column));
    const unread = [result, ...entries].filter(({ kind }) => kind === "unreadable");
    if (result.figure || result.kind === "unreadable") blocking.push(...unread);
    if (!result.figure || unread.length > 0 || !entries.some(({ figure }) => figure)) return [];
    const terms = span.map(({ row, parts }) => {
      const entry = entryAt(row, column);
      return { entry, sign: parts.length > 0 ? 1 : signOf(row, entry.value.gt(0), isChain) };
    });
    const equation: Equation = {
      ...signedSum(result, terms, column, leaves * weightOf(grid, column, total, span)),
      rule: "column-sum",
      isCertain: false,
    };
    const isFlexible = ({ row, parts }: Node): boolean =>
      parts.length === 0 && (isChain || isAdjustment(row) || isSparse(row, span));
    const valuesOf = (nodes: readonly Node[]): Decimal[] =>
      nodes.map(({ row }) => entryAt(row, column).value);
    const hidesSubtotals = (values: Decimal[]): boolean =>
      grid.columns.length <= NARROW &&
      values.length > 2 &&
      [1, 2].some((least) => sumWithoutParents(values, least).eq(result.value));
    const fits =
      holds(equation) ||
      isWithinDrift(equation) ||
      (claim !== "item" && [valuesOf(span), valuesOf(span).reverse()].some(hidesSubtotals)) ||
      (claim !== "item" &&
        reachedBySigns(
          result.value,
          sum(valuesOf(span.filter((node) => !isFlexible(node)))),
          valuesOf(span.filter(isFlexible)),
          Decimal.max(equation.tolerance, equation.drift ?? 0),
        ));
    return { column, equation, fits };
  });
  const fitting = sums.filter(
    ({ fits, equation }) => fits && !equation.result.value.isZero(),
  ).length;
  return { span, sums, blocking, fitting };
}

/** A stray line, such as a page's footer, fills few of the cells that the other rows fill. */
function isSparse(row: Row, span: readonly Node[]): boolean {
  const filled = ({ entries }: Row): number => entries.filter((entry) => !isBlank(entry)).length;
  const usual = span[Math.floor(span.length / 2)]?.row ?? row;
  return row.label === "" || filled(row) * 2 <= filled(usual);
}

/** How far its sums are from the printed totals, from 0 to 1. */
const missOf = ({ sums }: Trial): number =>
  sums.reduce((all, { equation: { result, expected } }) => {
    const [one, other] = [result.value.toNumber(), expected(printed).toNumber()];
    return all + Math.abs(one - other) / (Math.abs(one) + Math.abs(other) || 1);
  }, 0) / sums.length || Number(sums.length === 0);

/** The guess that fits the most columns, and then the one that comes closest. */
function bestOf(trials: readonly Trial[]): Trial | undefined {
  // Where a cell cannot be read, a shorter span that avoids it proves nothing by failing.
  const blocked = trials.findLast(({ blocking }) => blocking.length > 0);
  const [best] = trials.toSorted((a, b) => b.fitting - a.fitting || missOf(a) - missOf(b));
  return best?.fitting === 0 && blocked ? blocked : best;
}

/** Whether a row is a total at all, and whether a column that does not fit it is in error. */
function standingOf(
  { span, sums, fitting, blocking }: Trial,
  row: Row,
  claim: Claim,
  isSound: boolean,
): "certain" | "doubtful" | undefined {
  const failing = sums.filter(({ fits, column }) => !fits && isAddable(column)).length;
  if (claim === "item") {
    // Among instalments of 10, 20, 20 and 50 per cent, the last is no total. With odd amounts it would be.
    const isUncanny = sums.some(
      ({ equation }) =>
        holds(equation) &&
        equation.result.value.sd() > 3 &&
        equation.terms.filter(({ value }) => !value.isZero()).length > 1,
    );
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
    return claim === "total" || fitting > 1 ? "certain" : "doubtful";
  }
  if (claim === "perhaps" || (claim === "due" && !isChain)) return undefined;
  if (blocking.length > 0) return "doubtful";
  const lacks = (cue: "tax" | "discount"): boolean =>
    says(row.label, cue) &&
    !says(row.label, "excluding") &&
    !span.some((node) => says(node.row.label, cue));
  const isMixed = span.some(
    ({ row: { label }, parts }) =>
      parts.length === 0 &&
      label.length < 25 &&
      says(label, "count", "rate", "percent", "area", "identifier", "previous") &&
      !says(label, "tax") &&
      !/\p{Nd}/u.test(label),
  );
  return isSound &&
    failing <= 3 &&
    span.length > 1 &&
    !isMixed &&
    !lacks("tax") &&
    !lacks("discount")
    ? "certain"
    : undefined;
}

export const isAddable = ({ heading, isPercent }: Column): boolean =>
  !says(heading, "running") &&
  (isPercent
    ? !says(heading, "tax", "discount", "level", "rate")
    : !says(heading, "rate") || says(heading, "total"));

/** False if there is an innocent way to read a column that does not add up. */
function isBreach(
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
    (!column.isPercent &&
      grid.columns.filter((one) => !one.isPercent).length === 1 &&
      !says(column.heading, "running"));
  const isSlip = [
    total.times(10),
    total.div(10),
    ...values.flatMap((value) => [total.plus(value.times(0.9)), total.minus(value.times(9))]),
  ].some((one) => one.eq(added));
  // An average, a highest or a closing figure lies among the others, where no sum of them can.
  const isAmong =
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
        isOfKind(unit, "money", "percent") ||
        terms.every(({ figure }) => !figure || figure.unit === unit),
    ) &&
    !terms.some(
      ({ kind, text }) => kind === "words" || (fitting === 0 && /^\p{Nd}\/\p{Nd}$/u.test(text)),
    ) &&
    !alternatives.some((one) => one.eq(total)) &&
    (isSlip || !(isAmong || isFarOff || isMultiple(total, added)))
  );
}
