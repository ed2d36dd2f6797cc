import type { DateDuration } from "@internationalized/date";
import { isoOf } from "../../../core/contract/values/calendars.ts";
import { LANGUAGES } from "../../../core/language/language.ts";
import type { PeriodUnit } from "../../../core/language/vocabulary/vocabulary.ts";
import type { TermName } from "../kinds.ts";
import { readDate, writeDate } from "./date.ts";
import { inDraftDigits } from "./digits.ts";
import { writeMoney, type Money } from "./money.ts";
import { readPercentage, writePercentage } from "./percentage.ts";
import { readPeriod } from "./period.ts";
import { valueIn } from "./reading.ts";
import type { Terms } from "./digits.ts";
import { leftAfter } from "./write-term.ts";

const DURATIONS: Readonly<Partial<Record<PeriodUnit, keyof DateDuration>>> = {
  day: "days",
  week: "weeks",
  month: "months",
  year: "years",
};

/** What is left of the price for the last payment. */
export const balanceOf = (answers: Terms): Money | undefined =>
  valueIn(leftAfter("delivery-payment", answers));

/** The values that follow from the answers, so that they cannot disagree with them. */
export function workedOut(
  answers: Terms,
): Record<"weekday" | "end-date" | "balance" | "builder-share", string | undefined> {
  const { terms, language } = answers;
  const typed = (term: TermName): string => terms[term] ?? "";
  const date = valueIn(readDate(typed("date"), language));
  const start = valueIn(readDate(typed("start-date"), language));
  const duration = valueIn(readPeriod(typed("duration"), language));
  const unit = duration && DURATIONS[duration.unit];
  const share = valueIn(readPercentage(typed("owner-share"), language));
  const balance = balanceOf(answers);
  const anniversary = unit && start?.add({ [unit]: duration.count });
  // A month from the 31st ends on the last day of a shorter month, not on the day before.
  const isCutShort = (unit === "months" || unit === "years") && anniversary?.day !== start?.day;
  const figure = (text: string): string => inDraftDigits(text, answers);
  return {
    weekday:
      date &&
      new Date(isoOf(date)).toLocaleDateString(LANGUAGES[language].dateLocale, {
        weekday: "long",
        timeZone: "UTC",
      }),
    "end-date":
      anniversary &&
      figure(writeDate(anniversary.subtract({ days: isCutShort ? 0 : 1 }), language)),
    balance: balance && figure(writeMoney(balance, language)),
    "builder-share":
      share === undefined
        ? undefined
        : figure(writePercentage(Number((100 - share).toFixed(4)), language)),
  };
}
