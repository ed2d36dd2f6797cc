import { unitOf } from "../../../core/document/tables/figure.ts";
import { says, without } from "../../../core/language/audit/cues.ts";
import type { Row } from "../grid.ts";

/**
 * What a row's words claim. A "total" is a sum of the rows above and of nothing else. "Total for
 * the year" and "Balance" may be one, and only arithmetic can tell.
 */
export type Claim = "total" | "due" | "perhaps" | "item";

export function claimOf({ entries }: Row): Claim {
  // A remark in another column changes nothing.
  const label = entries.find(
    ({ figure, text }) => !figure && says(text, "total", "subtotal", "due"),
  )?.text;
  if (label === undefined) return "item";
  const isAdjustment =
    says(label, "tax", "discount", "deduction") && !says(label, "including", "excluding", "due");
  if (isAdjustment) return "perhaps";
  if (says(label, "subtotal")) return "total";
  const rest = without(label, "total", "due", "including", "excluding", "tax", "discount", "plain");
  const isPlain = (rest.match(/\p{L}+/gu) ?? []).every((word) => unitOf(word) !== undefined);
  return !isPlain ? "perhaps" : says(label, "total") ? "total" : "due";
}

/** How a row counts in a total, unless the sum shows otherwise. */
export function signOf({ label }: Row, isPositive: boolean, followsTotal: boolean): number {
  if (says(label, "memo")) return 0;
  // A deposit is an instalment in a schedule, and is taken off under an invoice's total.
  const isTakenOff = says(label, "discount") || (followsTotal && says(label, "deduction"));
  return isTakenOff && isPositive ? -1 : 1;
}

/** True if its words leave open whether it is added, taken off or already included. */
export const isAdjustment = ({ label }: Row): boolean =>
  says(label, "memo", "discount", "deduction", "tax", "total", "due", "penalty", "identifier");
