import type { LanguageCode } from "../../language/language.ts";
import { choiceOf, matchAt, perLanguage, WORD_END } from "../../language/patterns.ts";

export const WORD_KINDS = [
  "division",
  "schedule",
  "article",
  "clause",
  "subclause",
  "note",
] as const;
export type WordKind = (typeof WORD_KINDS)[number];

const patterns = perLanguage(({ any, clauses }) => {
  const { source, keyOf } = choiceOf(WORD_KINDS.map((kind) => [kind, any(clauses[kind])] as const));
  return {
    keyOf,
    word: new RegExp(source + WORD_END, "y"),
    gap: new RegExp(
      `\\s{0,3}(?:${any(clauses.numberSign)}[\\s:]{0,3})?(?<bracket>[("«]\\s?)?`,
      "y",
    ),
  };
});

export interface ClauseWord {
  readonly kind: WordKind;
  readonly end: number;
  /** Where its number would start. */
  readonly numberAt: number;
  readonly isBracketed: boolean;
}

/** "Section", "Schedule No.", «ماده», «البند رقم (». */
export function readClauseWord(
  lower: string,
  at: number,
  language: LanguageCode,
): ClauseWord | undefined {
  const { word, gap, keyOf } = patterns(language);
  const match = matchAt(word, lower, at);
  const kind = match && keyOf(match);
  if (!kind) return undefined;
  const end = at + match[0].length;
  const between = matchAt(gap, lower, end);
  return {
    kind,
    end,
    numberAt: end + (between?.[0].length ?? 0),
    isBracketed: between?.groups?.bracket !== undefined,
  };
}
