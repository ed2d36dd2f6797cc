import type { Decimal } from "decimal.js";
import { says } from "../../../core/language/audit/cues.ts";
import { isLevy, signOf } from "../sums/labels.ts";
import { asWorded, justly, subsetSums, type Combination } from "./combinations.ts";
import type { Line } from "./lines.ts";
import { rateOf } from "./rates.ts";
import { printedIn, type Source } from "./sources.ts";
import type { Surroundings } from "./surroundings.ts";

// What a percentage may have been taken on.

export const MOST_SUBSET_LINES = 12;
const NEIGHBOURS = 8;

export const isTax = ({ line, entry }: Source): boolean =>
  entry !== undefined && isLevy(line.row) && says(line.row.label, "tax");

const isPayment = ({ line: { row }, entry, isTotal }: Source): boolean =>
  entry !== undefined && !isTotal && says(row.label, "deduction") && !says(row.label, "discount");

/** The last total, or else the table's items, with and without what has been added since. */
export function usualBases({ grid }: Line, { open }: Surroundings): Combination[] {
  const last = open.findLastIndex(
    ({ line, entry, isTotal }) =>
      (isTotal === true || (entry && line.claim !== "item")) && !isLevy(line.row),
  );
  const first = open.findIndex(({ line }) => line.grid === grid);
  const from = last >= 0 && (first < 0 || last >= first) ? last : first;
  return [open.slice(from), open.slice(first)]
    .flatMap((rungs) => [
      rungs.filter((one) => !isTax(one) && !isPayment(one)),
      last === from ? rungs.slice(0, 1) : [],
    ])
    .filter((rungs) => rungs.length > 0)
    .map(asWorded);
}

/** The sums of the items that are taxed at a rate. */
export const atRate = (line: Line, rate: Decimal, { sums }: Surroundings): Source[] =>
  sums.filter(
    (one) => one.rate?.eq(rate) && !one.terms.some(({ entry }) => line.row.entries.includes(entry)),
  );

/** The items of other tables that are taxed at a rate, each by itself. */
export const itemsAtRate = (line: Line, rate: Decimal, around: Surroundings): Source[] =>
  atRate(line, rate, around)
    .filter((one) => one.line.grid !== line.grid && one.terms.length <= MOST_SUBSET_LINES)
    .flatMap((one) => one.terms.map(({ entry }) => printedIn(one.line, entry)));

/** The last few items above a line. */
export const itemsAbove = ({ at }: Line, { lines }: Surroundings): Line[] =>
  lines
    .slice(Math.max(at - MOST_SUBSET_LINES * 2, 0), at)
    .filter(({ isTotal }) => !isTotal)
    .slice(-MOST_SUBSET_LINES - 1);

/** A figure of the text, or one that is only implied. */
export const unprinted = (line: Line, value: Decimal): Combination =>
  justly({ terms: [], value, line, words: "" });

export const neighboursOf = (line: Line, { lines }: Surroundings): Line[] =>
  lines
    .slice(Math.max(line.at - NEIGHBOURS, 0), line.at + NEIGHBOURS + 1)
    .filter((one) => one !== line && one.grid === line.grid && !one.isPriced);

/** What the percentages nearby were taken on. One is shared if two agree on it, as instalments do on a price. */
export function neighboursBases(
  line: Line,
  around: Surroundings,
): { base: Combination; isShared: boolean }[] {
  const wholes = (says(line.row.label, "tax") ? [] : neighboursOf(line, around)).flatMap((one) => {
    const rate = says(one.row.label, "tax") ? undefined : rateOf(one);
    return rate?.gt(0)
      ? one.amount.value.abs().times(100).div(rate).toDecimalPlaces(line.places)
      : [];
  });
  const printed = [...around.stated.amounts, ...around.recent.map(({ value }) => value)];
  return wholes.map((whole) => ({
    base: unprinted(line, whole),
    isShared:
      wholes.filter((one) => one.eq(whole)).length > 1 || printed.some((one) => one.eq(whole)),
  }));
}

/** Those of the items on which a percentage would give the line's amount. */
export function partOf(
  { amount, places }: Line,
  rate: Decimal,
  items: readonly Line[],
): Combination | undefined {
  const signs = items.map(({ row, amount: { value } }) => signOf(row, value.gt(0), false));
  const sums = subsetSums(items.map((item, at) => item.amount.value.times(signs[at] ?? 1)));
  const [size, share, step] = [amount.value.abs().toNumber(), rate.toNumber() / 100, 10 ** -places];
  const choice = sums.findLastIndex((one) => Math.abs(Math.abs(one) * share - size) <= step * 0.51);
  return choice < 0
    ? undefined
    : items.flatMap((item, at): Combination =>
        (choice >> at) & 1 ? [[printedIn(item), signs[at] ?? 1]] : [],
      );
}
