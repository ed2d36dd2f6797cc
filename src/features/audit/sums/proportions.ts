import { Decimal } from "decimal.js";
import { percentagesIn, stepOf } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { holds, printed, type Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import { entryAt, type Column, type Grid, type Row } from "../grid/grid.ts";
import { looksMistyped, looksRoundedOff } from "../slips.ts";
import type { Stated } from "../stated.ts";
import { isAside } from "./labels.ts";

/** An amount, and the figure that it may be a multiple of. */
interface Pair {
  readonly row: Row;
  readonly result: Entry;
  readonly base: Entry;
}

interface Factor {
  readonly times: Decimal;
  readonly working: string;
  /** The heading or the text gives it. */
  readonly isStated: boolean;
  readonly constant?: Decimal;
}

const [NEAREST, SAMPLE, MOST_STATED] = [4, 30, 20];

const percent = (rate: Decimal, isStated: boolean): Factor => ({
  times: rate.div(100),
  working: `× ${rate.toFixed()}%`,
  isStated,
});

/**
 * A column that is another times a figure which has no column: a tax at one rate, hours at one fee,
 * or each instalment's share of the price.
 * @param running Columns of balances, on whose last figure interest is charged.
 */
export function proportions(
  result: Column,
  { columns }: Grid,
  rows: readonly Row[],
  running: readonly Column[],
  stated: Stated,
): Equation[] {
  const before = columns.filter(({ index }) => index < result.index).slice(-NEAREST);
  const bases = [
    ...new Set([...before, ...columns.filter(({ isPercent }) => isPercent), ...running]),
  ];
  const unpaid = (share: Column): number =>
    rows.filter((row) => entryAt(row, result).value.isZero() && !entryAt(row, share).value.isZero())
      .length;
  const [best] = bases
    .flatMap((base) => {
      const pairs = rows.flatMap((row, at): Pair | [] => {
        const from = running.includes(base) ? rows[at - 1] : row;
        const pair = from && { row, result: entryAt(row, result), base: entryAt(from, base) };
        return pair && !pair.result.value.isZero() && !pair.base.value.isZero() ? pair : [];
      });
      const factors = factorsFor(result, base, pairs, stated);
      return factors.map((factor) => {
        const met = pairs
          .slice(0, SAMPLE)
          .filter((pair) => holds(equationOf(pair, factor, result, base)));
        const hits = met.length;
        const kinds = new Set(met.map((pair) => pair.base.value.toFixed())).size;
        return {
          base,
          pairs,
          factor,
          factors,
          hits,
          kinds,
          misses: Math.min(pairs.length, SAMPLE) - hits + (base.isPercent ? unpaid(base) : 0),
        };
      });
    })
    .filter(({ hits, kinds, misses, factor, base }) =>
      factor.isStated
        ? hits >= Math.max(misses, 1) ||
          (isHeaded(result) && misses === 1 && base === before.at(-1))
        : kinds > 1 &&
          hits >= misses * 2 &&
          hits > Number(!isLevied(result) && !base.isPercent) + 1,
    )
    .sort((a, b) => b.hits - a.hits || Number(b.factor.isStated) - Number(a.factor.isStated));
  if (!best) return [];

  const { base, pairs, factor, factors, hits } = best;
  return pairs.map((pair) => {
    const equation = equationOf(pair, factor, result, base);
    const met = [factor, ...factors.filter(({ isStated }) => isStated)]
      .map((one) => equationOf(pair, one, result, base))
      .find((one) => holds(one));
    if (met) return { ...met, isCertain: true };
    const [amount, expected] = [pair.result.value, equation.expected(printed)];
    // Another line may simply be taxed at another rate.
    const rate = amount.div(pair.base.value).times(100).toNearest(0.5);
    const hasOwnRate =
      !base.isPercent &&
      holds(equationOf(pair, percent(rate, false), result, base)) &&
      !isHeaded(result);
    const isFixed =
      isHeaded(result) ||
      (hits > 1 &&
        (factor.isStated || isLevied(result) || base.isPercent || running.includes(base)));
    const hasOwnTerms =
      says(pair.row.label, "special", "discount") || (isAside(pair.row) && pair.row.label !== "");
    const isCertain =
      (!pair.result.box && looksMistyped(amount, expected)) ||
      (isFixed &&
        !hasOwnTerms &&
        !(hasOwnRate && isLevied(result)) &&
        !looksRoundedOff(amount, expected));
    return { ...equation, isCertain, hasOwnTerms, isHint: !isFixed && !isCertain };
  });
}

const isLevied = ({ heading }: Column): boolean => says(heading, "tax", "discount");
const isHeaded = ({ heading }: Column): boolean =>
  percentagesIn(heading).length === 1 && !says(heading, "including", "excluding", "total");

function factorsFor(
  result: Column,
  base: Column,
  pairs: readonly Pair[],
  stated: Stated,
): Factor[] {
  const plain = (times: Decimal, isStated: boolean): Factor =>
    base.isPercent
      ? { times: times.div(100), working: `× ${times.toFixed()}`, isStated, constant: times }
      : { times, working: `× ${times.toFixed()}`, isStated, constant: times };
  const rates = [...percentagesIn(result.heading), ...(isLevied(result) ? stated.rates : [])];
  // The largest rows show a ratio best, and one of them may be the wrong one.
  const ratios = pairs
    .toSorted((a, b) => b.base.value.abs().comparedTo(a.base.value.abs()))
    .slice(0, 3)
    .map((pair) => pair.result.value.div(pair.base.value));
  if (base.isPercent)
    return [
      ...stated.amounts.slice(0, MOST_STATED).map((whole) => plain(whole, true)),
      ...ratios.map((ratio) => plain(ratio.times(100).toDecimalPlaces(result.places), false)),
    ];
  return [
    ...rates.flatMap((rate) =>
      [rate, rate.neg(), rate.plus(100), rate.neg().plus(100)].map((one) => percent(one, true)),
    ),
    ...stated.amounts.slice(0, MOST_STATED).map((amount) => plain(amount, true)),
    ...[12, 4].map((parts): Factor => ({
      times: new Decimal(1).div(parts),
      working: `÷ ${String(parts)}`,
      isStated: false,
    })),
    ...ratios
      .flatMap((ratio) => [ratio.toSignificantDigits(3), ratio.toSignificantDigits(6)])
      .filter((ratio) => !ratio.eq(1))
      .map((ratio) => (ratio.abs().lt(1) ? percent(ratio.times(100), false) : plain(ratio, false))),
  ];
}

function equationOf(
  { result, base }: Pair,
  { times, working, constant }: Factor,
  column: Column,
  of: Column,
): Equation {
  // A printed share of 33.33% may stand for a third.
  const isRounded =
    of.isPercent && base.value.decimalPlaces() > 0 && !base.value.times(4).isInteger();
  return {
    rule: of.isPercent || working.endsWith("%") ? "tax-discount" : "quantity-rate",
    result,
    terms: [base],
    constant,
    sources: column.headingCells,
    expected: (valueOf) => valueOf(base).times(times).toDecimalPlaces(column.places),
    tolerance: Decimal.min(
      stepOf(column.places).plus(isRounded ? times.abs().times(stepOf(of.places)) : 0),
      result.value.abs().div(100),
    ),
    working: `${base.value.toFixed(base.figure?.places)}${of.isPercent ? "%" : ""} ${working}`,
    isCertain: false,
  };
}
