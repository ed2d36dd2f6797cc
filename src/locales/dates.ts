import { LANGUAGES, type LanguageCode } from "../core/language/language.ts";
import type { Calendar } from "../core/language/traits.ts";

const INTL_CALENDARS: Readonly<Record<Calendar, string>> = {
  gregorian: "gregory",
  "solar-hijri": "persian",
  "lunar-hijri": "islamic-umalqura",
};

/** @param date As YYYY-MM-DD in the Gregorian calendar. */
export function dayIn(calendar: Calendar, date: string, language: LanguageCode): string {
  return new Intl.DateTimeFormat(LANGUAGES[language].dateLocale, {
    calendar: INTL_CALENDARS[calendar],
    dateStyle: "long",
    timeZone: "UTC",
  }).format(new Date(date));
}
