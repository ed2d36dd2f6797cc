import { toCalendar, today, type CalendarDate } from "@internationalized/date";
import * as z from "zod/mini";
import type { Contract } from "../../contract/contract.ts";
import { lineOf } from "../../contract/lines.ts";
import { inCalendar, isoOf, isSameDay } from "../../contract/values/calendars.ts";
import { agree, disagrees } from "../../contract/values/quantities.ts";
import { MEASURES } from "../../contract/values/units.ts";
import { valuesIn, type Value } from "../../contract/values/values.ts";
import { groupBy } from "../../group-by.ts";
import { LANGUAGES, type LanguageCode } from "../../language/language.ts";
import { languageOf } from "../../language/script.ts";
import { plain } from "../../text/plain.ts";
import { calculate, OPERATIONS, type Amount, type Operand, type Operation } from "./arithmetic.ts";
import { sourceTest } from "./sources.ts";

/** A sum as a model sets it. */
export const Working = z.object({
  operation: z.enum(OPERATIONS),
  /** Each is words from a source, or "{1}" for the result of the first working. */
  values: z.array(z.string().check(z.maxLength(200))).check(z.maxLength(60)),
  /** The model's own result. It is never shown, and serves only to catch a value that code has misread. */
  expected: z.nullish(z.string()),
  /** The days of the week that are no business days, from 0 for Sunday. */
  weekend: z.nullish(z.array(z.number()).check(z.maxLength(7))),
});
export type Working = z.infer<typeof Working>;

/** A working that code has done, as the lawyer is shown it. */
export interface Worked {
  readonly operation: Operation;
  readonly values: readonly string[];
  readonly result: string;
  /** Set where business days were counted. Holidays were not. */
  readonly weekend?: readonly number[];
}

export interface Result {
  readonly worked: Worked;
  /** For a sentence: a date, or a number with no unit. */
  readonly text: string;
  readonly isDate: boolean;
  /** True if the model expected another result. */
  readonly isDisputed: boolean;
  /** Words that account for it, however a sentence spells it. */
  readonly source: string;
}

export const RESULT_MARK = /\{(\d{1,2})\}/g;

/** They need no source: "double", the months of a year, a hundred per cent. */
const isConstant = (operand: Operand): boolean =>
  "amount" in operand &&
  (operand.unit
    ? operand.amount === (operand.unit === "percent" ? 100 : 1)
    : Number.isInteger(operand.amount) &&
      (operand.amount <= 12 || [24, 30, 52, 100, 360, 365, 366, 1000].includes(operand.amount)));

/** Does each working whose values all stand in `sources`. Any other gives undefined, as does one that rests on it. */
export function workOut(
  workings: readonly Working[],
  sources: readonly string[],
  contract: Contract,
  language: LanguageCode,
): (Result | undefined)[] {
  const languages = [...new Set([language, ...contract.lines.map((line) => line.language)])];
  const isSourced = sourceTest({ sources, contract, languages, takesBareNumbers: true });
  const [usual] = [...groupBy(contract.dates, ({ calendar }) => calendar)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  const done: (Operand | undefined)[] = [];

  function valueIn(words: string): Value | undefined {
    return [...languages, languageOf(words)]
      .flatMap((code) => {
        const { dates, quantities } = valuesIn(lineOf(words, code), [], contract.hijri);
        return dates.length + quantities.length === 1 ? [...dates, ...quantities] : [];
      })
      .find(isAllRead);
  }

  function read(words: string): { operand?: Operand; shown: string; isGiven: boolean } {
    const earlier = /^\s*\{(\d+)\}\s*$/.exec(words);
    if (earlier) {
      const operand = done[Number(earlier[1]) - 1];
      return { operand, shown: operand ? textOf(operand, language) : "", isGiven: true };
    }
    const value = valueIn(words);
    const operand = value && operandOf(value);
    const isGiven = value !== undefined && (isSourced(value) || lacksOnlyYear(value, sources));
    return {
      operand: operand && (isGiven || isConstant(operand)) ? operand : undefined,
      shown: operand && "day" in operand ? textOf({ ...operand, hasYear: true }, language) : words,
      isGiven,
    };
  }

  return workings.map(({ operation, values, weekend, expected }) => {
    const all = values.map(read);
    const operands = all.flatMap(({ operand }) => operand ?? []);
    const isSound = operands.length === all.length && all.some(({ isGiven }) => isGiven);
    const result = isSound
      ? calculate(operation, operands, { calendar: usual?.[0], weekend: weekend ?? [] })
      : undefined;
    done.push(result);
    if (!result) return undefined;
    const isDate = "day" in result;
    const countsBusinessDays =
      isDate && operands.some((one) => "amount" in one && one.unit === "business-day");
    return {
      worked: {
        operation,
        values: all.map(({ shown }) => shown),
        result: textOf(isDate ? { ...result, hasYear: true } : result, language),
        ...(countsBusinessDays && { weekend: weekend ?? [] }),
      },
      text: textOf(result, language),
      isDate,
      isDisputed: differs(result, valueIn(expected ?? "")),
      source: isDate
        ? `${isoOf(result.day)}\n${[result.day.year, result.day.month, result.day.day].join("/")}`
        : [...new Set([2, 1, 0].map((places) => Number(result.amount.toFixed(places))))]
            .filter((amount) => Math.abs(amount - result.amount) <= Math.max(amount / 100, 0.005))
            .map((amount) => `${String(amount)} ${result.unit?.replace("-", " ") ?? ""}`)
            .join("\n"),
    };
  });
}

/** A word that was not read may change the figure, as "half" and "lakh" do. After its unit, none can. */
function isAllRead({ line: { text }, start, end, kind }: Value): boolean {
  const endsInDigit = /\d/.test(text.charAt(end - 1));
  return (
    kind === "date" || !/\p{L}/u.test(text.slice(0, start) + (endsInDigit ? text.slice(end) : ""))
  );
}

/** "9 Feb", "Feb 9th" or «۲۰ مهر», whose year the model has supplied. The working shows it. */
function lacksOnlyYear(value: Value, sources: readonly string[]): boolean {
  const written = value.line.lower.slice(value.start);
  const { day, month } =
    /^(?<day>\d{1,2})\s+(?<month>\p{L}{2,3})/u.exec(written)?.groups ??
    /^(?<month>\p{L}{3})\S*\s+(?<day>\d{1,2})(?!\d)/u.exec(written)?.groups ??
    {};
  if (value.kind !== "date" || !day || !month) return false;
  const number = `(?<!\\d)${day}(?:st|nd|rd|th)?`;
  const dayFirst = `${number}\\s*(?:of )?${month}\\p{L}*`;
  const monthFirst = `(?<!\\p{L})${month}[a-z]*\\.? ${number}(?![.,]?\\d)`;
  const typed = new RegExp(`(?:${dayFirst}|${monthFirst})(?!\\p{L}|[\\s.,]*\\d{4})`, "u");
  return sources.some((source) => typed.test(plain(source).toLowerCase()));
}

function differs(result: Operand, expected: Value | undefined): boolean {
  if (!expected) return false;
  if ("day" in result)
    return (
      expected.kind === "date" &&
      !expected.days.some((one) => {
        const { month, day } = toCalendar(result.day, one.calendar);
        return expected.hasYear
          ? isSameDay(one, result.day)
          : one.month === month && one.day === day;
      })
    );
  const isNear = (amount: number): boolean =>
    Math.abs(amount - result.amount) <= Math.max(amount / 100, 0.01);
  return (
    expected.kind !== "date" &&
    !expected.readings.some(isNear) &&
    !(
      expected.unit &&
      result.unit &&
      agree({ unit: result.unit, readings: [result.amount] }, expected)
    )
  );
}

function operandOf(value: Value): Operand | undefined {
  if (value.kind !== "date") {
    const [amount] = value.readings;
    return amount === undefined || disagrees(value) ? undefined : { amount, unit: value.unit };
  }
  const [day, other] = value.days;
  return day && !other
    ? { day: value.hasYear ? day : nextTime(day), hasYear: value.hasYear }
    : undefined;
}

/** A date with no year is the next such day, since a leap year can change the count. */
function nextTime({ calendar, month, day }: CalendarDate): CalendarDate {
  const now = toCalendar(today("UTC"), calendar);
  const thisYear = now.set({ month, day });
  return thisYear.compare(now) < 0 ? now.add({ years: 1 }).set({ month, day }) : thisYear;
}

const hasPence = ({ amount, unit }: Amount): boolean =>
  unit !== undefined && MEASURES[unit].kind === "money" && Math.round(amount * 100) % 100 !== 0;

function textOf(operand: Operand, language: LanguageCode): string {
  const { dateLocale, writesOwnDigits } = LANGUAGES[language];
  const numberingSystem = writesOwnDigits ? undefined : "latn";
  return "amount" in operand
    ? operand.amount.toLocaleString(dateLocale, {
        numberingSystem,
        minimumFractionDigits: hasPence(operand) ? 2 : 0,
        maximumFractionDigits: 2,
      })
    : inCalendar(operand.day, "gregorian")
        .toDate("UTC")
        .toLocaleDateString(dateLocale, {
          ...{ numberingSystem, calendar: operand.day.calendar.identifier, timeZone: "UTC" },
          ...{ day: "numeric", month: "long", year: operand.hasYear ? "numeric" : undefined },
        });
}
