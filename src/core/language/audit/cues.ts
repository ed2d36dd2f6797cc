import { plain } from "../../text/plain.ts";
import { ar } from "../ar/audit.ts";
import { en } from "../en/audit.ts";
import { fa } from "../fa/audit.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../language.ts";
import { perLanguage, unionOver, WORD_END, WORD_START } from "../patterns.ts";
import { ABROAD } from "./abroad.ts";
import type { AuditWords } from "./audit-words.ts";

export type Cue = Exclude<keyof AuditWords, "fragments">;

const AUDIT_WORDS: Readonly<Record<LanguageCode, AuditWords>> = { en, fa, ar };

const sourcesIn = perLanguage(({ code, any, prefix }) => (cue: Cue): string => {
  const { takesPrefix, ending } = AUDIT_WORDS[code].fragments;
  return `${takesPrefix ? any(prefix) : ""}${any(AUDIT_WORDS[code][cue])}${any(ending)}?`;
});

/** As a group that matches plain text in any language. */
export const fragment = (name: Exclude<keyof AuditWords["fragments"], "takesPrefix">): string =>
  plain(unionOver(AUDIT_WORDS)(({ fragments }) => fragments[name]));

/** A heading is too short to show its language, and is often in two, so a cue matches in all three. */
export const sourceOf = (cue: Cue): string =>
  `${WORD_START}(?:${LANGUAGE_CODES.map((code) => sourcesIn(code)(cue)).join("|")})${WORD_END}`;

const patterns = new Map<Cue, RegExp>();

function patternOf(cue: Cue): RegExp {
  const pattern =
    patterns.get(cue) ??
    new RegExp(`${WORD_START}(?:${ABROAD[cue] ?? "(?!)"})${WORD_END}|${sourceOf(cue)}`, "g");
  patterns.set(cue, pattern);
  return pattern;
}

export const spelled = (text: string): string => plain(text).toLowerCase();

/** The search for formulas asks the same of each heading thousands of times. */
const verdicts = new Map<string, Partial<Record<Cue, boolean>>>();
const MOST_VERDICTS = 20_000;

/** True if the text has a word of any of these kinds. */
export function says(text: string, ...cues: Cue[]): boolean {
  if (verdicts.size > MOST_VERDICTS) verdicts.clear();
  const known = verdicts.get(text) ?? {};
  verdicts.set(text, known);
  return cues.some((cue) => (known[cue] ??= spelled(text).search(patternOf(cue)) >= 0));
}

/** The text in plain spelling, less its words of these kinds. */
export const without = (text: string, ...cues: Cue[]): string =>
  cues.reduce((rest, cue) => rest.replace(patternOf(cue), " "), spelled(text));

/** True if the text has words of these kinds, and no others. */
export const saysOnly = (text: string, ...cues: Cue[]): boolean =>
  /\p{L}/u.test(text) && !/\p{L}/u.test(without(text, ...cues));
