import { titleOf } from "../core/contract/title.ts";
import type { Contract } from "../core/contract/contract.ts";
import { LANGUAGES, type LanguageCode } from "../core/language/language.ts";

export type Tone = "bad" | "doubtful" | "good" | "plain";

export interface Row {
  readonly cells: readonly string[];
  readonly tone?: Tone;
  /** In a spreadsheet, a tone for each cell in place of that. */
  readonly tones?: readonly (Tone | undefined)[];
}

export interface Section {
  readonly heading: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** On a page, each row is set out under its first two cells, since so many columns would not fit. */
  readonly isWide?: boolean;
  /** On a page, each row is one numbered paragraph, led in bold by its first cell if it has more. */
  readonly isList?: boolean;
  /** In such a list, the first cell is a heading, and each of the others a paragraph. */
  readonly isProse?: boolean;
  /** In such a list, rows have no number. */
  readonly isPlain?: boolean;
  /** Makes it a grid to work in, with these widths in characters: it comes before the cover, has filters, and keeps its first column in sight. */
  readonly gridWidths?: readonly number[];
  readonly startsPage?: boolean;
  readonly only?: "document" | "spreadsheet";
}

/** A report for a client, apart from its file format. All of it is plain text. */
export interface Report {
  readonly language: LanguageCode;
  readonly title: string;
  /** Stands on every page. */
  readonly legend: string;
  readonly facts: readonly (readonly [label: string, value: string])[];
  readonly notes: readonly string[];
  readonly sections: readonly Section[];
}

/** Each once, a line each. */
export const lines = (texts: readonly string[]): string =>
  [...new Set(texts)].filter(Boolean).join("\n");

export function openingFacts(
  contract: Contract,
  today: Date,
  language: LanguageCode,
): { contract: string; date: string } {
  return {
    contract: titleOf(contract),
    date: today.toLocaleDateString(LANGUAGES[language].dateLocale, { dateStyle: "long" }),
  };
}

export const FILLS: Readonly<Record<Tone, string>> = {
  bad: "FBE3E4",
  doubtful: "FFF4CE",
  good: "E3F3E3",
  plain: "EEF0F3",
};

/** Without the characters that XML cannot hold. */
export const storable = (text: string): string =>
  text
    .toWellFormed()
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu, "");
