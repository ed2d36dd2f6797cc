import { Decimal } from "decimal.js";
import { stepOf, ZERO } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { printed, type Equation, type ValueOf } from "../equation.ts";
import { CLOCK_TIME, type Entry } from "../grid/entries.ts";
import type { Column } from "../grid/grid.ts";

export interface Addend {
  readonly entry: Entry;
  readonly sign: number;
}

/** A spreadsheet exports ten digits or so of a recurring decimal. */
export const EXPORT_NOISE = new Decimal("0.0001");

/** 1,000.00 and 2,500.00 were not rounded to the cent, so nothing excuses a total of 3,500.01. */
export function looksRounded({ value }: Entry, places: number): boolean {
  const digits = value.abs().toFixed(places).replace(".", "");
  return !digits.endsWith("0") || (digits.length > 3 && !digits.endsWith("00"));
}

/** Adds a long column only once, however many of its cells are supposed to be wrong in turn. */
export function adding(terms: readonly Addend[]): (valueOf: ValueOf) => Decimal {
  const add = (valueOf: ValueOf): Decimal =>
    terms.reduce(
      (total, { entry, sign }) =>
        sign === 0 ? total : total[sign > 0 ? "plus" : "minus"](valueOf(entry)),
      ZERO,
    );
  let asPrinted: Decimal | undefined;
  let signs: Map<Entry, number> | undefined;
  return (valueOf) => {
    const { changed } = valueOf;
    if (valueOf !== printed && !changed) return add(valueOf);
    asPrinted ??= add(printed);
    if (!changed) return asPrinted;
    signs ??= new Map(terms.map(({ entry, sign }) => [entry, sign]));
    return asPrinted.plus(
      valueOf(changed)
        .minus(changed.value)
        .times(signs.get(changed) ?? 0),
    );
  };
}

/**
 * The parts of an equation that says that `result` is these terms added and taken away.
 * @param roundings How many figures may have been rounded on the way, if some terms are subtotals.
 */
export function signedSum(
  result: Entry,
  terms: readonly Addend[],
  { places, heading }: Pick<Column, "places" | "heading">,
  roundings = terms.length,
): Pick<Equation, "result" | "terms" | "expected" | "tolerance" | "drift" | "mostDrift"> {
  const step = stepOf(places);
  const isCount =
    places === 0 &&
    says(heading, "count", "quantity", "person", "use") &&
    terms.every(({ entry }) => entry.value.lt(1000));
  const mostDrift = isCount || roundings < 2 ? undefined : step.times((roundings + 1) / 2);
  const isRounded =
    terms.filter(({ entry }) => looksRounded(entry, places)).length * 3 >= terms.length;
  // Twenty minutes are no exact number of hours.
  const hasNoise =
    step.lt(EXPORT_NOISE) || terms.some(({ entry }) => entry.figure?.unit === CLOCK_TIME);
  return {
    result,
    terms: terms.flatMap(({ entry, sign }) => (sign === 0 ? [] : entry)),
    expected: adding(terms),
    tolerance: hasNoise ? Decimal.max(EXPORT_NOISE.times(terms.length), step.div(2)) : ZERO,
    drift: isRounded ? mostDrift : undefined,
    mostDrift,
  };
}
