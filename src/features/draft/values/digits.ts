import { inUsualDigits, LANGUAGES, withDigits } from "../../../core/language/language.ts";
import { TERM_NAMES, TERM_TYPES } from "../kinds.ts";
import type { DraftAnswers } from "../answers.ts";

export type Terms = Pick<DraftAnswers, "terms" | "language" | "country">;

/** Arabic is written with either set of digits, so its draft has those that its figures were typed in. */
export function hasOwnDigits({ terms, language }: Terms): boolean {
  const { script, writesOwnDigits } = LANGUAGES[language];
  const figures = TERM_NAMES.map((term) => (TERM_TYPES[term] === "text" ? "" : terms[term])).join();
  return (
    script === "arabic" && (writesOwnDigits || (/\p{Nd}/u.test(figures) && !/\d/.test(figures)))
  );
}

/** Rewrites the figures that code or a template wrote, with their marks, in the digits of the draft. */
export function inDraftDigits(text: string, answers: Terms): string {
  const { language } = answers;
  if (!hasOwnDigits(answers)) return inUsualDigits(text, language);
  const marked = text
    .replace(/(?<=\d),(?=\d)/g, "٬")
    .replace(/(?<=\d)\.(?=\d)/g, "٫")
    .replaceAll("%", "٪");
  return withDigits(marked, LANGUAGES[language].digits);
}
