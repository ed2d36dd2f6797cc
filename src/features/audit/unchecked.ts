import { isOfKind, looksLikeMoney } from "../../core/document/tables/figure.ts";
import type { Cell } from "../../core/document/tables/statement.ts";
import { says } from "../../core/language/audit/cues.ts";
import { entriesOf } from "./equation.ts";
import type { CellName } from "./finding.ts";
import type { Entry } from "./grid/entries.ts";
import { entryAt, type Grid, type Row } from "./grid/grid.ts";
import { nameOf, type Integrity } from "./integrity.ts";
import { amountsIn } from "./stated.ts";
import { isLevy } from "./sums/labels.ts";
import { isQuantity, isRate } from "./sums/shapes.ts";

/** A line with an amount that no sum vouches for. It is the cell in question. */
export interface Unchecked extends Cell {
  readonly reason: "unreadable" | "own-terms" | "unreconciled" | "left-out" | "no-sum";
  readonly cell: CellName;
}

const LONGEST_CELL = 80;

/** The figures of a row that a reader would expect to have been checked. */
function amountsOf(row: Row, { columns }: Grid): Entry[] {
  const isPriced = columns.some((column) => isRate(column) && entryAt(row, column).figure);
  return row.entries.filter(({ figure, text, column: at, value }) => {
    const column = columns.find(({ index }) => index === at);
    const isFraction = isLevy(row) && value.abs().lt(1) && at < (columns.at(-1)?.index ?? 0);
    if (
      !figure ||
      value.isZero() ||
      isFraction ||
      (isOfKind(figure.unit, "percent", "period") && !(column && isQuantity(column))) ||
      column?.isPercent
    )
      return false;
    return column
      ? column.isMoney || figure.isMoney === true || (isPriced && isQuantity(column))
      : figure.isMoney === true ||
          (looksLikeMoney(figure, text) && says(row.label, "amount", "total", "due", "rate"));
  });
}

/** An amount that stands among words, in a row that has no other. */
function buriedIn({ entries }: Row, { columns }: Grid): Entry | undefined {
  const filled = entries.filter(({ kind }) => kind !== "blank");
  const isMoney = ({ column }: Entry): boolean =>
    columns.some((one) => one.index === column && one.isMoney);
  if (filled.some((entry) => entry.figure && isMoney(entry))) return undefined;
  return filled.findLast(
    (entry) =>
      !entry.figure &&
      entry.text.length <= LONGEST_CELL &&
      amountsIn(entry.text, ".").some(
        ({ figure }) => isMoney(entry) || (figure.isMoney === true && entry !== filled[0]),
      ),
  );
}

/**
 * Accounts for every line that has an amount.
 * @param alsoChecked The ids of cells that were held to the contract, or are marked in a finding.
 */
export function uncheckedIn(
  grids: readonly Grid[],
  { settled, unsettled }: Integrity,
  alsoChecked: readonly string[],
): Unchecked[] {
  const constants = new Set(settled.flatMap(({ constant }) => constant?.toFixed() ?? []));
  const checked = new Set([...alsoChecked, ...settled.flatMap(entriesOf).map(({ id }) => id)]);
  const doubted = new Map<string, Unchecked["reason"]>([
    ...settled
      .flatMap(({ leftOut = [] }) => leftOut)
      .filter(({ value }) => !value.isZero())
      .map(({ id }) => [id, "left-out"] as const),
    ...unsettled.map(
      ({ result, hasOwnTerms }) => [result.id, hasOwnTerms ? "own-terms" : "unreconciled"] as const,
    ),
  ]);
  return grids.flatMap((grid) => {
    const isLost = ({ kind, column }: Entry): boolean =>
      kind === "unreadable" && grid.columns.some(({ index }) => index === column);
    const lost = grid.rows.flatMap(({ entries }) => entries.filter(isLost));
    const [lostRows, lostColumns] = [
      new Set(lost.map(({ row }) => row)),
      new Set(lost.map(({ column }) => column)),
    ];
    return grid.rows.flatMap((row): Unchecked | [] => {
      const entry =
        row.entries.findLast(({ id }) => doubted.has(id)) ??
        amountsOf(row, grid).findLast(
          ({ id, value }) =>
            !checked.has(id) && !(grid.columns.length < 2 && constants.has(value.toFixed())),
        ) ??
        buriedIn(row, grid);
      if (!entry) return [];
      const { id, text, block } = entry;
      const isBlocked = !entry.figure || lostRows.has(entry.row) || lostColumns.has(entry.column);
      const reason =
        doubted.get(id) ??
        (isBlocked
          ? "unreadable"
          : says(row.label, "total", "subtotal")
            ? "unreconciled"
            : "no-sum");
      return { id, text, block, reason, cell: nameOf(grid, entry) };
    });
  });
}
