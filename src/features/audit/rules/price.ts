import { stepOf, sum } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import type { ValueOf } from "../equation.ts";
import { allege, type Allegation } from "../finding.ts";
import type { Entry } from "../grid/entries.ts";
import { entryAt, type Grid } from "../grid/grid.ts";
import { isAddable } from "../sums/addable.ts";
import type { ColumnSums } from "../sums/column-sums.ts";
import { inUnitOf, type AgreedTerms } from "../terms.ts";
import { isSchedule } from "./shares.ts";

/** A payment schedule adds up to the contract's price. */
export function price(
  grid: Grid,
  { items, totals }: ColumnSums,
  valueOf: ValueOf,
  terms: AgreedTerms,
): { allegations?: Allegation[]; agreed?: Entry[] } {
  const columns = grid.columns.filter(
    (column) =>
      !column.isPercent &&
      (isAddable(column) || says(column.heading, "rate")) &&
      !says(column.heading, "quantity", "running"),
  );
  const column =
    columns.findLast(({ heading }) => says(heading, "plain", "instalment", "total")) ??
    columns.at(-1);
  if (!terms.price || !column || !isSchedule(grid) || grid.table.mayContinue || items.length < 2)
    return {};
  const entries = items.map((row) => entryAt(row, column));
  const agreed = inUnitOf(terms.price, entries, column.heading);
  const added = sum(entries.map(valueOf));
  if (!agreed || entries.some(({ kind }) => kind !== "figure" && kind !== "nil")) return {};
  if (added.eq(agreed)) return { agreed: entries };

  const gap = added.minus(agreed).abs();
  const isRepeated = items.some(({ label }) => says(label, "periodic", "memo"));
  const comesToPrice = columns.some(
    (other) =>
      sum(items.map((row) => valueOf(entryAt(row, other)))).eq(agreed) ||
      [...items, ...totals].some((row) => entryAt(row, other).value.eq(agreed)),
  );
  // The rest may be a deposit or a tax that the contract names, or a schedule for one part of the work.
  const isExplained =
    gap.lte(stepOf(column.places).times(entries.length)) ||
    gap.gt(agreed.div(2)) ||
    terms.amounts.some((amount) => amount.eq(gap) || amount.eq(added)) ||
    terms.isPaidElsewhere(gap.div(agreed).times(100));
  if (isRepeated || comesToPrice || isExplained) return {};
  const allegation = allege({
    rule: "price",
    place: { row: "", column: column.name },
    printed: added,
    expected: agreed,
    places: column.places,
    marked: entries,
    restsOn: entries,
    clause: terms.price.evidence,
  });
  return { allegations: [allegation] };
}
