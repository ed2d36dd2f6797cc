import { Decimal } from "decimal.js";
import { sum } from "../../../core/document/tables/figure.ts";
import type { Cell } from "../../../core/document/tables/statement.ts";
import { fragment, says, sourceOf, spelled } from "../../../core/language/audit/cues.ts";
import { allege, type Allegation } from "../finding.ts";
import { entryAt, type Column, type Grid } from "../grid/grid.ts";
import type { ColumnSums } from "../sums/column-sums.ts";

const PREMISES = sourceOf("premises");
const COUNT = new RegExp(
  `${sourceOf("count")}\\s?(?:${fragment("all")} )?${PREMISES}[^\\d,.;]{0,20}?(\\d{1,4})(?![\\d.,/]\\d)|(?<![\\d.,/-])(\\d{1,4}) ${PREMISES}`,
  "g",
);
const SEVERAL = new RegExp(`\\p{Nd}\\s?(?:[-–]|${fragment("and")})\\s?\\p{Nd}`, "u");
/** Further off than this, the number counts something else. */
const MOST_GAP = 0.25;

export interface StatedCount {
  readonly count: number;
  readonly source: Cell;
}

/** "Number of units: 28", or "a building of 28 flats". */
export function statedCounts(prose: readonly Cell[]): StatedCount[] {
  return prose.flatMap((source) =>
    Array.from(spelled(source.text).matchAll(COUNT), ([, one, other]) => ({
      count: Number(one ?? other),
      source,
    })),
  );
}

/** A statement lists as many units as it says there are. With fewer, each pays too much of what is shared equally. */
export function unitCount(
  grid: Grid,
  { items, totals }: ColumnSums,
  equal: readonly Column[],
  counts: readonly StatedCount[],
): Allegation[] {
  const [stated] = counts;
  const at = grid.headings.findIndex((heading) => says(heading, "premises"));
  const isNaming = at >= 0 && at < 2 && !grid.columns.some(({ index }) => index === at);
  // With no total, the table may be an extract; and other counts in the text may make up the rest.
  if (!stated || !isNaming || totals.length === 0 || grid.table.mayContinue) return [];
  if (counts.some(({ count }) => count !== stated.count)) return [];
  const names = items.map((row) => entryAt(row, { index: at }));
  // "Common parts" is no unit, and "4 & 5" is two.
  const isOneUnit = ({ text }: Cell): boolean =>
    /^\D*\p{Nd}[^&,+/]*$/u.test(text) && !SEVERAL.test(text);
  const isPlain =
    names.every(isOneUnit) && new Set(names.map(({ text }) => text)).size === names.length;
  const gap = Math.abs(names.length - stated.count);
  if (!isPlain || gap === 0 || gap > stated.count * MOST_GAP) return [];

  const shared = sum(equal.flatMap((column) => items.map((row) => entryAt(row, column).value)));
  return [
    allege({
      rule: "unit-count",
      severity: "warning",
      place: { row: "", column: grid.headings[at] ?? "" },
      printed: new Decimal(names.length),
      expected: new Decimal(stated.count),
      places: 0,
      atStake: equal[0] && shared.times(gap).div(stated.count).toFixed(equal[0].places),
      marked: names,
      restsOn: [stated.source],
      clause: { block: stated.source.block, quote: stated.source.text },
    }),
  ];
}
