import type { LanguageCode } from "../core/language/language.ts";
import type { Calendar } from "../core/language/vocabulary/vocabulary.ts";

const INTL_CALENDARS: Readonly<Record<Calendar, string>> = {
  gregorian: "gregory",
  "solar-hijri": "persian",
  "lunar-hijri": "islamic-umalqura",
};

/** @param date As YYYY-MM-DD in the Gregorian calendar. */
export function dayIn(calendar: Calendar, date: string, language: LanguageCode): string {
  return new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, {
    calendar: INTL_CALENDARS[calendar],
    dateStyle: "long",
    timeZone: "UTC",
  }).format(new Date(date));
}
