import { says } from "../../../core/language/audit/cues.ts";
import type { Equation } from "../equation.ts";
import { CLOCK_TIME } from "../grid/entries.ts";
import { entryAt, type Grid, type Row } from "../grid/grid.ts";
import { looksMistyped } from "../slips.ts";
import { claimOf } from "./labels.ts";
import { signedSum } from "./signed-sum.ts";

const WIDEST = 10;

/** An opening balance is the closing one of the row before. */
export function openings(all: readonly Row[], { columns }: Grid): Equation[] {
  const rows = all.filter((row) => claimOf(row) !== "total");
  const pairs = (columns.length > WIDEST ? [] : columns).flatMap((opening) =>
    columns.filter(({ index }) => index > opening.index).map((closing) => ({ opening, closing })),
  );
  return pairs.flatMap(({ opening, closing }) => {
    const links = rows.flatMap((row, at) => {
      const [result, above] = [entryAt(row, opening), rows[at - 1]];
      const entry = above && entryAt(above, closing);
      return result.figure && entry?.figure && entry.figure.unit !== CLOCK_TIME
        ? { result, entry, row }
        : [];
    });
    const met = links.filter(
      ({ result, entry, row }) =>
        result.value.eq(entry.value) && !result.value.eq(entryAt(row, closing).value),
    );
    if (
      new Set(met.map(({ result }) => result.value.toFixed())).size < 2 ||
      met.length * 3 < links.length * 2
    )
      return [];
    return links.map(({ result, entry }): Equation => ({
      ...signedSum(result, [{ entry, sign: 1 }], opening),
      rule: "carried",
      isCertain:
        says(opening.heading, "previous", "balance") || looksMistyped(result.value, entry.value),
    }));
  });
}
