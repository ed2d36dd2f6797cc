import { sum } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import type { ValueOf } from "../equation.ts";
import { allege, type Allegation } from "../finding.ts";
import { entryAt, type Grid } from "../grid/grid.ts";
import { nameOf } from "../integrity.ts";
import { isAddable } from "../sums/addable.ts";
import type { ColumnSums } from "../sums/column-sums.ts";
import { inUnitOf, type AgreedTerms } from "../terms.ts";

/** The penalties charged stay within the contract's cap, or else within the playbook's. */
export function penaltyCap(
  grid: Grid,
  { items }: ColumnSums,
  valueOf: ValueOf,
  terms: AgreedTerms,
): Allegation[] {
  const amounts = grid.columns.filter((column) => !column.isPercent && isAddable(column));
  const own = amounts.findLast(
    ({ heading }) => says(heading, "penalty") && !says(heading, "periodic", "cap"),
  );
  const column = own ?? amounts.at(-1);
  // Each unit of a building has its own contract, and a table of rates charges nothing.
  if (
    !column ||
    says(column.heading, "periodic", "cap") ||
    says(grid.headings[0] ?? "", "premises")
  )
    return [];
  const rows = items.filter(
    ({ label }) => (own !== undefined || says(label, "penalty")) && !says(label, "memo", "total"),
  );
  const isLimited = items.some(({ label }) => says(label, "cap"));
  const entries = rows.map((row) => entryAt(row, column));
  const charged = sum(entries.map(valueOf)).abs();
  const [first] = entries;
  if (!first || isLimited || entries.some(({ kind }) => kind === "unreadable")) return [];

  for (const cap of [terms.cap, terms.playbookCap]) {
    const most = cap && inUnitOf(cap, entries, column.heading);
    if (!most || charged.lte(most)) continue;
    const isOurs = cap === terms.playbookCap;
    return [
      allege({
        rule: "penalty-cap",
        code: isOurs ? "playbook-cap" : "penalty-cap",
        severity: isOurs ? "warning" : "error",
        place: entries.length === 1 ? nameOf(grid, first) : { row: "", column: column.name },
        isLocated: entries.length === 1,
        printed: charged,
        expected: most,
        places: column.places,
        marked: entries,
        restsOn: entries,
        clause: cap.evidence,
      }),
    ];
  }
  return [];
}
