import { Decimal } from "decimal.js";
import { percentagesIn, readFigure, stepOf, ZERO } from "../../../core/document/tables/figure.ts";
import { firstWhere } from "../../../core/first-where.ts";
import { says, spelled } from "../../../core/language/audit/cues.ts";
import type { Equation } from "../equation.ts";
import { entryAt, type Grid, type Row } from "../grid.ts";
import type { ColumnSums } from "../sums/column-sums.ts";
import { adding } from "../sums/signed-sum.ts";

const MOST_SUBSET_ROWS = 12;

/** A line such as "VAT 20%" or "Discount 5%" is that share of what stands above it. */
export function levies(grid: Grid, sums: ColumnSums): Equation[] {
  const column = grid.columns.findLast(({ isPercent }) => !isPercent);
  if (!column) return [];
  const rows = grid.rows.filter((row) => entryAt(row, column).figure);
  const totals = new Set(sums.totals);
  const valueIn = (row: Row): Decimal => entryAt(row, column).value;
  const isLevy = (row: Row): boolean => says(row.label, "tax", "discount") && !totals.has(row);
  const levyRows = rows.filter(isLevy);
  if (levyRows.length === 0) return [];

  const signed = (row: Row): number =>
    says(row.label, "discount") && valueIn(row).gt(0) && !totals.has(row) ? -1 : 1;
  const isPart = (row: Row): boolean => totals.has(row) || !says(row.label, "tax", "deduction");
  const hasRateColumn = grid.columns.some(({ heading }) => says(heading, "tax", "discount"));
  const unread = grid.rows.find((row) => entryAt(row, column).kind === "unreadable");
  const sizesOf = (some: readonly Row[]): Decimal[] =>
    some.map((row) => valueIn(row).abs()).sort((a, b) => a.comparedTo(b));
  const sizes = { rows: sizesOf(rows), totals: sizesOf(sums.totals) };
  const countOf = (kind: "tax" | "discount"): number =>
    levyRows.filter(({ label }) => says(label, kind)).length;
  const counts = { tax: countOf("tax"), discount: countOf("discount") };

  // What stands above the row in hand: all the lines, and the rows from the last total with their sum.
  const lines: Row[] = [];
  let [above, running]: [Row[], Decimal] = [[], ZERO];

  const equationFor = (row: Row): Equation | [] => {
    const result = entryAt(row, column);
    const sources = row.entries.filter((entry) => entry !== result && entry.kind !== "blank");
    const words = sources.map(({ text }) => text).join(" ");
    const [rate, another] = percentagesIn(words);
    const [[first], base] = [above, running];
    const isUnread = unread !== undefined && unread.index < row.index;
    if (!rate || another || !first || isUnread || result.value.isZero()) return [];

    const stated = (spelled(words).match(/\d[\d.,٫٬]*\d(?!\s?%|[\d.,])/g) ?? []).flatMap(
      (text) => readFigure(text)?.value ?? [],
    );
    const tolerance = Decimal.max(
      stepOf(column.places)
        .times(lines.length + 1)
        .div(2),
      result.value.isInteger() ? 0.5 : 0,
    );
    const gap = (amount: Decimal, whole: Decimal.Value): Decimal =>
      amount.times(rate).div(whole).abs().minus(result.value.abs());
    const comesFrom = (amount: Decimal, whole: Decimal.Value = 100): boolean =>
      gap(amount, whole).abs().lte(tolerance);
    const comesFromOneOf = (sorted: readonly Decimal[], whole: Decimal.Value): boolean => {
      const nearest = sorted[firstWhere(sorted, (one) => gap(one, whole).gte(tolerance.neg()))];
      return nearest !== undefined && comesFrom(nearest, whole);
    };
    const comesFromSome = (some: readonly Row[]): boolean =>
      subsetSums(some.slice(-MOST_SUBSET_ROWS).map((one) => valueIn(one).times(signed(one)))).some(
        (one) => comesFrom(one),
      );
    // The base may be named, the price may include the tax, or some lines may be exempt.
    if (
      !comesFrom(base) &&
      (stated.some((one) => comesFrom(one)) ||
        comesFromOneOf(sizes.rows, 100) ||
        comesFrom(base, rate.plus(100)) ||
        comesFromOneOf(sizes.totals, rate.plus(100)) ||
        [above, lines].some(comesFromSome))
    )
      return [];

    const terms = above
      .filter(isPart)
      .map((one) => ({ entry: entryAt(one, column), sign: signed(one) }));
    const add = adding(terms);
    const isOnlyRate = counts[says(row.label, "tax") ? "tax" : "discount"] === 1;
    const mayBeExempt =
      lines.length > MOST_SUBSET_ROWS && result.value.abs().lt(base.times(rate).div(100));
    return {
      rule: "tax-discount",
      result,
      terms: terms.map(({ entry }) => entry),
      sources,
      expected: (valueOf) =>
        add(valueOf)
          .times(rate)
          .div(result.value.isNegative() === base.isNegative() ? 100 : -100)
          .toDecimalPlaces(column.places),
      tolerance,
      working: `${base.toFixed(column.places)} × ${rate.toFixed()}%`,
      isCertain:
        isOnlyRate &&
        !hasRateColumn &&
        !mayBeExempt &&
        stated.every((one) => one.eq(base)) &&
        (totals.has(first) || !grid.table.mayContinue),
    };
  };

  return rows.flatMap((row) => {
    const equation = isLevy(row) ? equationFor(row) : [];
    if (totals.has(row)) [above, running] = [[], ZERO];
    else lines.push(row);
    above.push(row);
    if (isPart(row)) running = running.plus(valueIn(row).times(signed(row)));
    return equation;
  });
}

const subsetSums = (values: readonly Decimal[]): Decimal[] =>
  values.reduce((sums, value) => [...sums, ...sums.map((one) => one.plus(value))], [ZERO]);
