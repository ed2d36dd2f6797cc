import type { Country } from "../countries.ts";
import type { Calendar } from "../traits.ts";
import type { PeriodUnit } from "../vocabulary/vocabulary.ts";

/** Each currency, with its small change and how many decimals that takes. */
export const SMALL_CHANGE = {
  USD: ["cent", 2],
  CAD: ["cent", 2],
  AUD: ["cent", 2],
  EUR: ["cent", 2],
  GBP: ["penny", 2],
  EGP: ["piastre", 2],
  IRR: undefined,
  IRT: undefined,
  AED: ["fils", 2],
  SAR: ["halala", 2],
  QAR: undefined,
  OMR: undefined,
  KWD: ["fils", 3],
  BHD: ["fils", 3],
  JOD: ["fils", 3],
} as const;
export type CurrencyCode = keyof typeof SMALL_CHANGE;
export type MoneyUnit = CurrencyCode | NonNullable<(typeof SMALL_CHANGE)[CurrencyCode]>[0];

type Names = Readonly<Record<string, string>>;

/** How a new contract states its values, and how a user may type them. */
export interface DraftWords {
  /** As a governing-law clause names them. */
  readonly countries: Readonly<Record<Country, string>>;
  /** The countries whose own templates are in this language. */
  readonly homes: readonly Country[];
  /** Words that open a name and show whose it is. */
  readonly titles: Readonly<Record<"man" | "woman" | "company", readonly string[]>>;
  /** Where words agree with a party's gender. */
  readonly feminine?: {
    readonly of: (word: string) => string;
    /** Changes a role wherever it stands, whatever is joined to it. */
    readonly withRole: (text: string, masculine: string, feminine: string) => string;
  };
  /** @param noun Its forms, parted by "|". */
  readonly counted: (count: number, noun: string) => string;
  /** A clause's number in words after `noun`, in its heading or in a reference to it. */
  readonly ordinal?: (value: number, noun: string, isCited: boolean) => string;
  /** What follows a date. */
  readonly eras: Readonly<Record<Calendar, string>>;
  readonly period: (count: number, digits: string, unit: PeriodUnit) => string;
  readonly percentage: (digits: string, words: string) => string;
  /** @param parts The whole units, and then any small change. */
  readonly money: (
    digits: string,
    code: CurrencyCode,
    parts: readonly (readonly [number, MoneyUnit])[],
  ) => string;
  /** The forms of each name, parted by "|", the singular first. */
  readonly moneyNames: Readonly<Record<MoneyUnit, string>>;
  /** What a shared sign or word means, if the user names no other. */
  readonly usualCurrencies: readonly CurrencyCode[];
  /** Patterns for what else users type. A word that several currencies share is in each. */
  readonly typed: Readonly<Partial<Record<CurrencyCode, string>>> &
    Readonly<
      Record<
        "percent" | "daily" | "weekly" | "monthly" | "yearly" | "squareMetres" | "contract",
        string
      >
    >;
  /** In the notes, a wish for secrecy, or a view of the other side. */
  readonly aside: string;
  readonly because: string;
  readonly but: string;
  /** Where capitals cannot, shows a person's name. */
  readonly personalTitle: string;
  /** Countries whose courts do not award interest, as the governing law may name them. */
  readonly withoutInterest: string;
  /** What this language is called, in any language. */
  readonly knownAs: string;
  /** Other names that an answers file may use, parted by "|". The templates' own names count too. */
  readonly synonyms: Readonly<
    Record<
      | "fields"
      | "countries"
      | "kinds"
      | "roles"
      | "parties"
      | "personTypes"
      | "partyFields"
      | "terms",
      Names
    >
  >;
}
