import type { CalendarDate } from "@internationalized/date";
import { lineOf } from "../../../core/contract/lines.ts";
import { calendarOf, isLunar, isoOf } from "../../../core/contract/values/calendars.ts";
import { findDates } from "../../../core/contract/values/dates.ts";
import { DRAFT_WORDS } from "../../../core/language/draft/draft.ts";
import { inUsualDigits, LANGUAGES, type LanguageCode } from "../../../core/language/language.ts";
import { folded, languagesFrom } from "./number.ts";
import type { Parsed } from "./reading.ts";

/** The lunar year 1425 began in 2004 and the solar one begins in 2046, so the year shows the calendar. */
const FIRST_LUNAR_YEAR = 1425;

export function readDate(typed: string, language: LanguageCode): Parsed<CalendarDate> {
  // A month is read only with its capital.
  const text = folded(typed).replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const year = /(?<!\d)\d{4}(?!\d)/.exec(text);
  if (!year) return { problem: "not-a-date" };
  const hijri = Number(year[0]) >= FIRST_LUNAR_YEAR ? "lunar-hijri" : "solar-hijri";
  const date = languagesFrom(language)
    .flatMap((code) => findDates(lineOf(text, code), hijri))
    .find(({ start, end, hasYear }) => start === 0 && end === text.length && hasYear);
  if (!date) return { problem: "not-a-date" };
  const [value, another] = date.days;
  // The thirtieth of a lunar month that has 29 days comes back as the first of the next.
  if (!value || (isLunar(value) && value.day === 1 && /(?<!\d)30(?!\d)/.test(text)))
    return { problem: "no-such-day" };
  return another ? { problem: "ambiguous-date" } : { value };
}

/** In the calendar that it was typed in, with the month's name. */
export function writeDate(date: CalendarDate, language: LanguageCode): string {
  const parts = new Intl.DateTimeFormat(LANGUAGES[language].dateLocale, {
    calendar: date.calendar.identifier,
    dateStyle: "long",
    timeZone: "UTC",
  }).formatToParts(new Date(isoOf(date)));
  const era = DRAFT_WORDS[language].eras[calendarOf(date)];
  const part = (name: string): string => parts.find(({ type }) => type === name)?.value ?? "";
  return inUsualDigits(["day", "month", "year"].map(part).join(" "), language) + era;
}
