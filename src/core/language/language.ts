export const LANGUAGE_CODES = ["en", "fa", "ar"] as const;
export type LanguageCode = (typeof LANGUAGE_CODES)[number];
export type Direction = "ltr" | "rtl";

export interface Language {
  /** The language's name for itself. */
  readonly name: string;
  /** The tag that Word uses for proofing. */
  readonly locale: string;
  readonly direction: Direction;
  /** Zero to nine. */
  readonly digits: string;
}

export const LANGUAGES: Readonly<Record<LanguageCode, Language>> = {
  en: {
    name: "English",
    locale: "en-US",
    direction: "ltr",
    digits: "0123456789",
  },
  fa: {
    name: "فارسی",
    locale: "fa-IR",
    direction: "rtl",
    digits: "۰۱۲۳۴۵۶۷۸۹",
  },
  ar: {
    name: "العربية",
    locale: "ar-SA",
    direction: "rtl",
    digits: "٠١٢٣٤٥٦٧٨٩",
  },
};

/** Letters that Persian and Arabic keyboards encode differently, though they look alike. */
export const YEH = { fa: "\u06CC", ar: "\u064A" } as const;
export const KAF = { fa: "\u06A9", ar: "\u0643" } as const;
export const ALEF_MAKSURA = "\u0649";

export const ANY_DIGIT = /[0-9٠-٩۰-۹]/g;

/** Rewrites digits of any of the three scripts in `digits`. */
export function withDigits(text: string, digits: string): string {
  // All three runs of digits start at a multiple of sixteen.
  return text.replace(ANY_DIGIT, (digit) => digits.charAt(digit.charCodeAt(0) % 16));
}
