import type { Decimal } from "decimal.js";
import { sum, ZERO } from "../../../core/document/tables/figure.ts";

// Innocent reasons why a total differs from the plain sum of the rows above it.

export const MOST_FLEXIBLE = 7;
const MOST_CHILDREN = 12;

/** True if adding, subtracting or leaving out each of `flexible` brings `fixed` to `total`. */
export function reachedBySigns(
  total: Decimal,
  fixed: Decimal,
  flexible: readonly Decimal[],
  slack: Decimal,
): boolean {
  const rest = fixed.plus(sum(flexible.slice(0, -MOST_FLEXIBLE)));
  return flexible
    .slice(-MOST_FLEXIBLE)
    .reduce(
      (sums, value) => sums.flatMap((one) => [one, one.plus(value), one.minus(value)]),
      [rest],
    )
    .some((one) => one.abs().minus(total.abs()).abs().lte(slack));
}

/** The sum without the rows that total those after them, as "Phase 1" totals its tasks. */
export function sumWithoutParents(values: readonly Decimal[], leastChildren: number): Decimal {
  let total = ZERO;
  for (let at = 0; at < values.length; at++) {
    const value = values[at] ?? ZERO;
    let children = ZERO;
    const last = values
      .slice(at + 1, at + 1 + MOST_CHILDREN)
      .findIndex((child) => (children = children.plus(child)).eq(value));
    total = total.plus(value);
    if (last + 1 >= leastChildren) at += last + 1;
  }
  return total;
}

/** True for a total of several periods, or of all the rows counted twice. */
export function isMultiple(total: Decimal, added: Decimal): boolean {
  const ratio = total.abs().gt(added.abs()) ? total.div(added) : added.div(total);
  // A factor of ten is a slipped zero.
  return ratio.isInteger() && ratio.lte(366) && !ratio.eq(10) && !ratio.eq(100);
}
