import { unitOf } from "../../../core/document/tables/figure.ts";
import { says, without } from "../../../core/language/audit/cues.ts";
import type { Entry } from "../grid/entries.ts";
import type { Row } from "../grid/grid.ts";
import type { RowMeaning } from "../grid/meanings.ts";
import type { Term } from "./signs.ts";

/**
 * What a row's words claim. A "total" is a sum of the rows above and of nothing else. "Total for
 * the year" and "Balance" may be one, and only arithmetic can tell.
 */
export type Claim = "total" | "due" | "perhaps" | "item";

const CLAIMS: Partial<Record<RowMeaning, Claim>> = {
  subtotal: "total",
  total: "total",
  "amount due": "due",
};

export function claimOf({ words, meaning }: Row): Claim {
  if (meaning) return CLAIMS[meaning] ?? "item";
  // A remark in another column changes nothing.
  const label = words.find(
    ({ figure, text }) => !figure && says(text, "total", "subtotal", "due"),
  )?.text;
  if (label === undefined || (says(label, "previous") && !says(label, "total", "subtotal")))
    return "item";
  const isAdjustment =
    says(label, "tax", "discount", "deduction") && !says(label, "including", "excluding", "due");
  if (isAdjustment) return "perhaps";
  if (says(label, "subtotal")) return "total";
  const rest = without(label, "total", "due", "including", "excluding", "tax", "discount", "plain");
  const isPlain = (rest.match(/\p{L}+/gu) ?? []).every((word) => unitOf(word) !== undefined);
  return !isPlain ? "perhaps" : says(label, "total") ? "total" : "due";
}

/** A tax or a discount, and not a total that has one in it. */
export const isLevy = ({ label }: Pick<Row, "label">): boolean =>
  says(label, "tax", "discount") && !says(label, "including", "excluding", "due");

/** How a row counts in a total, unless the sum shows otherwise. */
export function signOf({ label }: Row, isPositive: boolean, followsTotal: boolean): number {
  if (says(label, "memo")) return 0;
  // A deposit is an instalment in a schedule, and is taken off under an invoice's total.
  const isTakenOff = says(label, "discount") || (followsTotal && says(label, "deduction"));
  return isTakenOff && isPositive ? -1 : 1;
}

/** Where a row stands in the sum that is being tried. */
export interface Standing {
  /** It totals other rows. */
  readonly isTotal: boolean;
  /** It stands under a total, among the closing lines. */
  readonly followsTotal: boolean;
  /** It may be no line of the table at all. */
  readonly isStray?: boolean;
}

/** How a row may count in a total: as its words suggest, or in another innocent way. */
export function termOf(row: Row, entry: Entry, { isTotal, followsTotal, isStray }: Standing): Term {
  const { label } = row;
  const isPositive = entry.value.gt(0);
  const isNet = isTotal && says(label, "including", "excluding", "due");
  const sign =
    isTotal && (!followsTotal || isNet)
      ? 1
      : signOf(row, isPositive, followsTotal) || Number(isTotal);
  const flipped = isPositive ? [-sign] : [];
  if (isTotal) return { entry, sign, others: followsTotal ? flipped : [], isUnsigned: sign > 0 };
  if (sign === 0) return { entry, sign, others: [1], isUnsigned: true };
  if (says(label, "discount") && !says(label, "tax")) return { entry, sign, others: [0] };
  const isOpen =
    followsTotal || says(label, "deduction", "tax", "total", "due", "penalty", "identifier");
  const isUnsigned = followsTotal ? !says(label, "deduction", "tax") : says(label, "deduction");
  return { entry, sign, others: isOpen ? [...flipped, 0] : isStray ? [0] : [], isUnsigned };
}

/** True if a total that leaves this row out needs no other reason. */
export const isAside = ({ label }: Row): boolean =>
  says(label, "memo", "including", "total", "due") || label === "";
