import type { Decimal } from "decimal.js";
import { says, without } from "../../../core/language/audit/cues.ts";
import { holds, type Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import { distanceOf, looksMistyped, looksRoundedOff } from "../slips.ts";
import { isLevy } from "../sums/labels.ts";
import { atRate, itemsAtRate } from "./bases.ts";
import {
  addendsOf,
  asWorded,
  equationFor,
  justly,
  tailsOf,
  towards,
  valueOf,
  type Combination,
} from "./combinations.ts";
import type { Line } from "./lines.ts";
import { rateOf, shareOf } from "./rates.ts";
import { addedUp, printedIn, type Source } from "./sources.ts";
import type { Surroundings } from "./surroundings.ts";

/** What a figure that nothing explains may have been meant to be. */
interface Guess {
  readonly parts: Combination;
  /** Its words or its place say so. */
  readonly isMeant: boolean;
  /** They say only that it is some such figure. */
  readonly isClaimed?: boolean;
}

/** An equation that fails, and that only a guess connects with its figure. */
export interface Guessed extends Equation {
  /** It is a digit away from holding, or is called a total and is very near. */
  readonly isLikely?: boolean;
}

const [NEAREST, NEAR, FAR] = [0.12, 0.2, 0.5];
const [STEM, MOST_LINES] = [5, 300];

const isInOneCurrency = (entries: readonly Entry[]): boolean =>
  new Set(entries.flatMap(({ figure }) => (figure?.isMoney ? figure.unit : []))).size < 2;

/** The best of some guesses. It alleges an error only if the figure can hardly be innocent. */
function bestGuess(line: Line, entry: Entry, guesses: readonly Guess[]): Guessed | undefined {
  const size = entry.value.abs();
  const [best] = guesses
    .filter(
      ({ parts }) =>
        parts.length > 0 && isInOneCurrency([entry, ...addendsOf(parts).map((one) => one.entry)]),
    )
    .map(({ parts, isMeant, isClaimed = false }) => {
      const expected = valueOf(parts).abs();
      const distance = distanceOf(size, expected);
      const isMistyped = !entry.box && looksMistyped(size, expected) && (isMeant || distance < FAR);
      const right = entry.value.isNegative() ? expected.neg() : expected;
      const isBorneOut =
        expected.sd() > 2 &&
        line.upset.some((one) => holds(one, (term) => (term === entry ? right : term.value)));
      const isCertain =
        !looksRoundedOff(size, expected) &&
        (isBorneOut ||
          (isMeant && distance < NEAR) ||
          ((isMistyped || distance === 0) && (isMeant || isClaimed)));
      const cost =
        distance -
        Number(isMistyped || distance === 0) -
        Number(isCertain) * 2 -
        Number(isBorneOut) * 2 -
        Number(isMeant) * NEAR;
      const isClose =
        isClaimed &&
        distance < NEAREST &&
        parts.length > 1 &&
        !looksRoundedOff(size, expected) &&
        !says(line.row.label, "including");
      return { parts, isCertain, isLikely: isMistyped || isClose, cost, distance };
    })
    .filter(({ distance, isCertain }) => distance > 0 || isCertain)
    .sort((a, b) => a.cost - b.cost);
  if (!best || best.cost > FAR) return undefined;
  const { parts, isCertain, isLikely } = best;
  return { ...equationFor(entry, parts, line.places), isCertain, isHint: !isCertain, isLikely };
}

const stemsOf = (words: string): string[] =>
  (without(words, "total", "subtotal", "due", "including", "excluding").match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => word.length > 3 || says(word, "tax", "amount"))
    .map((word) => word.slice(0, STEM).replace(/s$/, ""));

/** The sums and the lines in other tables that go by this line's name. */
function namesakes(line: Line, { sums, lines, open }: Surroundings): Guess[] {
  const stems = stemsOf(line.row.label);
  const isNamed = (words: string): boolean => stemsOf(words).some((stem) => stems.includes(stem));
  if (stems.length === 0 || lines.length > MOST_LINES) return [];
  const isOpen = ({ terms }: Source): boolean =>
    open.some((one) => one.terms[0]?.entry === terms[0]?.entry);
  // "Total VAT" may stand under the column of that name, below another column's total.
  const isOfColumn = (terms: Source["terms"]): boolean =>
    terms.length > 1 &&
    says(line.row.label, "total") &&
    line.grid.columns.some(
      ({ index, heading }) =>
        index === terms[0]?.entry.column && isNamed(heading) && line.grid.columns.length > 1,
    );
  const isApart = ({ line: other, terms }: Source): boolean =>
    other.grid !== line.grid ||
    terms[0]?.entry.column !== line.amount.column ||
    isOfColumn(terms) ||
    (other.isTotal && other.at < line.at - 1);
  const listed = lines.filter(
    ({ grid, row, claim }) => grid !== line.grid && claim === "item" && isNamed(row.label),
  );
  return [
    ...sums
      .filter((one) => one.line !== line && isApart(one) && isNamed(one.words))
      .map((one) => ({
        parts: justly(one),
        isMeant:
          one.line.grid === line.grid
            ? isOfColumn(one.terms) && isLevy(line.row)
            : isOpen(one) && !isLevy(line.row),
        isClaimed: true,
      })),
    ...(line.claim === "item" ? [] : addedUp(listed)).map((one) => ({
      parts: justly(one),
      isMeant: true,
    })),
  ];
}

/** True if the percentage in the next line is taken on this one, or on these in its place, as on a subtotal. */
function isTakenAsBase(line: Line, parts: Combination, { lines }: Surroundings): boolean {
  const next = lines[line.at + 1];
  const rate = next?.grid === line.grid ? rateOf(next) : undefined;
  return (
    next !== undefined &&
    rate?.gt(0) === true &&
    [justly(printedIn(line)), parts].some((base) => holds(shareOf(next, base, rate)))
  );
}

/** The lines just above, from each place at which a sum may start. */
function sumsAbove(line: Line, around: Surroundings): Guess[] {
  const { amount, claim, row, grid, own } = line;
  const { open, lines } = around;
  const isPlain =
    (claim === "total" || (claim === "due" && !says(row.label, "remainder"))) &&
    !says(row.label, "including");
  const isFinal =
    lines[line.at + 1]?.grid !== grid &&
    claim === "item" &&
    !rateOf(line) &&
    !says(row.label, "deduction", "memo", "tax");
  const placeOf = ({ line: one }: Source): string => [one.amount.table, one.amount.column].join();
  return tailsOf(open).flatMap((tail): Guess | [] => {
    const [first, before] = [tail[0], open.at(-tail.length - 1)];
    if (
      !first ||
      !(first.isTotal || !before || before.isTotal || placeOf(before) !== placeOf(first))
    )
      return [];
    const isSum = tail.length > 1 || !first.entry;
    // Its own table has already weighed the rows above it in its column.
    const isWeighed =
      line.isTotal &&
      first.line.grid === grid &&
      first.line.amount.column === amount.column &&
      (first.isTotal ?? false) === first.line.isTotal;
    const isAdjacent = tail.every(
      (one) => one.line.grid === grid || one.isTotal === true || !one.entry,
    );
    const isMeant =
      isSum &&
      ((isPlain && !isWeighed && isAdjacent) ||
        (claim === "perhaps" &&
          says(row.label, "total") &&
          first.line.grid === grid &&
          tail.every((one) => one.line.amount.column !== amount.column)) ||
        isTakenAsBase(line, asWorded(tail), around) ||
        (isFinal &&
          first.line.grid === grid &&
          tail.slice(1).some((one) => rateOf(one.line) && !one.line.isPriced) &&
          (first.isTotal === true || !first.entry)));
    return isWeighed && own.length > 0
      ? []
      : { parts: towards(amount.value, tail), isMeant, isClaimed: claim !== "item" };
  });
}

/** @param isItem A total that holds takes it in, so it is no sum of the lines above it. */
export function guessFor(line: Line, around: Surroundings, isItem: boolean): Guessed | undefined {
  const { amount, claim, grid, at } = line;
  const { lines, recent, open } = around;
  // A letterhead may give the total before the items do, and a payment may be listed under what is left.
  const final =
    claim === "item"
      ? undefined
      : lines.findLast((one) => one.isTotal && one.own.length > 0 && one.grid !== grid);
  const next = claim === "due" ? lines[at + 1] : undefined;
  const hasOtherDues = (): boolean =>
    lines.some(
      ({ row }) =>
        says(row.label, "previous", "deduction", "instalment", "balance") && row !== line.row,
    );
  const others: Guess[] = [
    ...(final
      ? [
          {
            parts: justly(printedIn(final)),
            isMeant:
              claim === "due" &&
              at < final.at &&
              lines.length <= MOST_LINES &&
              !hasOtherDues() &&
              !says(line.row.label, "previous", "instalment") &&
              rateOf(line) === undefined,
          },
        ]
      : []),
    ...(next ? recent.filter(({ isTotal }) => isTotal).slice(-1) : []).map((total): Guess => ({
      parts: [
        [total, 1],
        [printedIn(next ?? line), -1],
      ],
      isMeant: next === lines.at(-1) && next?.claim === "item" && !isLevy(next.row),
    })),
  ];
  // What is left may be the difference of two totals.
  const totals = isItem ? [] : recent.filter(({ isTotal }) => isTotal).slice(-3);
  const differences = totals.flatMap((one, from) =>
    totals.slice(from + 1).map((other): Combination => [
      [one, 1],
      [other, -1],
    ]),
  );
  return bestGuess(line, amount, [
    ...open
      .filter((one) => one.line.grid !== grid && (one.isTotal === true || !one.entry))
      .map((one) => ({ parts: justly(one), isMeant: false })),
    ...differences.map((parts) => ({ parts, isMeant: false, isClaimed: claim === "due" })),
    ...namesakes(line, around),
    ...(isItem ? [] : sumsAbove(line, around)),
    ...others.map((guess) => ({ ...guess, isClaimed: true })),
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
  const sources = [
    ...atRate(line, rate, around),
    ...itemsAtRate(line, rate, around),
    ...above,
  ].filter((one) => one.line !== line);
  return bestGuess(
    line,
    base,
    sources.map((one) => ({ parts: justly(one), isMeant: false, isClaimed: true })),
  );
}
