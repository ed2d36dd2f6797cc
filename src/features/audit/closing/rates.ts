import type { Decimal } from "decimal.js";
import { percentagesIn, stepOf } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { hasWords } from "../../../core/text/words.ts";
import type { Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import { amountsIn } from "../stated.ts";
import { isLevy } from "../sums/labels.ts";
import { adding } from "../sums/signed-sum.ts";
import { addendsOf, valueOf, type Combination } from "./combinations.ts";
import type { Line } from "./lines.ts";

const MOST_ROUNDINGS = 20;

const sole = ([rate, ...others]: readonly Decimal[]): Decimal | undefined =>
  rate && others.every((one) => one.eq(rate)) ? rate.abs() : undefined;

function percentagesOf({ row, grid, amount }: Line): { rate: Decimal; isOfTax: boolean }[] {
  return row.entries.flatMap((entry) => {
    const column = grid.columns.find(({ index }) => index === entry.column);
    const isFigure =
      entry.figure && (column?.isPercent === true || entry.figure.unit === "percent");
    const rates = entry === amount ? [] : isFigure ? [entry.value] : percentagesIn(entry.text);
    return rates.map((rate) => ({
      rate,
      isOfTax: says(`${entry.text} ${column?.heading ?? ""}`, "tax"),
    }));
  });
}

/** The one percentage in a line's words or cells, whatever it is for. */
export const anyRateOf = (line: Line): Decimal | undefined =>
  sole(percentagesOf(line).map(({ rate }) => rate));

/** The percentage that gives a line's amount. The rate at which an item or a discount is taxed does not. */
export function rateOf(line: Line): Decimal | undefined {
  const { row, others } = line;
  const name = row.words.find(({ text }) => hasWords(text))?.text;
  const isTax = name === undefined || row.meaning === "tax" || says(name, "tax", "total");
  const rates = percentagesOf(line)
    .filter(({ isOfTax }) => isTax || !isOfTax)
    .map(({ rate }) => rate);
  // A spreadsheet keeps the rate in a cell of its own, as a fraction.
  const fractions = isLevy(row) ? others.filter(({ value }) => value.gt(0) && value.lt(1)) : [];
  return sole(rates.length > 0 ? rates : fractions.map(({ value }) => value.times(100)));
}

/** The amounts beside a percentage, in cells of their own or among the words. */
export const basesIn = (line: Line, decimalMark: string): Entry[] => [
  ...line.others.filter(({ value }) => value.abs().gt(1)),
  ...line.row.entries
    .filter(({ kind }) => kind === "words")
    .flatMap((entry) =>
      amountsIn(entry.text, decimalMark).map(({ text, figure }): Entry => ({
        ...entry,
        text,
        figure,
        kind: "figure",
        value: figure.value,
      })),
    ),
];

/** That a line is so many hundredths of a base, or so many parts of some other `whole`. */
export function shareOf(
  { amount, places, row }: Line,
  base: Combination,
  rate: Decimal,
  whole: Decimal.Value = 100,
): Equation {
  const [terms, value] = [addendsOf(base), valueOf(base)];
  // A figure of the text is in no cell.
  const constant = terms.length === 0 ? value : undefined;
  const [add, turn] = [adding(terms), value.times(amount.value).lt(0) ? -1 : 1];
  // Tax may have been rounded line by line.
  const roundings = Math.min(Math.max(terms.length, row.index) + 1, MOST_ROUNDINGS);
  return {
    rule: "tax-discount",
    result: amount,
    terms: rate.isZero() ? [] : terms.map(({ entry }) => entry),
    sources: row.entries.filter((entry) => entry !== amount && entry.kind !== "blank"),
    constant,
    expected: (of) =>
      (constant ?? add(of)).times(rate).div(whole).times(turn).toDecimalPlaces(places),
    tolerance: stepOf(places).times(places === 0 ? 1 : Math.max(roundings / 2, 1)),
    working: `${value.abs().toFixed(places)} × ${rate.toFixed()}%`,
    isCertain: true,
  };
}
