import { Decimal } from "decimal.js";
import { groupBy } from "../../core/group-by.ts";
import { holds, isSum, isWithinDrift, type Equation } from "./equation.ts";

/** A table with this many exact sums was not rounded, so even a cent is an error. */
const EXACT_SUMS = 10;

/** A table's equations, each with as much room for rounding as the table as a whole shows that it needs. */
export function withRounding(strict: readonly Equation[], statesRounding: boolean): Equation[] {
  const sums = strict.filter(isSum);
  const drifting = sums.filter((one) => !holds(one) && isWithinDrift(one));
  // Rounding may be done down the columns and not along the rows, or the other way about.
  const byRule = groupBy(drifting, ({ rule }) => rule);
  const isRounded = ({ rule }: Equation): boolean =>
    (byRule.get(rule)?.length ?? 0) > (statesRounding ? 0 : 1);
  const isExact = sums.length - drifting.length >= EXACT_SUMS;
  return strict.map((one) => {
    const allowed = !isSum(one)
      ? undefined
      : isRounded(one) || (statesRounding && !isExact)
        ? one.mostDrift
        : isExact
          ? undefined
          : one.drift;
    return allowed ? { ...one, tolerance: Decimal.max(one.tolerance, allowed) } : one;
  });
}
