import type { CalendarDate } from "@internationalized/date";
import { lineOf } from "../../../core/contract/lines.ts";
import { calendarOf, isLunar, isoOf } from "../../../core/contract/values/calendars.ts";
import { findDates } from "../../../core/contract/values/dates.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { folded, languagesFrom } from "./number.ts";
import type { Parsed } from "./reading.ts";

/** The lunar year 1425 began in 2004 and the solar one begins in 2046, so the year shows the calendar. */
const FIRST_LUNAR_YEAR = 1425;
const LOCALES: Readonly<Record<LanguageCode, string>> = {
  en: "en-GB",
  fa: "fa",
  ar: "ar-u-nu-latn",
};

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
  const parts = new Intl.DateTimeFormat(LOCALES[language], {
    calendar: date.calendar.identifier,
    dateStyle: "long",
    timeZone: "UTC",
  }).formatToParts(new Date(isoOf(date)));
  const era = {
    gregorian: { en: "", fa: " میلادی", ar: "" },
    "solar-hijri": { en: " SH", fa: "", ar: " هـ.ش" },
    "lunar-hijri": { en: " AH", fa: " قمری", ar: " هـ" },
  }[calendarOf(date)][language];
  const part = (name: string): string => parts.find(({ type }) => type === name)?.value ?? "";
  return ["day", "month", "year"].map(part).join(" ") + era;
}
