import type { Decimal } from "decimal.js";
import type { Cell } from "../../core/document/tables/statement.ts";
import type { Entry } from "./grid/entries.ts";

export interface ValueOf {
  (entry: Entry): Decimal;
  /** Set if this is the only cell that it does not take as printed. */
  readonly changed?: Entry;
}

/** What a printed figure should be, given others. */
export interface Equation {
  readonly rule:
    | "column-sum"
    | "row-sum"
    | "balance"
    | "carried"
    | "quantity-rate"
    | "tax-discount"
    | "meter"
    | "allocation";
  readonly result: Entry;
  readonly terms: readonly Entry[];
  /** Words that it also rests on, such as a heading that gives a rate. */
  readonly sources?: readonly Cell[];
  readonly expected: (valueOf: ValueOf) => Decimal;
  /** The difference that is no error. */
  readonly tolerance: Decimal;
  /** The most that rounding its terms could explain, if they look rounded. */
  readonly drift?: Decimal;
  /** The same, however they look. It counts in a table that is known to be rounded. */
  readonly mostDrift?: Decimal;
  /** Otherwise it is only a witness: it can help to locate an error, and cannot allege one. */
  readonly isCertain: boolean;
  /** A guess, which may help to locate an error and otherwise counts for nothing. */
  readonly isHint?: boolean;
  /** The row's words show that it may have terms of its own, such as a minimum charge. */
  readonly hasOwnTerms?: boolean;
  /** Lines that a total holds without, though nothing says that it should leave them out. */
  readonly leftOut?: readonly Entry[];
  /** A figure of the text that it uses, such as an hourly rate. */
  readonly constant?: Decimal;
  /** The sum in figures, such as "12 × 10.00", or the heading of an allocation key. */
  readonly working?: string;
}

export const printed: ValueOf = ({ value }) => value;

/** Positive if the printed figure is too high. */
export const residual = ({ result, expected }: Equation, valueOf = printed): Decimal =>
  valueOf(result).minus(expected(valueOf));

export const holds = (equation: Equation, valueOf = printed): boolean =>
  residual(equation, valueOf).abs().lte(equation.tolerance);

export const isWithinDrift = (equation: Equation, valueOf = printed): boolean =>
  residual(equation, valueOf)
    .abs()
    .lte(equation.drift ?? 0);

export const fits = (equation: Equation, valueOf = printed): boolean =>
  holds(equation, valueOf) || isWithinDrift(equation, valueOf);

export const isSum = ({ rule }: Equation): boolean =>
  rule !== "quantity-rate" && rule !== "tax-discount" && rule !== "allocation";

export const entriesOf = ({ result, terms }: Equation): Entry[] => [result, ...terms];
