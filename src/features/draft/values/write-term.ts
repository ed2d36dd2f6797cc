import { isWritable } from "../../../core/edit/wording.ts";
import { DRAFT_WORDS, draftWords } from "../../../core/language/draft/draft.ts";
import { digitsOf, type LanguageCode } from "../../../core/language/language.ts";
import { plain } from "../../../core/text/plain.ts";
import { LONGEST_ANSWER, type DraftAnswers } from "../answers.ts";
import { PRACTICE, TERM_NAMES, TERM_TYPES, type TermName } from "../kinds.ts";
import { readDate, writeDate } from "./date.ts";
import { inDraftDigits, type Terms } from "./digits.ts";
import { readCurrency, readMoney, writeMoney, type Money } from "./money.ts";
import { folded, readWholly } from "./number.ts";
import { readPercentage, writePercentage } from "./percentage.ts";
import { readPeriod, readWeeklyHours, writePeriod } from "./period.ts";
import { valueIn, type Parsed } from "./reading.ts";

const ending = (words: "daily" | "weekly" | "monthly" | "yearly" | "squareMetres"): RegExp =>
  new RegExp(plain(` ?${draftWords(({ typed }) => typed[words])}$`));
const [MONTHLY, YEARLY] = [ending("monthly"), ending("yearly")];

/** Words that an answer may end with, because its clause says the same. */
const SAID_BY_THE_CLAUSE: Readonly<Partial<Record<TermName, RegExp>>> = {
  salary: MONTHLY,
  rent: MONTHLY,
  "late-interest": YEARLY,
  "rent-increase": YEARLY,
  "annual-leave": YEARLY,
  "weekly-hours": ending("weekly"),
  "daily-penalty": ending("daily"),
  area: ending("squareMetres"),
};

/** What is paid of a price before its balance, in order. */
const INSTALMENTS: readonly TermName[] = ["down-payment", "delivery-payment"];
const MOST_COPIES = 20;

export function readText(typed: string, longest = LONGEST_ANSWER): Parsed<string> {
  if (typed.length > longest) return { problem: "too-long" };
  return isWritable(typed) ? { value: typed.replace(/\s+/g, " ").trim() } : { problem: "not-text" };
}

/** The country answers for the law and the currency, unless the user does. */
function typedFor(term: TermName, { terms, language, country }: Terms): string {
  const typed = terms[term]?.trim() ?? "";
  if (typed !== "" || !country) return typed;
  if (term === "law") return DRAFT_WORDS[language].countries[country];
  return term === "currency" ? (PRACTICE[country].currency ?? "") : "";
}

const figureOf = (term: TermName, answers: Terms): string =>
  folded(typedFor(term, answers)).replace(SAID_BY_THE_CLAUSE[term] ?? /$/, "");

export function moneyOf(term: TermName, answers: Terms): Parsed<Money> {
  const currency = readCurrency(typedFor("currency", answers), answers.language);
  return readMoney(figureOf(term, answers), answers.language, valueIn(currency));
}

/** What is left of the price after an instalment. Undefined if that cannot be known yet. */
export function leftAfter(instalment: TermName, answers: Terms): Parsed<Money> | undefined {
  const price = valueIn(moneyOf("price", answers));
  if (!price || !INSTALMENTS.includes(instalment)) return undefined;
  let { amount } = price;
  for (const term of INSTALMENTS.slice(0, INSTALMENTS.indexOf(instalment) + 1)) {
    if (term !== INSTALMENTS[0] && typedFor(term, answers) === "") continue;
    const paid = valueIn(moneyOf(term, answers));
    if (!paid) return undefined;
    if (paid.currency !== price.currency) return { problem: "other-currency" };
    amount = Number((amount - paid.amount).toFixed(3));
  }
  return amount < 0 ? { problem: "over-price" } : { value: { ...price, amount } };
}

export function countOf(term: TermName, answers: Terms): Parsed<number> {
  const value = valueIn(readWholly(figureOf(term, answers), answers.language));
  return value !== undefined && Number.isInteger(value) && value <= MOST_COPIES
    ? { value }
    : { problem: "not-a-count" };
}

/** A term as the contract will state it. Undefined if the user gave none. */
export function writeTerm(term: TermName, answers: Terms): Parsed<string> | undefined {
  const { language } = answers;
  const typed = typedFor(term, answers);
  if (!typed) return undefined;
  const text = readText(typed);
  const type = TERM_TYPES[term];
  if (type === "text" || "problem" in text) return text;

  const figure = figureOf(term, answers);
  const written = <T>(
    reading: Parsed<T>,
    write: (value: T, code: LanguageCode) => string,
  ): Parsed<string> =>
    "value" in reading
      ? { value: inDraftDigits(write(reading.value, language), answers) }
      : reading;
  switch (type) {
    case "currency":
      return written(readCurrency(typed, language), ({ code }) => code);
    case "money": {
      const left = leftAfter(term, answers);
      return left && "problem" in left ? left : written(moneyOf(term, answers), writeMoney);
    }
    case "area": {
      const area = valueIn(readWholly(figure, language));
      return area ? written({ value: area }, digitsOf) : { problem: "not-an-area" };
    }
    case "count":
      return written(countOf(term, answers), digitsOf);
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
  TERM_NAMES.filter((term) => "problem" in (writeTerm(term, answers) ?? {}));
