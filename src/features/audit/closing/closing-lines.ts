import { says } from "../../../core/language/audit/cues.ts";
import { entriesOf, fits, isSum, type Equation } from "../equation.ts";
import type { Stated } from "../stated.ts";
import { isLevy } from "../sums/labels.ts";
import type { Worked } from "../work-out.ts";
import type { Guessed } from "./best-guess.ts";
import { explained, restated } from "./carried.ts";
import { guessFor, guessForBase } from "./guesses.ts";
import { linesOf, type Line } from "./lines.ts";
import { inEachColumn, percentage } from "./percentages.ts";
import { anyRateOf, basesIn, rateOf } from "./rates.ts";
import { printedIn, rungsOf, sumsIn, type Source } from "./sources.ts";
import type { Surroundings } from "./surroundings.ts";
import { likelyRates, unratedTax } from "./unrated-tax.ts";

export interface Closing {
  readonly equations: readonly Equation[];
  /** A table's own equations that fail only because they did not see the other tables. */
  readonly overruled: ReadonlySet<Equation>;
}

/** How many figures a line looks back on, and how many sums it looks among. */
const [REACH, MOST_SUMS] = [12, 150];
/** The rows of a table this long are items, and no summary of another. */
const LONG_TABLE = 40;

/**
 * Reads down all the tables as one bill, for the lines that follow from something other than the
 * rows just above them: percentages, totals in a table of their own, and figures that are said twice.
 */
export function closingLines(
  tables: readonly Worked[],
  stated: Stated,
  decimalMark: string,
): Closing {
  const lines = linesOf(tables);
  const [rungs, allSums] = [rungsOf(lines), sumsIn(lines).sort((a, b) => a.line.at - b.line.at)];
  const own = tables.flatMap((table) => table.equations).filter(({ isHint }) => !isHint);
  const items = new Set(
    own.filter((one) => one.rule === "column-sum" && fits(one)).flatMap(({ terms }) => terms),
  );
  const balances = new Set(
    own.filter(({ rule }) => rule === "balance").flatMap(({ terms }) => terms),
  );
  const [equations, overruled] = [[] as Guessed[], new Set<Equation>()];
  let [open, recent, passed]: [Source[], Source[], number] = [[], [], 0];
  for (const line of lines) {
    while ((allSums[passed]?.line.at ?? Infinity) < line.at) passed++;
    const sums = allSums.slice(Math.max(passed - MOST_SUMS, 0), passed + MOST_SUMS);
    const rung = rungs.get(line);
    const standing = {
      isClosing: rung?.entry !== undefined,
      isItem: balances.has(line.amount) || (items.has(line.amount) && line.claim === "item"),
    };
    const found = equationsOf(line, standing, { open, recent, lines, sums, stated, decimalMark });
    const isOwn = ({ result, isHint }: Equation): boolean => result === line.amount && !isHint;
    if (found.some((one) => isOwn(one) && fits(one)))
      for (const one of line.own) if (one.rule === "column-sum" && !fits(one)) overruled.add(one);
    equations.push(...found);

    const total = [...line.own.filter((one) => !overruled.has(one)), ...found].find(
      (one) => isSum(one) && isOwn(one),
    );
    const taken = new Set(total?.terms);
    const isTotal =
      line.isTotal || (total !== undefined && rung?.entry !== undefined && !isLevy(line.row));
    const rungAsRead = rung ? [rung.entry ? { ...rung, isTotal } : rung] : [];
    const beside = line.isTotal ? line.others.slice(-2).map((entry) => printedIn(line, entry)) : [];
    open = [
      ...open.filter(({ terms }) => !terms.some(({ entry }) => taken.has(entry))),
      ...rungAsRead,
    ].slice(-REACH);
    recent = [...recent, ...beside, ...(rung?.entry ? [] : [printedIn(line)]), ...rungAsRead].slice(
      -REACH,
    );
  }
  return {
    equations: withOrphans(
      equations,
      own.filter((one) => !overruled.has(one)),
    ),
    overruled,
  };
}

/** A likely guess is an error, if its figures are otherwise left hanging in a bill that does sums. */
function withOrphans(found: readonly Guessed[], own: readonly Equation[]): Equation[] {
  const sure = [...own, ...found].filter(({ isHint }) => !isHint);
  const added = new Set(sure.filter(isSum).flatMap(entriesOf));
  const tables = new Set(sure.map(({ result }) => result.table));
  return found.map((one) =>
    one.isLikely &&
    tables.has(one.result.table) &&
    entriesOf(one).some((entry) => !added.has(entry))
      ? { ...one, isCertain: true, isHint: false }
      : one,
  );
}

interface Standing {
  /** It stands by itself, and not in a run of items. */
  readonly isClosing: boolean;
  /** It is an item of a total that holds, or of a running balance. */
  readonly isItem: boolean;
}

function equationsOf(line: Line, { isClosing, isItem }: Standing, around: Surroundings): Guessed[] {
  const { own, row, amount, isPriced } = line;
  const isListed = line.grid.rows.length > LONG_TABLE && !isClosing;
  if (
    isPriced &&
    (isListed || own.some(({ rule }) => rule === "quantity-rate" || rule === "balance"))
  )
    return [];
  // A total of 100% is the sum of its parts before it is a share of anything.
  const [rate, anyRate] = [
    own.length > 0 && !says(row.label, "tax", "discount") ? undefined : rateOf(line),
    anyRateOf(line),
  ];
  const shares = rate ? inEachColumn(line, rate, around) : [];
  if (shares.length > 0) return shares;
  const bases = rate || anyRate ? basesIn(line, around.decimalMark) : [];
  const ofBases = bases.flatMap(
    (base) =>
      restated(line, base, around) ?? (anyRate && guessForBase(line, base, anyRate, around)) ?? [],
  );
  if (own.some(({ rule }) => rule !== "column-sum")) return ofBases;
  const again = isPriced ? undefined : restated(line, amount, around);
  if (own.some((one) => fits(one)))
    return again && isClosing ? [{ ...again, isCertain: false }] : [];

  const isTax = isLevy(row) && says(row.label, "tax") && isClosing;
  const share = rate
    ? percentage(line, rate, bases, around)
    : isTax && own.length === 0
      ? unratedTax(line, around)
      : undefined;
  if (share && fits(share)) return [share, ...ofBases, ...(again ? [again] : [])];
  // A wrong figure is no nearer to being right for being said twice.
  const isRestated = again && own.length === 0 && (!share?.isCertain || again.terms.length > 1);
  const exact = isRestated
    ? again
    : isClosing && !isItem && !share?.isCertain
      ? explained(line, around)
      : undefined;
  if (exact) return [exact, ...ofBases];
  const isAlleged = [...own, share].some((one) => one?.isCertain);
  const guess = isPriced || isAlleged ? undefined : guessFor(line, around, isItem || !isClosing);
  return [
    ...[share, guess].flatMap((one) => one ?? []),
    ...(isTax && !share && !guess?.isCertain ? likelyRates(line, around) : []),
    ...ofBases,
  ];
}
