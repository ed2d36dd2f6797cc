import { isWritable } from "../../../core/edit/wording.ts";
import { draftWords } from "../../../core/language/draft/draft.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { plain } from "../../../core/text/plain.ts";
import { LONGEST_ANSWER, type DraftAnswers } from "../answers.ts";
import { TERM_TYPES, TERMS, type TermName } from "../kinds.ts";
import { readDate, writeDate } from "./date.ts";
import { readCurrency, readMoney, writeMoney } from "./money.ts";
import { folded } from "./number.ts";
import { readPercentage, writePercentage } from "./percentage.ts";
import { readPeriod, readWeeklyHours, writePeriod } from "./period.ts";
import type { Parsed } from "./reading.ts";

const ending = (often: "weekly" | "monthly" | "yearly"): RegExp =>
  new RegExp(plain(` ?${draftWords(({ typed }) => typed[often])}$`));
const [MONTHLY, YEARLY] = [ending("monthly"), ending("yearly")];

/** Words that an answer may end with, because its clause says the same. */
const SAID_BY_THE_CLAUSE: Readonly<Partial<Record<TermName, RegExp>>> = {
  salary: MONTHLY,
  rent: MONTHLY,
  "late-interest": YEARLY,
  "rent-increase": YEARLY,
  "annual-leave": YEARLY,
  "weekly-hours": ending("weekly"),
};

export function readText(typed: string, longest = LONGEST_ANSWER): Parsed<string> {
  if (typed.length > longest) return { problem: "too-long" };
  return isWritable(typed) ? { value: typed.replace(/\s+/g, " ").trim() } : { problem: "not-text" };
}

/** A term as the contract will state it. Undefined if the user gave none. */
export function writeTerm(
  term: TermName,
  { terms, language }: Pick<DraftAnswers, "terms" | "language">,
): Parsed<string> | undefined {
  const typed = terms[term]?.trim();
  if (!typed) return undefined;
  const text = readText(typed);
  const type = TERM_TYPES[term];
  if (type === "text" || "problem" in text) return text;

  const figure = folded(typed).replace(SAID_BY_THE_CLAUSE[term] ?? /$/, "");
  const written = <T>(
    reading: Parsed<T>,
    write: (value: T, code: LanguageCode) => string,
  ): Parsed<string> => ("value" in reading ? { value: write(reading.value, language) } : reading);
  const currency = readCurrency(terms.currency ?? "", language);
  switch (type) {
    case "currency":
      return written(currency, ({ code }) => code);
    case "money":
      return written(
        readMoney(figure, language, "value" in currency ? currency.value : undefined),
        writeMoney,
      );
    case "period":
      return written(readPeriod(figure, language), writePeriod);
    case "hours":
      return written(readWeeklyHours(figure, language), writePeriod);
    case "percent":
      return written(readPercentage(figure, language), writePercentage);
    case "date":
      return written(readDate(figure, language), writeDate);
  }
}

export const unreadableTerms = (answers: DraftAnswers): TermName[] =>
  TERMS[answers.kind].filter((term) => "problem" in (writeTerm(term, answers) ?? {}));
