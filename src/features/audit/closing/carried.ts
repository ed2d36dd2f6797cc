import { sum } from "../../../core/document/tables/figure.ts";
import { holds, printed, type Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import { distanceOf, isDistinctive } from "../slips.ts";
import { isLevy } from "../sums/labels.ts";
import {
  equationFor,
  fewTo,
  justly,
  tailsOf,
  towards,
  valueOf,
  type Combination,
} from "./combinations.ts";
import type { Line } from "./lines.ts";
import { rateOf } from "./rates.ts";
import { entriesIn, printedIn, type Source } from "./sources.ts";
import type { Surroundings } from "./surroundings.ts";

const NEAR = 0.3;

/** The total or the column's sum that a figure says again. */
export function restated(
  line: Line,
  entry: Entry,
  { sums, recent }: Surroundings,
): Equation | undefined {
  const isClaimed = line.claim !== "item" || entry !== line.amount || isLevy(line.row);
  const isElsewhere = ({ terms: [first] }: Source): boolean =>
    first?.entry.table !== entry.table || first.entry.column !== entry.column;
  const isRepeatable = ({ line: { isTotal }, terms }: Source): boolean =>
    isTotal || (isLevy(line.row) && terms.length > 1);
  const source = [...sums, ...(isClaimed ? recent : [])].find(
    (one) =>
      one.value.abs().eq(entry.value.abs()) &&
      !one.terms.some((term) => term.entry.table === entry.table && term.entry.row === entry.row) &&
      (isElsewhere(one) || (isRepeatable(one) && one.line.at < line.at && line.own.length === 0)),
  );
  if (
    !source ||
    entry.value.isZero() ||
    !(isClaimed || entry.value.sd() > 1 || source.line.grid !== line.grid)
  )
    return undefined;
  return { ...equationFor(entry, justly(source), line.places), isCertain: true };
}

/** A way in which the figures above a line come to its amount exactly, though its own table shows none. */
export function explained(line: Line, around: Surroundings): Equation | undefined {
  const { amount, own, places, claim, row } = line;
  if (amount.value.isZero() && claim === "item") return undefined;
  const alleged = own.find(({ isCertain, rule }) => isCertain && rule === "column-sum");
  const isExact = (found: Combination | undefined): found is Combination =>
    found !== undefined &&
    valueOf(found).abs().eq(amount.value.abs()) &&
    (!alleged || isInnocent(found, alleged));
  // Among round figures, some few nearly always come to any other.
  const isTelling = claim !== "item" || isDistinctive(amount.value);
  const isLikely = ([first, second, third]: readonly Source[]): boolean =>
    !first?.entry ||
    (second !== undefined &&
      (isTelling ||
        row.label === "" ||
        first.isTotal === true ||
        third !== undefined ||
        rateOf(second.line) !== undefined));
  const tail = tailsOf(around.open)
    .filter(isLikely)
    .map((rungs) => towards(amount.value, rungs))
    .find(isExact);
  // A total that is near its own parts is meant to take them all in, whatever else comes to it.
  const near = own.find(({ expected }) => distanceOf(amount.value, expected(printed)) < NEAR);
  const keepsAll = (found: Combination): boolean => {
    const kept = new Set(entriesIn(found.map(([source]) => source)));
    return near?.terms.every((entry) => kept.has(entry) || entry.value.isZero()) ?? true;
  };
  const found =
    tail ??
    (isTelling && !amount.value.isZero()
      ? fromAnywhere(line, around, alleged).filter(isExact).find(keepsAll)
      : undefined);
  const equation = found && equationFor(amount, found, places);
  return equation && holds(equation) ? { ...equation, isCertain: true } : undefined;
}

/** Leaving out a part is the very slip, unless what is kept starts with a subtotal of what is left out. */
function isInnocent(found: Combination, { terms }: Equation): boolean {
  const [parts, kept] = [new Set(terms), entriesIn(found.map(([source]) => source))];
  const left = sum(terms.filter((entry) => !kept.includes(entry)).map(({ value }) => value));
  const first = found[0]?.[0];
  return (
    kept.some((entry) => !parts.has(entry)) ||
    (found.length > 1 &&
      first?.entry !== undefined &&
      terms.length - kept.length > 1 &&
      distanceOf(first.value, left) < NEAR)
  );
}

/** One sum from another column or table, or else two or three figures from those nearby. */
function fromAnywhere(
  line: Line,
  { open, recent, sums, lines }: Surroundings,
  alleged: Equation | undefined,
): (Combination | undefined)[] {
  const { amount, at, claim } = line;
  const isApart = ({ terms: [first] }: Source): boolean =>
    first?.entry.table !== amount.table || first.entry.column !== amount.column;
  // A letterhead that repeats a wrong total does not make it right.
  const derived = sums.filter(
    (one) => one.line.at < at && isApart(one) && (!one.entry || one.line.own.length > 0),
  );
  // Payments may be listed under what is left to pay.
  const after =
    claim === "due" && !alleged
      ? lines.slice(at + 1, at + 3).filter((one) => one.claim === "item" && !one.isPriced)
      : [];
  const pool = [
    ...open,
    ...recent.filter((one) => one.isTotal === true || (!alleged && isLevy(one.line.row))),
    ...after.map((one) => printedIn(one)),
  ];
  const distinct = [...new Map(pool.map((one) => [one.entry ?? one, one])).values()];
  return [
    ...derived.map(justly),
    fewTo(amount.value, distinct, isDistinctive(amount.value) && claim !== "item" ? 3 : 2),
  ];
}
