import type { Unit } from "../vocabulary/vocabulary.ts";

/** How a language writes numbers. What is optional is for languages that inflect so. */
export interface NumberWords {
  readonly cardinal: (value: number) => string;
  /** As a clause is headed after `noun`. With none, a new clause is numbered in digits. */
  readonly ordinal?: (value: number, noun: string, like?: string) => string;
  /** The cardinal in the gender of `unit`, and in the case of the `old` words that followed `lead`. */
  readonly declined?: (value: number, unit: Unit, old: string, lead: string) => string;
  /** A count of articles or the like: its words, and the form that its `noun` then takes. */
  readonly counting?: (value: number, noun: string) => readonly [words: string, noun: string];
  /** False if a unit stays singular after any number. */
  readonly inflectsUnits: boolean;
  /** True if a period of `count`, written as `words`, qualifies a noun and so has no plural. */
  readonly isAdjective?: (words: string, count: number | undefined, after: string) => boolean;
  /** True if so many are said by the form of the noun, with no numeral. */
  readonly isSaidByNoun?: (count: number) => boolean;
  /** A preposition that is joined to the front of a figure. */
  readonly preposition?: RegExp;
  /** `Intl` has no such unit. */
  readonly businessDays?: (plural: Intl.LDMLPluralRule) => string;
  /** These mend what `Intl` writes for a unit, and for a whole period. */
  readonly mendUnit?: (word: string) => string;
  readonly mendPeriod?: (text: string, count: number, unit: Unit, isJoined: boolean) => string;
}
