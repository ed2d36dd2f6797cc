import type { Decimal } from "decimal.js";
import { sum } from "../../../core/document/tables/figure.ts";
import { holds, isWithinDrift, type Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import { entryAt, type Grid, type Row } from "../grid/grid.ts";
import { isAddable } from "./addable.ts";
import { claimOf } from "./labels.ts";
import { parentsIn } from "./parents.ts";
import { nodeOf, RowStack, type Node } from "./row-stack.ts";
import { isBreach, standingOf } from "./standing.ts";
import { bestOf, trialOf, trialsOn } from "./trials.ts";

export interface ColumnSums {
  readonly equations: readonly Equation[];
  /** The rows that are neither totals nor notes. */
  readonly items: readonly Row[];
  readonly totals: readonly Row[];
  /** Cells that kept a sum from being done. */
  readonly blocking: readonly Entry[];
}

/**
 * Works out what each total is the total of. Rows go on a stack, and a total replaces those that it
 * takes in, which serves for subtotals, carried balances and an invoice's closing lines alike.
 * @param rates The percentages that the document mentions, any of which a total may include.
 */
export function columnSums(grid: Grid, rates: readonly Decimal[]): ColumnSums {
  const found = {
    equations: [] as Equation[],
    totals: [] as Row[],
    blocking: [] as Entry[],
  };
  const rows = grid.rows.filter(({ isNote }) => !isNote);
  const parents = parentsIn(rows, grid);
  const claims = rows.map((row) => (parents.has(row) ? "total" : claimOf(row)));
  const stack = new RowStack(grid);
  const isLegible = rows.every((row) =>
    grid.columns.every((column) => entryAt(row, column).kind !== "unreadable"),
  );
  // Under a total that could not be explained, no later one can be trusted to be wrong.
  let isSound = !grid.table.mayContinue;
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
    const trials = [
      ...(isWorthTrying ? trialsOn(stack, grid, total, claim, { isSound, isLegible }) : []),
      ...ahead.filter((span) => span.length > 0).map((span) => trialOf(grid, total, span, claim)),
    ];
    const children = parents.get(row)?.map((one) => nodeOf(one));
    if (children) ahead.unshift(children);
    const best = children
      ? trialOf(grid, total, children, claim)
      : bestOf(
          trials.filter(
            (trial) =>
              trial.fitting * 2 > trial.sums.length || !ahead.includes(trial.span as Node[]),
          ),
        );
    const standing = best && standingOf(grid, best, row, claim, isSound);

    if (!best || !standing) {
      if (claim === "total" && stack.length > 0) isSound = false;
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
      found.equations.push({
        ...equation,
        isCertain,
        isHint: !isMet && !isCertain && !isAddable(column),
      });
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
