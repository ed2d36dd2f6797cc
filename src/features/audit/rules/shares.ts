import { Decimal } from "decimal.js";
import { stepOf, sum, ZERO } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import type { Equation, ValueOf } from "../equation.ts";
import { allege, type Allegation } from "../finding.ts";
import { entryAt, type Column, type Grid } from "../grid/grid.ts";
import { answerAmong, columnId, NO, YES, type AuditAnswers, type Question } from "../questions.ts";
import { isAddable } from "../sums/addable.ts";
import type { ColumnSums } from "../sums/column-sums.ts";
import { adding } from "../sums/signed-sum.ts";
import type { AgreedTerms } from "../terms.ts";

const WHOLE = new Decimal(100);
/** Further from 100 than this, the percentages were never meant to make a whole. */
const MOST_GAP = 30;

export const isSchedule = ({ headings, rows, table }: Grid): boolean =>
  says(`${table.caption} ${headings.join(" ")}`, "instalment") ||
  rows.filter(({ label }) => says(label, "instalment")).length > 1;

/** Percentages that its words show to be parts of one whole. */
export function isShareColumn(column: Column, grid: Grid): boolean {
  const isNamed = says(column.heading, "share", "instalment", "price", "total") || isSchedule(grid);
  return (
    column.isPercent &&
    isNamed &&
    isAddable({ ...column, heading: column.heading.replace(/price/i, "") }) &&
    !says(column.heading, "level")
  );
}

/** That the last share is what the others leave. It shows whether a share or its amount is the wrong figure. */
export function makesWhole(grid: Grid, { items }: ColumnSums): Equation[] {
  return grid.columns.flatMap((column): Equation | [] => {
    const terms = items.map((row) => entryAt(row, column)).filter(({ figure }) => figure);
    const result = terms.pop();
    if (!result || !column.isPercent || terms.length === 0 || !isShareColumn(column, grid))
      return [];
    const add = adding(terms.map((entry) => ({ entry, sign: 1 })));
    const expected = (valueOf: ValueOf): Decimal => WHOLE.minus(add(valueOf));
    return {
      rule: "column-sum",
      result,
      terms,
      expected,
      tolerance: ZERO,
      isCertain: false,
      isHint: true,
    };
  });
}

/** Shares and instalments add up to 100%. */
export function shares(
  grid: Grid,
  { items, totals }: ColumnSums,
  valueOf: ValueOf,
  {
    terms,
    answers,
    isPartial,
  }: { readonly terms: AgreedTerms; readonly answers: AuditAnswers; readonly isPartial: boolean },
): (Allegation | Question)[] {
  return grid.columns.flatMap((column): Allegation | Question | [] => {
    const entries = items.map((row) => entryAt(row, column));
    const values = entries.map(valueOf);
    const [added, answer] = [sum(values), answerAmong(answers, columnId(column), [YES, NO])];
    const gap = added.minus(WHOLE).abs();
    // Thirds and the like never add up in print, but tens and fives do.
    const drift = stepOf(column.places)
      .times(values.filter((value) => !value.mod(stepOf(column.places).times(5)).isZero()).length)
      .div(2);
    const isRising =
      values.every((value, at) => value.gte(values[at - 1] ?? 0)) && values.at(-1)?.eq(WHOLE);
    const printedTotals = totals.map((row) => entryAt(row, column)).filter(({ figure }) => figure);
    // A printed total that differs from the sum is the column's own finding.
    const isCovered =
      printedTotals.length > 0 && !printedTotals.some((one) => valueOf(one).eq(added));
    const isOpen = entries.some(({ kind }) => kind !== "figure" && kind !== "nil");
    if (
      !column.isPercent ||
      entries.length < 2 ||
      gap.lte(drift) ||
      isOpen ||
      isCovered ||
      isRising
    )
      return [];
    if (answer === undefined) {
      if (
        gap.gt(MOST_GAP) ||
        !isAddable({ ...column, heading: column.heading.replace(/price/i, "") })
      )
        return [];
      const isInDoubt = grid.table.mayContinue === true || isPartial || terms.isPaidElsewhere(gap);
      if (!isShareColumn(column, grid) || isInDoubt)
        return columnId(column) === ""
          ? []
          : { kind: "shares", id: columnId(column), column: column.name };
    } else if (answer !== YES) return [];

    const [amounts, another] = grid.columns.filter(({ isPercent }) => !isPercent);
    const fromTable =
      amounts && !another && isSchedule(grid)
        ? sum(items.map((row) => valueOf(entryAt(row, amounts))))
            .div(added)
            .times(WHOLE)
        : undefined;
    const base = (isSchedule(grid) ? terms.price?.amount : undefined) ?? fromTable;
    return allege({
      rule: "shares",
      place: { row: "", column: column.name },
      printed: added,
      expected: WHOLE,
      places: column.places,
      atStake: base
        ?.times(gap)
        .div(WHOLE)
        .toFixed(amounts?.places ?? base.decimalPlaces()),
      marked: entries,
      restsOn: entries,
    });
  });
}
