import { looksLikeMoney, type Figure } from "../../../core/document/tables/figure.ts";
import { groupBy } from "../../../core/group-by.ts";
import { fits, type Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import type { Column, Grid, Row } from "../grid/grid.ts";
import { claimOf, type Claim } from "../sums/labels.ts";
import type { Worked } from "../work-out.ts";

/** A row with an amount, among those of all the tables. */
export interface Line {
  /** Its place among the lines. */
  readonly at: number;
  readonly grid: Grid;
  readonly row: Row;
  /** Its last amount, and any before that. */
  readonly amount: Entry;
  readonly others: readonly Entry[];
  readonly places: number;
  readonly claim: Claim;
  readonly isTotal: boolean;
  /** It is an item with figures of its own, such as a quantity and a rate. */
  readonly isPriced: boolean;
  /** The heading of its section, or else of its table. */
  readonly section: string;
  /** What its own table says that its amount should be. */
  readonly own: readonly Equation[];
  /** The sums of its table that take its amount in, and fail. */
  readonly upset: readonly Equation[];
}

/** The column of a table's amounts. */
export const mainColumnOf = ({ columns }: Grid): Column | undefined =>
  columns.findLast(({ isMoney }) => isMoney) ?? columns.findLast(({ isPercent }) => !isPercent);

/** A percentage is no amount, and nor is a postcode before its town. */
const isPlain = ({ unit, isMoney }: Figure): boolean =>
  unit !== "percent" && (isMoney === true || !unit.includes(" "));

export function linesOf(tables: readonly Worked[]): Line[] {
  const lines: Line[] = [];
  for (const { grid, sums, equations } of tables) {
    const [totals, main] = [new Set(sums.totals), mainColumnOf(grid)];
    const byResult = groupBy(equations, ({ result }) => result);
    const failing = equations.filter((one) => !one.isHint && !fits(one));
    const byTerm = groupBy(
      failing.flatMap((one) => one.terms.map((term) => ({ one, term }))),
      ({ term }) => term,
    );
    const amounts = new Set(
      grid.columns.filter(({ isPercent }) => !isPercent).map(({ index }) => index),
    );
    let [section, opens] = [grid.table.caption.split("\n").at(-1) ?? "", true];
    for (const row of grid.rows) {
      // Among the words of a letterhead, an amount has no column of its own.
      const figures = row.entries.filter(
        ({ figure, text, column }) =>
          figure &&
          (amounts.has(column)
            ? isPlain(figure)
            : figure.isMoney === true || (amounts.size === 0 && looksLikeMoney(figure, text))),
      );
      const amount = figures.find(({ column }) => column === main?.index) ?? figures.at(-1);
      if (!amount && opens && row.label !== "") section = row.label;
      opens = totals.has(row);
      if (!amount) continue;
      const others = figures.filter((entry) => entry !== amount);
      lines.push({
        at: lines.length,
        grid,
        row,
        amount,
        others,
        places: Math.max(
          amount.figure?.places ?? 0,
          amount.column === main?.index ? main.places : 0,
        ),
        claim: claimOf(row),
        isTotal: totals.has(row),
        isPriced: others.length > 0 && !totals.has(row) && claimOf(row) === "item",
        section,
        own: (byResult.get(amount) ?? []).filter(({ isHint }) => !isHint),
        upset: (byTerm.get(amount) ?? []).map(({ one }) => one),
      });
    }
  }
  return lines;
}
