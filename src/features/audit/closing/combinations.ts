import type { Decimal } from "decimal.js";
import { sum, ZERO } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import type { Equation } from "../equation.ts";
import type { Entry } from "../grid/entries.ts";
import { termOf } from "../sums/labels.ts";
import { signedSum } from "../sums/signed-sum.ts";
import { signedFor, type Term } from "../sums/signs.ts";
import type { Source } from "./sources.ts";

/** Sources, each added or taken off. */
export type Combination = readonly (readonly [Source, number])[];

export const valueOf = (parts: Combination): Decimal =>
  sum(parts.map(([{ value }, sign]) => value.times(sign)));

export const addendsOf = (parts: Combination): { entry: Entry; sign: number }[] =>
  parts.flatMap(([{ terms }, outer]) =>
    terms.map(({ entry, sign }) => ({ entry, sign: sign * outer })),
  );

export const justly = (source: Source): Combination => [[source, 1]];

/** That `result` is these sources together, whichever sign it is printed with. */
export function equationFor(result: Entry, parts: Combination, places: number): Equation {
  const turn = valueOf(parts).times(result.value).lt(0) ? -1 : 1;
  const terms = addendsOf(parts).map(({ entry, sign }) => ({ entry, sign: sign * turn }));
  return {
    ...signedSum(result, terms, { places, heading: "" }),
    rule: terms.length === 1 ? "carried" : "column-sum",
    isCertain: false,
  };
}

function termsOf(rungs: readonly Source[]): Term[] {
  return rungs.map(({ entry, value, line, isTotal = false }, at) =>
    entry && at > 0
      ? termOf(line.row, entry, { isTotal, followsTotal: true })
      : { entry: { ...line.amount, value }, sign: 1, others: [] },
  );
}

/** These lines as their words would have them added. */
export const asWorded = (rungs: readonly Source[]): Combination => {
  const terms = termsOf(rungs);
  return rungs.map((rung, at) => [rung, terms[at]?.sign ?? 1]);
};

/** These lines, with the signs that bring them nearest to a total. None is left out, but for an aside. */
export function towards(total: Decimal, rungs: readonly Source[]): Combination {
  const terms = termsOf(rungs).map((term) => ({ ...term, others: term.others.filter(Boolean) }));
  const signed = signedFor(total, terms, ZERO);
  return rungs.flatMap((rung, at): Combination =>
    signed[at]?.sign ? [[rung, signed[at].sign]] : [],
  );
}

/** The last line, the last two, and so on. */
export const tailsOf = <Item>(items: readonly Item[]): Item[][] =>
  items.map((_, at) => items.slice(-at - 1));

/** The first few of these sources that come to a total, added or taken off. */
export function fewTo(
  total: Decimal,
  sources: readonly Source[],
  most: number,
): Combination | undefined {
  const target = Math.abs(total.toNumber());
  const usable = sources.filter(({ value }) => !value.isZero());
  const sizes = usable.map(({ value }) => value.toNumber());
  // A discount is never added, so that a slip of that kind is not explained away.
  const signsOf = ({ line, value, entry, isTotal }: Source): number[] =>
    value.isNegative()
      ? [1]
      : entry && !isTotal && says(line.row.label, "discount")
        ? [-1]
        : [1, -1];
  const search = (from: number, left: number, soFar: number): Combination | undefined => {
    if (left === 0) return Math.abs(Math.abs(soFar) - target) < 1e-4 ? [] : undefined;
    for (let at = from, source; (source = usable[at]); at++)
      for (const sign of signsOf(source)) {
        const rest = search(at + 1, left - 1, soFar + sign * (sizes[at] ?? 0));
        if (rest) return [[source, sign], ...rest];
      }
    return undefined;
  };
  for (let count = 2; count <= most; count++) {
    const found = search(0, count, 0);
    const entries = addendsOf(found ?? []).map(({ entry }) => entry);
    if (found && new Set(entries).size === entries.length) return found;
  }
  return undefined;
}

/** The sum of each choice among these values, as floats. A choice's bits say which it takes. */
export const subsetSums = (values: readonly Decimal[]): number[] =>
  values.reduce((sums, value) => [...sums, ...sums.map((one) => one + value.toNumber())], [0]);
