import { disagrees, type Quantity } from "../../core/contract/values/quantities.ts";
import { MEASURES } from "../../core/contract/values/units.ts";
import type { Fault } from "./finding.ts";

/** Three thirds may be written as 33% each. */
const ROUNDING = 1;

/** In the base unit of its currency. */
export const totalOf = (parts: readonly { amount: Quantity; times: number }[]): number =>
  Number(
    parts
      .reduce(
        (sum, { amount: { unit, readings }, times }) =>
          sum + (readings[0] ?? 0) * times * (unit ? MEASURES[unit].size : 1),
        0,
      )
      .toFixed(3),
  );

/** Figures that come to far less than the whole were never meant to be all of it. A stray zero can make them far more. */
export const isSlipOf = (total: number, whole: number): boolean =>
  total >= whole / 2 && total <= whole * 10;

export function percentFault(parts: readonly Quantity[], total: number): Fault | undefined {
  const isThirds =
    parts.every(({ readings }) => Math.floor(readings[0] ?? 0) === 33) &&
    Math.abs(total - 100) <= ROUNDING;
  // Parts that rise to 100% are running totals.
  const isRunning = parts.some(({ readings }) => readings[0] === 100);
  return Math.abs(total - 100) < 0.1 ||
    isThirds ||
    isRunning ||
    total < 70 ||
    total > 130 ||
    parts.some(disagrees)
    ? undefined
    : { severity: "warning", message: { code: "percents-differ", total }, evidence: parts };
}
