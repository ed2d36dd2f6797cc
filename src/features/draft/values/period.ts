import { lineOf } from "../../../core/contract/lines.ts";
import { disagrees, findQuantities } from "../../../core/contract/values/quantities.ts";
import { MEASURES, unitAfter } from "../../../core/contract/values/units.ts";
import { DRAFT_WORDS } from "../../../core/language/draft/draft.ts";
import { inUsualDigits, type LanguageCode } from "../../../core/language/language.ts";
import type { PeriodUnit, Unit } from "../../../core/language/vocabulary/vocabulary.ts";
import { folded, languagesFrom, readWholly } from "./number.ts";
import type { Parsed } from "./reading.ts";

export interface Period {
  readonly count: number;
  readonly unit: PeriodUnit;
}

const LONGEST = 9999;
const HOURS_IN_A_WEEK = 168;
const isUnit = (unit: Unit | undefined): unit is Period["unit"] =>
  unit !== undefined && MEASURES[unit].kind === "period";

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

export const writePeriod = ({ count, unit }: Period, language: LanguageCode): string =>
  DRAFT_WORDS[language].period(count, inUsualDigits(String(count), language), unit);
