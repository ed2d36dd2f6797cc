import { lineOf } from "../../../core/contract/lines.ts";
import { disagrees, findQuantities } from "../../../core/contract/values/quantities.ts";
import { unitAfter } from "../../../core/contract/values/units.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { cardinalOf, oblique } from "../../../core/language/number-words.ts";
import { countingWords, formAfter } from "./arabic-count.ts";
import { folded, inScript, languagesFrom, readWholly } from "./number.ts";
import type { Parsed } from "./reading.ts";

/** Arabic is singular, dual, plural and accusative. */
const UNITS = {
  hour: { en: "hour", fa: "ساعت", ar: ["ساعة", "ساعتين", "ساعات", "ساعة"] },
  day: { en: "day", fa: "روز", ar: ["يوم", "يومين", "أيام", "يوماً"] },
  "business-day": {
    en: "working day",
    fa: "روز کاری",
    ar: ["يوم عمل", "يومي عمل", "أيام عمل", "يوم عمل"],
  },
  week: { en: "week", fa: "هفته", ar: ["أسبوع", "أسبوعين", "أسابيع", "أسبوعاً"] },
  month: { en: "month", fa: "ماه", ar: ["شهر", "شهرين", "أشهر", "شهراً"] },
  year: { en: "year", fa: "سال", ar: ["سنة", "سنتين", "سنوات", "سنة"] },
} as const;

export interface Period {
  readonly count: number;
  readonly unit: keyof typeof UNITS;
}

const LONGEST = 9999;
const HOURS_IN_A_WEEK = 168;
const isUnit = (unit: string | undefined): unit is Period["unit"] =>
  unit !== undefined && unit in UNITS;

export function readPeriod(typed: string, language: LanguageCode): Parsed<Period> {
  const text = folded(typed);
  if ("value" in readWholly(text, language)) return { problem: "no-unit" };
  const found = languagesFrom(language)
    .map((code) => periodIn(text, code))
    .find((one) => one !== undefined);
  const period =
    found?.unit === "year" && !Number.isInteger(found.count)
      ? ({ count: found.count * 12, unit: "month" } as const)
      : found;
  const isSound =
    period &&
    (Number.isInteger(period.count) || period.unit === "hour") &&
    period.count > 0 &&
    period.count <= LONGEST;
  return isSound ? { value: period } : { problem: "not-a-period" };
}

export function readWeeklyHours(typed: string, language: LanguageCode): Parsed<Period> {
  const bare = readWholly(folded(typed), language);
  const reading: Parsed<Period> =
    "value" in bare ? { value: { count: bare.value, unit: "hour" } } : readPeriod(typed, language);
  return "value" in reading &&
    reading.value.unit === "hour" &&
    reading.value.count <= HOURS_IN_A_WEEK
    ? reading
    : { problem: "not-hours" };
}

function periodIn(text: string, language: LanguageCode): Period | undefined {
  // "A year" and «شهر» are one of their unit.
  const noun = text.replace(/^an? /, "");
  const alone = unitAfter(noun, 0, language);
  if (alone?.end === noun.length && isUnit(alone.unit)) return { count: 1, unit: alone.unit };

  const [quantity] = findQuantities(lineOf(text, language), []);
  if (quantity?.start !== 0 || quantity.end !== text.length || disagrees(quantity))
    return undefined;
  const [count, another] = new Set(quantity.readings);
  return count !== undefined && another === undefined && isUnit(quantity.unit)
    ? { count, unit: quantity.unit }
    : undefined;
}

/** Arabic comes in the genitive, so its templates put a period after a preposition. */
export function writePeriod({ count, unit }: Period, language: LanguageCode): string {
  const digits = inScript(String(count), language);
  if (language !== "ar") {
    const noun = UNITS[unit][language] + (language === "en" && count !== 1 ? "s" : "");
    return `${cardinalOf(count, language)} (${digits}) ${noun}`;
  }
  const [singular, dual, plural, accusative] = UNITS[unit].ar;
  const isFeminine = singular.endsWith("ة");
  if (count === 1) return `${singular} ${isFeminine ? "واحدة" : "واحد"}`;
  if (count === 2) return dual;
  const words = oblique(countingWords(count, isFeminine)).replace(
    /(اثنت?|مئت|ألف)ا(?= |$)/g,
    "$1ي",
  );
  return `${words} (${digits}) ${formAfter(count, { singular, plural, accusative })}`;
}
