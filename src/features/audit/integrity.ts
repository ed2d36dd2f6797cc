import type { Decimal } from "decimal.js";
import type { Cell } from "../../core/document/tables/statement.ts";
import { groupBy } from "../../core/group-by.ts";
import {
  entriesOf,
  fits,
  holds,
  isSum,
  residual,
  type Equation,
  type ValueOf,
} from "./equation.ts";
import { allege, type Allegation, type CellName } from "./finding.ts";
import type { Entry } from "./grid/entries.ts";
import type { Grid } from "./grid/grid.ts";
import { locate } from "./locate.ts";

export interface Integrity {
  readonly allegations: readonly Allegation[];
  /** The figures with each located error put right, so that no rule reports it again. */
  readonly valueOf: ValueOf;
  /** The equations that hold, or whose failure a finding accounts for. */
  readonly settled: readonly Equation[];
  /** Failing equations that allege nothing. */
  readonly unsettled: readonly Equation[];
  /** Cells in a sum that comes out right, which shows that they were read rightly. */
  readonly vouched: readonly Entry[];
}

/** How many figures one slip may have been carried into. */
const MOST_CARRIED = 40;

export const nameOf = ({ rows, headings }: Grid, { row, column }: Entry): CellName => ({
  row: rows[row]?.name ?? "",
  column: headings[column] ?? "",
});

const restsOn = (equation: Equation): Cell[] => [
  ...entriesOf(equation),
  ...(equation.sources ?? []),
];

/** Turns the equations that fail into as few allegations as explain them. */
export function integrityOf(grids: readonly Grid[], equations: readonly Equation[]): Integrity {
  const placesOf = ({ table, column, figure }: Entry): number =>
    Math.max(
      grids[table]?.columns.find(({ index }) => index === column)?.places ?? 0,
      figure?.places ?? 0,
    );
  const placeOf = (entry: Entry): CellName => {
    const grid = grids[entry.table];
    return grid ? nameOf(grid, entry) : { row: "", column: "" };
  };
  const { located, valueOf } = locate(equations, placesOf);
  const cells = located.map(({ entry, expected, mends }) =>
    allege({
      rule:
        mends.find((one) => one.result === entry && one.isCertain && !one.rule.endsWith("-sum"))
          ?.rule ?? "cell",
      code: "cell",
      place: placeOf(entry),
      isLocated: true,
      printed: entry.value,
      expected,
      places: placesOf(entry),
      marked: [entry],
      restsOn: mends.flatMap(restsOn),
    }),
  );

  const failing = new Set(equations.filter((one) => !fits(one, valueOf)));
  const computed = new Set(
    equations.filter((one) => !failing.has(one) && !one.isHint).map(({ result }) => result),
  );
  const uses = groupBy(
    failing.size === 0
      ? []
      : equations.flatMap((equation) => entriesOf(equation).map((entry) => ({ entry, equation }))),
    ({ entry }) => entry,
  );
  const usesOf = (entry: Entry): Equation[] =>
    uses.get(entry)?.map(({ equation }) => equation) ?? [];
  const alleged: Allegation[] = [];
  const inOrder = [...failing]
    .filter(({ isCertain }) => isCertain)
    .sort(
      ({ result: a }, { result: b }) => a.table - b.table || a.row - b.row || a.column - b.column,
    );
  for (const equation of inOrder) {
    if (!failing.has(equation)) continue;
    const { rule, result, working, terms } = equation;
    const expected = valueOf(result).minus(residual(equation, valueOf));
    const { mended, changed } = carriedOn(result, expected, valueOf, (entry) =>
      usesOf(entry).filter((one) => !failing.has(one)),
    );
    for (const other of changed.flatMap(usesOf))
      if (other.result === result || fits(other, mended)) failing.delete(other);
    // Where a quantity or a rate is wrong, every figure that is worked out from the two is off.
    for (const other of terms.length > 1 && !isSum(equation)
      ? terms.slice(0, 1).flatMap(usesOf)
      : [])
      if (terms.slice(0, 2).every((term) => other.terms.includes(term))) failing.delete(other);
    alleged.push(
      allege({
        rule,
        working,
        place: placeOf(result),
        // A total is itself to blame if each of its parts was worked out rightly.
        isLocated:
          !rule.endsWith("-sum") || terms.every((term) => computed.has(term) || !term.figure),
        printed: result.value,
        expected,
        places: placesOf(result),
        marked: [result],
        restsOn: restsOn(equation),
      }),
    );
  }
  return {
    allegations: [...cells, ...alleged],
    valueOf,
    settled: equations.filter((one) => !failing.has(one) && !one.isHint),
    unsettled: [...failing].filter(({ isHint }) => !isHint),
    vouched: equations
      .filter((one) => isSum(one) && !one.isHint && one.terms.length > 1 && holds(one))
      .flatMap(entriesOf),
  };
}

/** The figures with one put right, and with it those that were rightly worked out from the wrong one. */
function carriedOn(
  wrong: Entry,
  right: Decimal,
  valueOf: ValueOf,
  holdingWith: (entry: Entry) => Equation[],
): { mended: ValueOf; changed: Entry[] } {
  const values = new Map([[wrong, right]]);
  const mended = (entry: Entry): Decimal => values.get(entry) ?? valueOf(entry);
  const queue = [wrong];
  for (let at = 0, entry; at < MOST_CARRIED && (entry = queue[at]); at++)
    for (const { result, expected, isHint } of holdingWith(entry)) {
      if (result === wrong || result === entry || isHint) continue;
      const value = valueOf(result).plus(expected(mended)).minus(expected(valueOf));
      if (!value.eq(mended(result))) queue.push(result);
      values.set(result, value);
    }
  return { mended, changed: [...values.keys()] };
}
