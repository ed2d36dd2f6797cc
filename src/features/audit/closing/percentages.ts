import type { Decimal } from "decimal.js";
import { says } from "../../../core/language/audit/cues.ts";
import { holds, printed, type Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import { distanceOf, isDistinctive, looksMistyped, looksRoundedOff } from "../slips.ts";
import { isLevy } from "../sums/labels.ts";
import {
  atRate,
  isTax,
  itemsAbove,
  MOST_SUBSET_LINES,
  neighboursBases,
  neighboursOf,
  partOf,
  unprinted,
  usualBases,
} from "./bases.ts";
import { asWorded, justly, tailsOf, valueOf, type Combination } from "./combinations.ts";
import type { Line } from "./lines.ts";
import { anyRateOf, rateOf, shareOf } from "./rates.ts";
import { printedIn } from "./sources.ts";
import type { Surroundings } from "./surroundings.ts";

/** Further than this from its percentage, a line is more likely to have another base. */
const NEAR = 0.5;

/**
 * A line such as "VAT 20%" or "Retention 5%" is that share of something above it.
 * @param stated The amounts in the line itself.
 */
export function percentage(
  line: Line,
  rate: Decimal,
  stated: readonly Entry[],
  around: Surroundings,
): Equation | undefined {
  const named = stated.map((entry) => justly(printedIn(line, entry)));
  const ofRate = atRate(line, rate, around).map(justly);
  const bases =
    named.length > 0 && isLevy(line.row) ? named : [...named, ...ofRate, ...anyBases(line, around)];
  // The price may include the tax, and a total may include the percentage.
  const ways: (readonly [Decimal, Decimal.Value])[] = [
    [rate, 100],
    [rate, rate.plus(100)],
    ...(line.claim === "item"
      ? []
      : [rate.plus(100), rate.neg().plus(100)].map((one) => [one, 100] as const)),
  ];
  const size = line.amount.value.abs().toNumber();
  const sizes = bases.map((base) => Math.abs(valueOf(base).toNumber()));
  const met = ways
    .flatMap(([share, whole]) => {
      const part = share.div(whole).toNumber();
      return bases
        .filter((_, at) => Math.abs((sizes[at] ?? 0) * part - size) <= 1)
        .map((base) => shareOf(line, base, share, whole));
    })
    .find((one) => holds(one));
  if (met || (line.isTotal && !isLevy(line.row))) return met;
  return named.length + ofRate.length > 0
    ? onNamedBase(line, rate, named.length > 0 ? named : ofRate, around)
    : onLikelyBase(line, rate, around);
}

/** A percentage with an amount in each of several columns is taken on the total above each. */
export function inEachColumn(line: Line, rate: Decimal, { open }: Surroundings): Equation[] {
  const total = open.findLast((one) => one.isTotal === true && one.line.grid === line.grid)?.line;
  const shares = [...line.others, line.amount].flatMap((amount) => {
    const base = total?.row.entries[amount.column];
    return total && base?.figure
      ? shareOf({ ...line, amount }, justly(printedIn(total, base)), rate)
      : [];
  });
  return shares.length > 1 && shares.filter((one) => holds(one)).length * 2 >= shares.length
    ? shares
    : [];
}

function anyBases(line: Line, around: Surroundings): Combination[] {
  const { open, recent, sums, stated } = around;
  const items = itemsAbove(line, around).map((one) => printedIn(one));
  return [
    ...usualBases(line, around),
    ...tailsOf(open)
      .flatMap((tail) => [tail, tail.filter((one) => !isTax(one))])
      .map(asWorded),
    ...[...recent.toReversed(), ...sums]
      .filter(
        (one) =>
          one.line !== line &&
          (one.line.at < line.at || one.line.grid !== line.grid || !isLevy(line.row)),
      )
      .map(justly),
    // What is listed last, such as a disbursement, is often exempt.
    ...items.map((_, at) => asWorded(items.slice(0, at + 1))),
    ...stated.amounts.map((value) => unprinted(line, value)),
  ].filter((base) => base.length > 0);
}

interface Miss {
  readonly base: Combination;
  readonly equation: Equation;
  readonly isMistyped: boolean;
  readonly distance: number;
  /** It is nothing, or a round sum. */
  readonly isWaived: boolean;
}

function nearest(line: Line, rate: Decimal, bases: readonly Combination[]): Miss | undefined {
  const { value, box } = line.amount;
  return bases
    .map((base): Miss => {
      const equation = shareOf(line, base, rate);
      const expected = equation.expected(printed);
      const [isMistyped, distance] = [
        !box && looksMistyped(value, expected),
        distanceOf(value, expected),
      ];
      return {
        base,
        equation,
        isMistyped,
        distance,
        isWaived: value.isZero() || looksRoundedOff(value, expected),
      };
    })
    .sort((a, b) => Number(b.isMistyped) - Number(a.isMistyped) || a.distance - b.distance)[0];
}

/** The line gives its base, or the items give their rates. */
function onNamedBase(
  line: Line,
  rate: Decimal,
  bases: readonly Combination[],
  around: Surroundings,
): Equation | undefined {
  const miss = nearest(line, rate, bases);
  if (!miss) return undefined;
  const { equation, base, isMistyped, isWaived, distance } = miss;
  const { label } = line.row;
  const isCharge =
    !says(label, "interest", "periodic") &&
    (isLevy(line.row) || (!line.isPriced && distance < NEAR && base[0]?.[0].entry !== undefined));
  // A figure in another cell may be no base at all.
  const isBeside = line.others.some((other) => other === base[0]?.[0].entry);
  if (!isCharge || (isBeside && distance > NEAR && !rate.isZero()))
    return { ...equation, isCertain: isMistyped, isHint: !isMistyped };
  // A discount or a charge on the whole changes the tax at each rate.
  const isAdjusted =
    base[0]?.[0].rate !== undefined &&
    itemsAbove(line, around).some(
      (one) =>
        !one.isPriced &&
        one.others.length === 0 &&
        one.claim === "item" &&
        !says(one.row.label, "tax") &&
        one.at > (base[0]?.[0].line.at ?? 0) &&
        !anyRateOf(one)?.eq(rate),
    );
  return {
    ...equation,
    isCertain: !isWaived && (isMistyped || !isAdjusted),
    hasOwnTerms: isWaived,
  };
}

function onLikelyBase(line: Line, rate: Decimal, around: Surroundings): Equation | undefined {
  const { amount, row } = line;
  const theirs = neighboursBases(line, around);
  const miss = nearest(line, rate, [
    ...usualBases(line, around),
    ...theirs.map(({ base }) => base),
  ]);
  if (!miss) return undefined;
  const { base, equation, isMistyped, isWaived, distance } = miss;
  const isShared = theirs.some((one) => one.isShared && valueOf(one.base).eq(valueOf(base)));
  const follows = !line.isPriced && (base[0]?.[0].isTotal === true || says(row.label, "deduction"));
  const isCharge = isLevy(row) || isShared || (follows && !says(row.label, "interest", "periodic"));
  if (!isCharge) return { ...equation, isCertain: isMistyped, isHint: !isMistyped };

  // Some lines may be exempt, or be taxed at another rate.
  const items = itemsAbove(line, around);
  const part = partOf(line, rate, items.slice(-MOST_SUBSET_LINES));
  if (part && isDistinctive(amount.value) && part.length + 2 >= items.length)
    return shareOf(line, part, rate);
  const isLess = amount.value.abs().lt(equation.expected(printed).abs());
  const mayBeExempt =
    isLess && !isShared && (items.length > MOST_SUBSET_LINES || hasOtherRate(line, rate, around));
  const isNear = isShared || distance < NEAR || (!isLess && says(row.label, "tax"));
  const isCertain = !part && !isWaived && (isMistyped || (isNear && !mayBeExempt));
  return { ...equation, isCertain, hasOwnTerms: isWaived || mayBeExempt || part !== undefined };
}

const hasOtherRate = (line: Line, rate: Decimal, around: Surroundings): boolean =>
  says(line.row.label, "tax") &&
  neighboursOf(line, around).some(
    (one) =>
      says(one.row.label, "tax") &&
      !says(one.row.label, "deduction") &&
      rateOf(one)?.eq(rate) === false,
  );
