import {
  CalendarDate,
  GregorianCalendar,
  IslamicUmalquraCalendar,
  PersianCalendar,
  toCalendar,
} from "@internationalized/date";
import type { Calendar } from "../../language/traits.ts";

const CALENDARS = {
  gregorian: new GregorianCalendar(),
  "solar-hijri": new PersianCalendar(),
  "lunar-hijri": new IslamicUmalquraCalendar(),
} as const satisfies Record<Calendar, unknown>;

/** Undefined for a day that the calendar does not have. */
export function dayOf(
  calendar: Calendar,
  year: number,
  month: number,
  day: number,
): CalendarDate | undefined {
  if (month < 1 || month > 12 || day < 1) return undefined;
  const first = new CalendarDate(CALENDARS[calendar], year, month, 1);
  // A lunar month is fixed by sighting, so any of them may have a thirtieth day.
  const length = calendar === "lunar-hijri" ? 30 : first.calendar.getDaysInMonth(first);
  return day <= length ? first.add({ days: day - 1 }) : undefined;
}

export const isoOf = (date: CalendarDate): string =>
  toCalendar(date, CALENDARS.gregorian).toString();

/** Lunar dates differ from country to country by this many days. */
const SIGHTING_MARGIN = 2;

export const isLunar = (date: CalendarDate): boolean =>
  date.calendar.identifier === CALENDARS["lunar-hijri"].identifier;

export function isSameDay(a: CalendarDate, b: CalendarDate): boolean {
  return Math.abs(a.compare(b)) <= (isLunar(a) === isLunar(b) ? 0 : SIGHTING_MARGIN);
}

/** From 0, for Sunday. */
export const weekdayOf = (date: CalendarDate): number => new Date(isoOf(date)).getUTCDay();

export const inCalendar = (date: CalendarDate, calendar: Calendar): CalendarDate =>
  toCalendar(date, CALENDARS[calendar]);

export function calendarOf({ calendar }: CalendarDate): Calendar {
  const names = Object.keys(CALENDARS) as Calendar[];
  return names.find((name) => CALENDARS[name].identifier === calendar.identifier) ?? "gregorian";
}
