export type Direction = "ltr" | "rtl";
export type Script = "latin" | "arabic";
export type Calendar = "gregorian" | "solar-hijri" | "lunar-hijri";

/** What code may ask of a language, in place of asking which language it is. */
export interface Traits {
  /** The language's name for itself. */
  readonly name: string;
  /** The tag that Word uses for proofing. */
  readonly locale: string;
  /** The tag by which dates are shown. */
  readonly dateLocale: string;
  readonly script: Script;
  readonly direction: Direction;
  /** Capitals mark its terms, names and headings. */
  readonly hasCapitals: boolean;
  /** Particles are joined to words, and compounds typed with a space, a half-space or nothing. */
  readonly joinsWords: boolean;
  /** Where the verb stands, beside the subject and the object. */
  readonly verb: "first" | "middle" | "last";
  /** Zero to nine. */
  readonly digits: string;
  /** False if its contracts are usually drafted with Latin digits all the same. */
  readonly writesOwnDigits: boolean;
  /** The calendar that business is done in. */
  readonly calendar: Calendar;
  /** The calendar of a Hijri date that does not name its own. */
  readonly hijri: Calendar;
  /** Patterns that tell it from the other languages of its script. */
  readonly telltales: { readonly spelling: string; readonly words: string };
  /** Words that two unrelated phrases will share, with spaces between. None is a "not" or a "shall". */
  readonly smallWords: string;
  /** Text in its script is taken to be in this language unless it shows otherwise. */
  readonly isAssumed: boolean;
}
