import { Decimal } from "decimal.js";
import type { Cell } from "../../core/document/tables/statement.ts";
import { groupBy } from "../../core/group-by.ts";
import {
  entriesOf,
  fits,
  holds,
  isSum,
  isWithinDrift,
  residual,
  type Equation,
  type ValueOf,
} from "./equation.ts";
import { allege, type Allegation, type CellName } from "./finding.ts";
import type { Entry, Grid } from "./grid.ts";
import { locate } from "./locate.ts";

export interface Integrity {
  readonly allegations: readonly Allegation[];
  /** The figures with each located error put right, so that no rule reports it again. */
  readonly valueOf: ValueOf;
  /** Failing equations that allege nothing. */
  readonly unsettled: readonly Equation[];
  /** Cells in a sum that comes out right, which shows that they were read rightly. */
  readonly vouched: readonly Entry[];
  readonly isRounded: boolean;
}

/** A table with this many exact sums was not rounded, so even a cent is an error. */
const EXACT_SUMS = 10;

export const nameOf = ({ rows, headings }: Grid, { row, column }: Entry): CellName => ({
  row: rows[row]?.name ?? "",
  column: headings[column] ?? "",
});

const restsOn = (equation: Equation): Cell[] => [
  ...entriesOf(equation),
  ...(equation.sources ?? []),
];

/** Turns the equations that fail into as few allegations as explain them. */
export function integrityOf(
  grid: Grid,
  strict: readonly Equation[],
  statesRounding: boolean,
): Integrity {
  const sums = strict.filter(isSum);
  const drifting = sums.filter((one) => !holds(one) && isWithinDrift(one));
  // Rounding may be done down the columns and not along the rows, or the other way about.
  const byRule = groupBy(drifting, ({ rule }) => rule);
  const isRounded = ({ rule }: Equation): boolean =>
    (byRule.get(rule)?.length ?? 0) > (statesRounding ? 0 : 1);
  const isExact = sums.length - drifting.length >= EXACT_SUMS;
  const equations = strict.map((one) => {
    const allowed = !isSum(one)
      ? undefined
      : isRounded(one) || (statesRounding && !isExact)
        ? one.mostDrift
        : isExact
          ? undefined
          : one.drift;
    return allowed ? { ...one, tolerance: Decimal.max(one.tolerance, allowed) } : one;
  });

  const { located, valueOf } = locate(grid, equations);
  const failing = equations.filter((one) => !fits(one, valueOf));
  const placesOf = ({ column }: Entry): number =>
    grid.columns.find(({ index }) => index === column)?.places ?? 0;

  const cells = located.map(({ entry, expected, mends }) =>
    allege({
      rule:
        mends.find((one) => one.result === entry && one.isCertain && !one.rule.endsWith("-sum"))
          ?.rule ?? "cell",
      code: "cell",
      place: nameOf(grid, entry),
      isLocated: true,
      printed: entry.value,
      expected,
      places: placesOf(entry),
      marked: [entry],
      restsOn: mends.flatMap(restsOn),
    }),
  );
  const alleged = new Map<Entry, Allegation>();
  for (const equation of failing.filter(({ isCertain }) => isCertain)) {
    const { rule, result, working } = equation;
    if (!alleged.has(result))
      alleged.set(
        result,
        allege({
          rule,
          working,
          place: nameOf(grid, result),
          isLocated: !rule.endsWith("-sum"),
          printed: result.value,
          expected: result.value.minus(residual(equation, valueOf)),
          places: placesOf(result),
          marked: [result],
          restsOn: restsOn(equation),
        }),
      );
  }
  return {
    allegations: [...cells, ...alleged.values()],
    valueOf,
    unsettled: failing.filter(({ isCertain }) => !isCertain),
    vouched: equations
      .filter((one) => isSum(one) && one.terms.length > 1 && holds(one))
      .flatMap(entriesOf),
    isRounded: drifting.some((one) => !holds(one, valueOf)),
  };
}
