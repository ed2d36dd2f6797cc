import { endOfMonth, type CalendarDate } from "@internationalized/date";
import { LANGUAGES, type LanguageCode } from "../../language/language.ts";
import {
  choiceOf,
  endOf,
  matchAt,
  matchesOf,
  perLanguage,
  VOCABULARY,
  WORD_END,
  WORD_START,
} from "../../language/patterns.ts";
import type { Calendar } from "../../language/traits.ts";
import type { Line } from "../lines.ts";
import { before, type Mention } from "../mention.ts";
import { overlaps } from "../../text/characters.ts";
import { dayOf } from "./calendars.ts";
import { readOrdinal } from "./numbers.ts";

export interface DateMention extends Mention {
  readonly kind: "date";
  readonly calendar: Calendar;
  /** None if there is no such day; two if day and month could be either way round. */
  readonly days: readonly CalendarDate[];
  /** Without one, `days` says only whether the day can exist. */
  readonly hasYear: boolean;
  /** Set where digits alone show which of day and month comes first. */
  readonly order?: DayOrder;
}

export type DayOrder = "day-first" | "month-first";

/** Leap years, for dates that give no year. */
const ANY_YEAR: Readonly<Record<Calendar, number>> = {
  gregorian: 2024,
  "solar-hijri": 1403,
  "lunar-hijri": 1445,
};
const NUMERIC =
  /(?<![\d,]|\d[./-]|[a-z]-?)(\d{1,4})\s?([./-])\s?(\d{1,2})\s?\2\s?(\d{1,4})(?!\d|[./-]\d)/g;

const patterns = perLanguage(({ any, whole, dates }) => {
  const calendars = Object.keys(dates.months) as Calendar[];
  const month = choiceOf(
    calendars.flatMap((calendar) =>
      dates.months[calendar].map(
        (name, index) => [{ calendar, month: index + 1 }, any(name)] as const,
      ),
    ),
  );
  const era = choiceOf(calendars.map((calendar) => [calendar, any(dates.eras[calendar])] as const));
  const gap = "[\\s,،./-]{0,3}";
  const suffix = `${any(dates.daySuffix)}?`;
  const afterDay = `${suffix}\\)?${gap}(?:${any(dates.afterDay)}\\s{1,3})?$`;
  const ending = `(?=${any(dates.monthSuffix)}?${WORD_END})`;
  return {
    month: { ...month, pattern: new RegExp(WORD_START + month.source + ending, "g") },
    era: { ...era, pattern: new RegExp(`\\s?\\(?${era.source}${WORD_END}`, "y") },
    dayBefore: new RegExp(`(?<![\\d.,/])(\\d{1,2})${afterDay}`),
    afterDay: new RegExp(afterDay, "y"),
    dayAfter: new RegExp(
      `\\.?\\s{1,3}(\\d{1,2})${suffix}(?![\\d%]|[.,]\\d\\d?\\b)${WORD_END}`,
      "y",
    ),
    year: new RegExp(
      `${gap}(?:${any(dates.beforeYear)}${gap})?(1[34]\\d\\d|19\\d\\d|2[01]\\d\\d)(?!\\d)`,
      "y",
    ),
    lastOf: new RegExp(`${whole(dates.lastOf)}\\s*$`),
    serial: new RegExp(`${whole(dates.serial)}[\\s:(]*$`),
  };
});

/** @param hijri The calendar of a Hijri date that does not name its own. */
export function findDates(line: Line, hijri: Calendar): DateMention[] {
  const named = findNamed(line);
  const numeric = matchesOf(NUMERIC, line.lower).flatMap(
    (match) => readNumeric(line, match, hijri) ?? [],
  );
  return [
    ...named,
    ...numeric.filter((date) => !named.some((other) => overlaps(date, other))),
  ].sort((a, b) => a.start - b.start);
}

/** In a document whose other dates all put the day first, so does "03/04/2027". */
export function settleDayOrder(dates: readonly DateMention[]): DateMention[] {
  const orders = new Set(dates.flatMap(({ order }) => order ?? []));
  const reading = orders.has("day-first") ? 0 : 1;
  return dates.map((date) =>
    date.days.length === 2 && orders.size === 1
      ? { ...date, days: date.days.slice(reading, reading + 1) }
      : date,
  );
}

/** A year of two digits is the one nearest to our own. */
const centuryOf = (year: number, isSolar: boolean): number =>
  isSolar ? (year < 30 ? 1400 : 1300) : year < 70 ? 2000 : 1900;

function readNumeric(line: Line, match: RegExpExecArray, hijri: Calendar): DateMention | undefined {
  const [written, head = "", separator, middle = "", tail = ""] = match;
  const mention = { line, start: match.index, end: match.index + written.length };
  const { era, serial } = patterns(line.language);
  const isSolar = LANGUAGES[line.language].calendar === "solar-hijri";
  // «۰۴/۷/۱۵»: of two ends, the one that is padded while the month is not is the year.
  const isPadded = /^0\d$/.test(head) && middle.length === 1;
  const isYearFirst =
    head.length === 4 || (isSolar && tail.length < 3 && (Number(head) > 31 || isPadded));
  const [yearText, day] = isYearFirst ? [head, Number(tail)] : [tail, Number(head)];
  const month = Number(middle);
  const isShort = yearText.length === 2 && separator === "/";
  const year = Number(yearText) + (isShort ? centuryOf(Number(yearText), isSolar) : 0);
  const isHijri = year >= 1300 && year < 1500;
  if (!(isHijri || (year >= 1900 && year < 2200)) || day > 39 || month > 39) return undefined;
  if (serial.test(before(mention, 20))) return undefined;

  const marked = matchAt(era.pattern, line.lower, mention.end);
  const named = marked ? era.keyOf(marked) : undefined;
  const calendar = !isHijri ? "gregorian" : named && named !== "gregorian" ? named : hijri;
  const [dayFirst, monthFirst] = [
    dayOf(calendar, year, month, day),
    VOCABULARY[line.language].dates.monthMayLead && !isYearFirst && !isHijri && day !== month
      ? dayOf(calendar, year, day, month)
      : undefined,
  ];
  const days = [dayFirst, monthFirst].filter((one) => one !== undefined);
  // With a short year, only being a real day shows it to be a date.
  if (isShort && days.length === 0) return undefined;
  const showsOrder = days.length === 1 && !isYearFirst && !isHijri && day !== month;
  const order = showsOrder ? (dayFirst ? "day-first" : "month-first") : undefined;
  const end = mention.end + (marked && !marked[0].includes("(") ? marked[0].length : 0);
  return { ...mention, end, kind: "date", calendar, days, hasYear: true, order };
}

function findNamed(line: Line): DateMention[] {
  const { month: months, dayAfter, year: yearPattern, era, serial } = patterns(line.language);
  return matchesOf(months.pattern, line.lower).flatMap((match): DateMention | [] => {
    const name = { line, start: match.index, end: match.index + match[0].length };
    const key = months.keyOf(match);
    // "May" is a month only with its capital.
    if (!key || /[a-z]/.test(line.text.charAt(name.start))) return [];
    const following = VOCABULARY[line.language].dates.monthMayLead
      ? matchAt(dayAfter, line.lower, name.end)
      : null;
    const day = following
      ? { value: Number(following[1]), start: name.start }
      : dayBefore(name, line.language);
    if (!day) return lastDayOf(name, key) ?? [];
    if (day.value > 39 || serial.test(before({ ...name, start: day.start }, 20))) return [];

    let end = name.end + (following?.[0].length ?? 0);
    const year = matchAt(yearPattern, line.lower, end);
    end += year?.[0].length ?? 0;
    const marked = year && matchAt(era.pattern, line.lower, end);
    if (marked && !marked[0].includes("(")) end += marked[0].length;
    // Short names such as «مهر» and «دی» are ordinary words too, and a clause number may stand before "May".
    if (!year && (match[0].length < 4 || day.start === 0)) return [];
    const date = dayOf(
      key.calendar,
      year ? Number(year[1]) : ANY_YEAR[key.calendar],
      key.month,
      day.value,
    );
    return {
      line,
      start: day.start,
      end,
      kind: "date",
      calendar: key.calendar,
      days: date ? [date] : [],
      hasYear: year !== null,
    };
  });
}

/** "The end of March 2027", «پایان اسفندماه ۱۴۰۴». */
function lastDayOf(
  name: Mention,
  { calendar, month }: { calendar: Calendar; month: number },
): DateMention | undefined {
  const { lastOf, year: yearPattern } = patterns(name.line.language);
  const [lead, year] = [
    lastOf.exec(before(name, 30)),
    matchAt(yearPattern, name.line.lower, name.end),
  ];
  const first = year && dayOf(calendar, Number(year[1]), month, 1);
  if (!lead || !first) return undefined;
  const [start, end] = [name.start - lead[0].length, name.end + year[0].length];
  return {
    line: name.line,
    start,
    end,
    kind: "date",
    calendar,
    days: [endOfMonth(first)],
    hasYear: true,
  };
}

function dayBefore(
  name: Mention,
  language: LanguageCode,
): { value: number; start: number } | undefined {
  const { dayBefore: inDigits, afterDay } = patterns(language);
  const text = before(name, 40);
  const origin = name.start - text.length;
  const digits = inDigits.exec(text);
  if (digits) return { value: Number(digits[1]), start: origin + digits.index };
  for (const { index } of text.matchAll(/(?<![^\s(])\S/g)) {
    const spelled = readOrdinal(text, index, language);
    if (spelled && endOf(afterDay, text, spelled.end) !== undefined)
      return { value: spelled.readings[0] ?? 0, start: origin + index };
  }
  return undefined;
}
