import { Decimal } from "decimal.js";
import { looksMistyped } from "../slips.ts";
import type { Addend } from "./signed-sum.ts";

/** A line of a sum, with the sign that its words suggest. */
export interface Term extends Addend {
  /** The other signs that it may innocently have. Zero leaves it out. */
  readonly others: readonly number[];
  /** Its words do not say whether it is added or taken off. */
  readonly isUnsigned?: boolean;
}

export const MOST_FLEXIBLE = 7;
/** Each sign that is changed must bring a sum this many times nearer. */
const NEARER = 4;
const FLOAT_ERROR = 1e-12;

interface Reading {
  readonly sum: number;
  readonly changes: readonly (readonly [Term, number])[];
}

/**
 * Signs that make the terms come to the total, with the fewest changes. If there are none, those
 * that come nearest by changing only what words leave open.
 */
export function signedFor(total: Decimal, terms: readonly Term[], slack: Decimal): Addend[] {
  const sizeOf = ({ entry }: Term): number => entry.value.toNumber();
  const flexible = terms.filter((term) => term.others.length > 0 && sizeOf(term) !== 0);
  const readings = flexible.slice(-MOST_FLEXIBLE).reduce<Reading[]>(
    (all, term) => [
      ...all,
      ...term.others.flatMap((sign) =>
        all.map(({ sum, changes }): Reading => ({
          sum: sum + (sign - term.sign) * sizeOf(term),
          changes: [...changes, [term, sign]],
        })),
      ),
    ],
    [{ sum: terms.reduce((all, term) => all + term.sign * sizeOf(term), 0), changes: [] }],
  );
  const target = total.toNumber();
  // Credits are printed with a minus as often as without.
  const gapOf = ({ sum }: Reading): number => Math.abs(Math.abs(sum) - Math.abs(target));
  const margin = slack.toNumber() + Math.abs(target) * FLOAT_ERROR + FLOAT_ERROR;
  const exact = readings.filter((one) => gapOf(one) <= margin);
  const costOf = (reading: Reading): number => {
    const { sum, changes } = reading;
    if (exact.length > 0) return changes.length;
    const rounded = new Decimal(Math.abs(sum)).toDecimalPlaces(4);
    return looksMistyped(total.abs(), rounded)
      ? changes.length - MOST_FLEXIBLE - 1
      : gapOf(reading) * NEARER ** changes.length;
  };
  const open = readings.filter(({ changes }) =>
    changes.every(([{ isUnsigned }, sign]) => isUnsigned === true && sign !== 0),
  );
  const [best] = (exact.length > 0 ? exact : open)
    .map((reading) => ({ ...reading, cost: costOf(reading) }))
    .sort((a, b) => a.cost - b.cost);
  const [changed, turn] = [new Map(best?.changes), (best?.sum ?? 0) * target < 0 ? -1 : 1];
  return terms.map((term) => ({
    entry: term.entry,
    sign: (changed.get(term) ?? term.sign) * turn,
  }));
}
