import type { Decimal } from "decimal.js";
import { says } from "../../../core/language/audit/cues.ts";
import { fits, holds } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import { isLevy } from "../sums/labels.ts";
import { atRate, itemsAbove, itemsAtRate, MOST_SUBSET_LINES } from "./bases.ts";
import { bestGuess, type Guess, type Guessed } from "./best-guess.ts";
import {
  asWorded,
  justly,
  subsetSums,
  tailsOf,
  towards,
  valueOf,
  type Combination,
} from "./combinations.ts";
import type { Line } from "./lines.ts";
import { namesakes } from "./namesakes.ts";
import { rateOf, shareOf } from "./rates.ts";
import { printedIn, type Source } from "./sources.ts";
import type { Surroundings } from "./surroundings.ts";

/** A letterhead's amount is compared with the total only in a bill of this many lines. */
const MOST_LINES = 300;

/**
 * What a line that nothing explains was most likely meant to be.
 * @param isItem A total that holds takes it in, so it is no sum of the lines above it.
 */
export function guessFor(line: Line, around: Surroundings, isItem: boolean): Guessed | undefined {
  const elsewhere = around.open.filter(
    (one) => one.line.grid !== line.grid && (one.isTotal === true || !one.entry),
  );
  return bestGuess(line, line.amount, [
    ...elsewhere.map((one) => ({ parts: justly(one) })),
    ...namesakes(line, around),

    ...(isItem
      ? []
      : [
          ...sumsAbove(line, around),
          ...otherColumns(line, around),
          ...remainders(line, around),
          ...finalTotal(line, around),
        ]),
  ]);
}

/** The base beside a percentage should be the items at that rate, or a figure above. */
export function guessForBase(
  line: Line,
  base: Entry,
  rate: Decimal,
  around: Surroundings,
): Guessed | undefined {
  const above = isLevy(line.row)
    ? [...around.sums.filter(({ entry }) => entry), ...around.recent]
    : [];
  const sources = [...atRate(line, rate, around), ...itemsAtRate(line, rate, around), ...above];
  return bestGuess(
    line,
    base,
    sources
      .filter((one) => one.line !== line)
      .map((one) => ({ parts: justly(one), isClaimed: true })),
  );
}

/** A total under the last column may be that of another, such as the amounts before tax. */
function otherColumns({ amount, claim, own }: Line, { sums }: Surroundings): Guess[] {
  const isBeside = ({ terms: [first, second], rate }: Source): boolean =>
    first?.entry.table === amount.table &&
    first.entry.column !== amount.column &&
    second !== undefined &&
    !rate;
  return (claim === "item" || own.length > 0 ? [] : sums.filter(isBeside)).map((one) => ({
    parts: justly(one),
    isClaimed: true,
  }));
}

/** The lines just above, from each place at which a sum may start: a total, a table or a column. */
function sumsAbove(line: Line, around: Surroundings): Guess[] {
  const { amount, claim, row, own } = line;
  const { open } = around;
  const placeOf = ({ line: one }: Source): string => [one.amount.table, one.amount.column].join();
  const tails = tailsOf(open).filter(([first], at) => {
    const before = open.at(-at - 2);
    return (
      first &&
      (first.isTotal === true ||
        !before ||
        before.isTotal === true ||
        placeOf(before) !== placeOf(first))
    );
  });
  const plainest = tails.find((tail) => tail.length > 1);
  return tails.flatMap((tail): Guess | [] => {
    if (own.length > 0 && isWeighed(line, tail)) return [];
    const parts = towards(amount.value, tail);
    const isAsWorded = valueOf(parts)
      .abs()
      .eq(valueOf(asWorded(tail)).abs());
    return {
      parts,
      isMeant: (tail.length > 1 || !tail[0]?.entry) && isSumOf(line, tail, around),
      isClaimed: claim !== "item",
      isPlainest: tail === plainest && isAsWorded && !says(row.label, "including"),
    };
  });
}

/** True if its own table, knowing all that is known here, has already tried it against these lines. */
function isWeighed({ isTotal, amount }: Line, [first]: readonly Source[]): boolean {
  const start = first?.line;
  const isKnown = first?.isTotal
    ? start?.isTotal && start.own.some((one) => fits(one))
    : !start?.isTotal;
  return (
    isTotal &&
    start?.amount.table === amount.table &&
    start.amount.column === amount.column &&
    isKnown === true
  );
}

/** True if a line's words or its place make it the sum of these lines. */
function isSumOf(line: Line, tail: readonly Source[], around: Surroundings): boolean {
  const {
    amount,
    claim,
    row: { label },
    grid,
    at,
  } = line;
  const [first, ...rest] = tail;
  const isHere = first?.line.grid === grid;
  if (claim === "total" || (claim === "due" && !says(label, "remainder"))) {
    const isAdjacent = tail.every(
      (one) => one.line.grid === grid || one.isTotal === true || !one.entry,
    );
    if (isAdjacent && !says(label, "including") && !isWeighed(line, tail)) return true;
  }
  const isOuter =
    says(label, "total") && tail.every((one) => one.line.amount.column !== amount.column);
  // The last line, under a total and a percentage.
  const isFinal =
    around.lines[at + 1]?.grid !== grid &&
    claim === "item" &&
    !rateOf(line) &&
    !says(label, "deduction", "memo", "tax") &&
    (first?.isTotal === true || !first?.entry) &&
    rest.some((one) => rateOf(one.line) && !one.line.isPriced);
  return (isHere && (isOuter || isFinal)) || isTakenAsBase(line, asWorded(tail), around);
}

/** True if the next line's percentage is taken on this one, or on these in its place, as on a subtotal. */
function isTakenAsBase(line: Line, parts: Combination, around: Surroundings): boolean {
  const next = around.lines[line.at + 1];
  const rate = next?.grid === line.grid ? rateOf(next) : undefined;
  if (
    !next ||
    !rate?.gt(0) ||
    ![justly(printedIn(line)), parts].some((base) => holds(shareOf(next, base, rate)))
  )
    return false;
  // The taxable amount may be only some of the items.
  const items = itemsAbove(line, around).slice(-MOST_SUBSET_LINES);
  const size = line.amount.value.toNumber();
  return !subsetSums(items.map(({ amount }) => amount.value)).some(
    (one) => Math.abs(one - size) < 1e-4,
  );
}

/** What is left may be one total less another, or less a payment that is listed under it. */
function remainders(line: Line, { recent, lines }: Surroundings): Guess[] {
  const totals = recent.filter(({ isTotal }) => isTotal).slice(-3);
  const [last, next, isDue] = [totals.at(-1), lines[line.at + 1], line.claim === "due"];
  const less = (one: Source, other: Source): Combination => [
    [one, 1],
    [other, -1],
  ];
  const differences = totals.flatMap((one, from) =>
    totals.slice(from + 1).map((other): Guess => ({
      parts: less(one, other),
      isClaimed: isDue,
      isPlainest: one === totals.at(-2) && other.line.at === line.at - 1,
    })),
  );
  if (!isDue || !last || !next) return differences;
  const isPayment = next === lines.at(-1) && next.claim === "item" && !isLevy(next.row);
  return [
    ...differences,
    {
      parts: less(last, printedIn(next)),
      isMeant: isPayment && next.amount.column !== line.amount.column,
      isClaimed: true,
    },
  ];
}

/** A letterhead may give the total before the items do. */
function finalTotal(line: Line, { lines }: Surroundings): Guess[] {
  if (line.claim === "item" || lines.length > MOST_LINES) return [];
  const final = lines.findLast(
    (one) => one.isTotal && one.own.length > 0 && one.grid !== line.grid,
  );
  const hasOtherDues = lines.some(
    ({ row }) =>
      says(row.label, "previous", "instalment") ||
      (row !== line.row && says(row.label, "deduction", "balance")),
  );
  const isDue = line.claim !== "perhaps" && says(line.row.label, "due", "total") && !rateOf(line);
  const isAlone = lines.filter(({ grid }) => grid === line.grid).length === 1;
  return final
    ? [
        {
          parts: justly(printedIn(final)),
          isMeant: isDue && isAlone && line.at < final.at && !hasOtherDues,
          isClaimed: true,
        },
      ]
    : [];
}
