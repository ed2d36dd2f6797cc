import { sum } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { holds, printed, type Equation } from "../equation.ts";

import { entryAt, type Column, type Grid, type Row } from "../grid/grid.ts";

import { claimOf } from "./labels.ts";
import { openings } from "./openings.ts";
import { signedSum, type Addend } from "./signed-sum.ts";

export interface Balances {
  /** The columns that run on from row to row. */
  readonly columns: readonly Column[];
  readonly equations: readonly Equation[];
}

/** From one printed balance to the next. */
interface Step {
  readonly from?: Row;
  readonly rows: readonly Row[];
  readonly to: Row;
}

/** The sign with which each of some columns moves a balance. */
type Movement = readonly (readonly [Column, number])[];

interface Ledger {
  readonly steps: readonly Step[];
  readonly movement: Movement;
  readonly hits: number;
  readonly misses: number;
  readonly gap: number;
}

const [MOST_MOVERS, SAMPLE, LEAST_HITS, WIDEST] = [5, 40, 3, 10];
const CLOSE = 0.004;

/** Finds the columns in which each figure is the one before, with its row's amounts added and taken off. */
export function balances(grid: Grid): Balances {
  const rows = grid.rows.filter(({ isNote }) => !isNote);
  const running = grid.columns.flatMap((column) => {
    const ledger =
      isRunning(column) || grid.columns.length <= WIDEST ? ledgerOf(column, rows, grid) : undefined;
    return ledger ? { column, equations: equationsOf(column, ledger, rows) } : [];
  });
  return {
    columns: running.map(({ column }) => column),
    equations: [...running.flatMap(({ equations }) => equations), ...openings(rows, grid)],
  };
}

const isRunning = ({ heading }: Column): boolean => says(heading, "balance", "running");

/** A total's row moves nothing. An opening balance is called a total too, but comes first. */
function stepsOf(column: Column, rows: readonly Row[]): Step[] {
  const steps: Step[] = [];
  let pending: Row[] = [];
  for (const row of rows) {
    const [from, { kind, value }] = [steps.at(-1)?.to, entryAt(row, column)];
    const isRestated = from !== undefined && value.eq(entryAt(from, column).value);
    if (from && (claimOf(row) === "total" || (claimOf(row) !== "item" && isRestated))) continue;
    pending.push(row);
    if (kind === "blank" || kind === "words") continue;
    steps.push({ from, rows: pending, to: row });
    pending = [];
  }
  return steps;
}

function ledgerOf(column: Column, rows: readonly Row[], { columns }: Grid): Ledger | undefined {
  const movers = columns
    .filter((one) => one !== column && one.isPercent === column.isPercent && !isRunning(one))
    .sort((a, b) => Math.abs(a.index - column.index) - Math.abs(b.index - column.index))
    .slice(0, MOST_MOVERS);
  const movements = movers
    .reduce<Movement[]>(
      (all, mover) =>
        all.flatMap((one): Movement[] => [one, [...one, [mover, 1]], [...one, [mover, -1]]]),
      [[]],
    )
    .slice(1);
  const bestOf = (ledgers: Ledger[]): Ledger | undefined =>
    ledgers.sort(
      (a, b) => b.hits - a.hits || a.gap - b.gap || a.movement.length - b.movement.length,
    )[0];
  // Some statements put the newest line first.
  const orders = [rows, rows.toReversed()].map((inOrder) => stepsOf(column, inOrder));
  const best = bestOf(orders.flatMap((steps) => scored(column, steps, movers, movements, true)));
  if (
    !best ||
    best.hits <
      (isRunning(column) ? Math.max(best.misses, 1) : Math.max(LEAST_HITS, best.misses * 3))
  )
    return undefined;
  // What each tenant owes is a balance too, and owes nothing to the row above.
  const alone = bestOf(scored(column, best.steps, movers, movements, false));
  return best.hits > (alone?.hits ?? 0) ? best : undefined;
}

/** In floats, which only choose among movements. */
function scored(
  column: Column,
  steps: readonly Step[],
  movers: readonly Column[],
  movements: readonly Movement[],
  isCarried: boolean,
): Ledger[] {
  const numberAt = (row: Row, of: Column): number => entryAt(row, of).value.toNumber();
  const sample = steps.slice(1, SAMPLE).map(({ from, rows, to }) => ({
    change: numberAt(to, column) - (isCarried && from ? numberAt(from, column) : 0),
    amounts: new Map(
      movers.map((one) => [one, rows.reduce((all, row) => all + numberAt(row, one), 0)]),
    ),
  }));
  // A lone column of amounts with no minus leaves their signs to the words.
  const isSignless =
    movers.length === 1 &&
    sample.every(({ amounts }) => [...amounts.values()].every((one) => one >= 0));
  return movements.map((movement) => {
    let [hits, misses, gap, last] = [0, 0, 0, 0];
    for (const { change, amounts } of sample) {
      const moved = movement.reduce((all, [one, sign]) => all + sign * (amounts.get(one) ?? 0), 0);
      const isFilled = movement.some(([one]) => amounts.get(one) !== 0);
      const off = isSignless && change * moved < 0 ? change + moved : change - moved;
      // One wrong balance upsets two steps, by opposite amounts.
      const isHit = Math.abs(off) < CLOSE || Math.abs(off + last) < CLOSE;
      [hits, misses] = [hits + Number(isHit && isFilled), misses + Number(!isHit)];
      [gap, last] = [gap + (Math.abs(off) < CLOSE ? 0 : Math.abs(off)), isHit ? 0 : off];
    }
    return {
      steps,
      movement: isSignless ? movement.map(([one]) => [one, 0]) : movement,
      hits,
      misses,
      gap: Math.round(gap * 100),
    };
  });
}

function equationsOf(column: Column, { steps, movement }: Ledger, all: readonly Row[]): Equation[] {
  const moved = steps.flatMap(({ from, rows, to }): Equation | [] => {
    const [result, before] = [entryAt(to, column), from && entryAt(from, column)];
    const rises = result.value.gte(before?.value ?? 0);
    const amounts = rows.flatMap((row) =>
      movement.map(([mover, sign]): Addend => {
        const entry = entryAt(row, mover);
        return { entry, sign: sign || (rises === entry.value.gte(0) ? 1 : -1) };
      }),
    );
    const terms = [
      ...(before ? [{ entry: before, sign: 1 }] : []),
      ...amounts.filter(({ entry }) => entry.kind !== "blank"),
    ];
    if (
      terms.length === 0 ||
      [result, ...terms.map(({ entry }) => entry)].some(({ kind }) => kind === "unreadable")
    )
      return [];
    const equation: Equation = {
      ...signedSum(result, terms, column),
      rule: "balance",
      isCertain: true,
    };
    if (holds(equation)) return equation;
    // A credit limit or a minimum payment may be printed under the balances.
    const isAside = terms.length === 1 && claimOf(to) !== "due" && !says(to.label, "balance");
    // A balance may be printed with no sign, and the first may start from one that is not shown.
    const isUnsigned = equation.expected(printed).isNegative() && result.value.gt(0);
    const wasUnsigned =
      before && equation.expected(printed).minus(before.value.times(2)).abs().eq(result.value);
    return {
      ...equation,
      isCertain: before !== undefined && !isUnsigned && !wasUnsigned && !isAside,
      isHint: !before,
    };
  });
  const inSteps = new Set(steps.map(({ to }) => to));
  const added = sum(steps.map(({ to }) => entryAt(to, column).value));
  let last: Row | undefined;
  const restated = all.flatMap((row): Equation | [] => {
    if (inSteps.has(row)) last = row;
    const result = entryAt(row, column);
    if (inSteps.has(row) || !last || !result.figure) return [];
    const terms = [{ entry: entryAt(last, column), sign: 1 }];
    const equation: Equation = {
      ...signedSum(result, terms, column),
      rule: "carried",
      isCertain: true,
    };
    // A spreadsheet's row of totals adds up every column, the balances too.
    if (steps.at(-1)?.to === last && result.value.eq(added))
      return { ...equation, expected: () => added, terms: [] };
    return {
      ...equation,
      isCertain: isRunning(column) && (holds(equation) || steps.at(-1)?.to === last),
    };
  });
  return [...moved, ...restated];
}
