import type { Decimal } from "decimal.js";
import { groupBy } from "../../core/group-by.ts";
import {
  entriesOf,
  holds,
  isSum,
  isWithinDrift,
  residual,
  type Equation,
  type ValueOf,
} from "./equation.ts";
import type { Entry } from "./grid/entries.ts";
import { isDistinctive } from "./slips.ts";

/** One cell that, put right, mends two or more failing equations and breaks none. */
export interface Located {
  readonly entry: Entry;
  readonly expected: Decimal;
  readonly mends: readonly Equation[];
}

/** A row and a column that are off by the same amount cross at the wrong cell. So does any other pair of equations. */
export function locate(
  equations: readonly Equation[],
  placesOf: (entry: Entry) => number,
): { located: Located[]; valueOf: ValueOf } {
  const failing = new Set(equations.filter((equation) => !holds(equation)));
  const mended = new Map<Entry, Decimal>();
  const valueOf: ValueOf = (entry) => mended.get(entry) ?? entry.value;
  if (failing.size === 0) return { located: [], valueOf };
  const drifting = new Set(equations.filter((one) => isSum(one) && !residual(one).isZero()));
  const uses = groupBy(
    equations.flatMap((equation) => entriesOf(equation).map((entry) => ({ entry, equation }))),
    ({ entry }) => entry,
  );

  function tryMending(entry: Entry): Located | [] {
    const own = uses.get(entry)?.map(({ equation }) => equation) ?? [];
    const open = own.filter((equation) => failing.has(equation));
    // A sum that passes as rounded still points to a cell that would make it exact.
    const inexact = own.filter((one) => isSum(one) && !failing.has(one) && drifting.has(one));
    if (open.length === 0 || open.length + inexact.length < 2) return [];
    const supposing = (value: Decimal): ValueOf =>
      Object.assign((one: Entry) => (one === entry ? value : one.value), { changed: entry });
    const places = placesOf(entry);
    const [best] = [...open, ...inexact]
      // The tightest equation measures the error best.
      .sort((a, b) => a.tolerance.comparedTo(b.tolerance) || Number(isSum(b)) - Number(isSum(a)))
      .flatMap((equation): Located | [] => {
        const expected = solve(equation, entry.value, supposing).toDecimalPlaces(places);
        if (!expected.isFinite()) return [];
        const met = own.filter((one) => holds(one, supposing(expected)));
        const exact = inexact.filter((one) => residual(one, supposing(expected)).isZero());
        const mends = [...open.filter((one) => met.includes(one)), ...exact];
        const breaksNone = own.every((one) => failing.has(one) || met.includes(one) || one.isHint);
        const isTelling =
          mends.some((one) => !isSame(one, mends[0] ?? one)) &&
          (mends.some(
            (one) => one.isCertain && failing.has(one) && (isSum(one) || !isWithinDrift(one)),
          ) ||
            // Two doubtful sums do not ask for the same odd figure by chance.
            (isDistinctive(expected) &&
              mends.filter((one) => isDoubt(one) && failing.has(one)).length > 1));
        return breaksNone && isTelling ? { entry, expected, mends } : [];
      })
      .sort((a, b) => b.mends.length - a.mends.length);
    return best ?? [];
  }

  const located: Located[] = [];
  const candidates = [...uses.keys()]
    .flatMap(tryMending)
    .sort((a, b) => b.mends.length - a.mends.length);
  const menders = groupBy(
    candidates.flatMap((candidate) => candidate.mends.map((equation) => ({ candidate, equation }))),
    ({ equation }) => equation,
  );
  const settled = new Set<Equation>();
  for (const candidate of candidates) {
    const { entry, expected, mends } = candidate;
    const [fewest = []] = mends
      .map((one) => menders.get(one) ?? [])
      .sort((a, b) => a.length - b.length);
    const hasRival = fewest.some(
      ({ candidate: other }) =>
        other !== candidate && mends.every((one) => other.mends.includes(one)),
    );
    if (hasRival || mends.some((one) => settled.has(one))) continue;
    for (const one of mends) settled.add(one);
    located.push(candidate);
    mended.set(entry, expected);
  }
  return { located, valueOf };
}

/** One sum that was come upon twice is no second witness. */
const isSame = (one: Equation, other: Equation): boolean =>
  one.result === other.result &&
  one.terms.length === other.terms.length &&
  one.terms.every((term, at) => term === other.terms[at]);

const isDoubt = (equation: Equation): boolean =>
  equation.rule !== "allocation" &&
  !equation.hasOwnTerms &&
  !equation.isHint &&
  !isWithinDrift(equation);

/** Every equation is linear in each of its cells. A long step keeps its rounding out of the slope. */
function solve(equation: Equation, from: Decimal, supposing: (value: Decimal) => ValueOf): Decimal {
  const step = 10_000;
  const here = residual(equation, supposing(from));
  const slope = residual(equation, supposing(from.plus(step)))
    .minus(here)
    .div(step);
  return from.minus(here.div(slope));
}
