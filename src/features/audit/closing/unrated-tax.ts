import { stepOf, sum } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { holds, printed, type Equation } from "../equation.ts";
import { entryAt } from "../grid/grid.ts";
import { looksMistyped } from "../slips.ts";
import { isLevy } from "../sums/labels.ts";
import { usualBases } from "./bases.ts";
import { valueOf } from "./combinations.ts";
import type { Line } from "./lines.ts";
import { shareOf } from "./rates.ts";
import type { Surroundings } from "./surroundings.ts";

const MOST_CLOSING = 20;

/** A line of tax with no rate of its own follows the items' rates, or one that the text gives. */
export function unratedTax(line: Line, around: Surroundings): Equation | undefined {
  const byItems = atItemsRates(line, around);
  if (byItems) return byItems;
  const [base] = usualBases(line, around);
  if (!base || valueOf(base).isZero() || line.amount.value.isZero()) return undefined;
  const stated = around.stated.rates.map((rate) => shareOf(line, base, rate));
  const isMistyped = ({ expected }: Equation): boolean =>
    !line.amount.box && looksMistyped(line.amount.value, expected(printed));
  return (
    stated.find((one) => holds(one)) ??
    stated.find(isMistyped) ??
    stated.map((one) => ({ ...one, isCertain: false, isHint: true }))[0]
  );
}

/** The whole rates near that of a tax whose rate is nowhere given. One may help to place an error. */
export function likelyRates(line: Line, around: Surroundings): Equation[] {
  const [base] = usualBases(line, around);
  const rate = base && line.amount.value.div(valueOf(base)).abs().times(100).round();
  if (!base || !rate?.isFinite()) return [];
  const own = shareOf(line, base, rate);
  const rates = holds(own) ? [rate] : [-2, -1, 0, 1, 2].map((step) => rate.plus(step));
  return rates
    .filter((one) => one.gt(0))
    .map((one) => ({ ...shareOf(line, base, one), isCertain: false, isHint: true }));
}

const endsBill = (line: Line | undefined): boolean =>
  line !== undefined && !line.isPriced && says(line.row.label, "tax") && isLevy(line.row);

function atItemsRates(line: Line, { lines }: Surroundings): Equation | undefined {
  const { amount, places } = line;
  // One table may hold several bills, each with its tax.
  let from = line.at;
  while (from > 0 && line.at - from < MOST_CLOSING && !lines[from - 1]?.isPriced) from--;
  while (from > 0 && !endsBill(lines[from - 1])) from--;
  const above = lines.slice(from, line.at);
  const last = above.findLast(({ isPriced, row }) => isPriced && !isLevy(row));
  const column = last?.grid.columns.findLast(
    ({ heading, mayBePercent }) => mayBePercent && says(heading, "tax"),
  );
  if (!last || !column || column.index === last.amount.column) return undefined;
  const items = above.filter(
    ({ grid, isTotal, row }) => grid === last.grid && !isTotal && entryAt(row, column).figure,
  );
  const pairs = items.map((item) => [item.amount, entryAt(item.row, column)] as const);
  const [net, gross] = [0, 1].map((included): Equation => ({
    rule: "tax-discount",
    result: amount,
    terms: pairs.flat(),
    expected: (of) =>
      sum(
        pairs.map(([price, rate]) =>
          of(price).times(of(rate)).div(of(rate).times(included).plus(100)),
        ),
      ).toDecimalPlaces(places),
    tolerance: stepOf(places)
      .times(pairs.length + 1)
      .div(2),
    working: pairs.every(([, rate]) => rate.value.eq(pairs[0]?.[1].value ?? 0))
      ? `${sum(pairs.map(([price]) => price.value)).toFixed(places)} × ${pairs[0]?.[1].value.toFixed() ?? ""}%`
      : pairs
          .slice(0, 3)
          .map(([price, rate]) => `${price.value.toFixed(places)} × ${rate.value.toFixed()}%`)
          .join(" + ") + (pairs.length > 3 ? " + …" : ""),
    isCertain: true,
  }));
  if (gross && holds(gross)) return gross;
  // A discount or a charge on the whole changes the tax in ways that the items do not show.
  const isAdjusted = above
    .slice(last.at + 1 - from)
    .some(({ isTotal, claim }) => !isTotal && claim === "item");
  const isAlone =
    !says(lines[line.at + 1]?.row.label ?? "", "tax") || lines[line.at + 1]?.claim === "total";
  return (
    net &&
    (holds(net)
      ? net
      : { ...net, isCertain: !isAdjusted && isAlone, isHint: isAdjusted || !isAlone })
  );
}
