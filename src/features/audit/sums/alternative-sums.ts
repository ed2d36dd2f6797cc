import type { Decimal } from "decimal.js";
import { ZERO } from "../../../core/document/tables/figure.ts";

// Innocent reasons why a total differs from the plain sum of the rows above it.

const MOST_CHILDREN = 12;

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
