import { toCalendar, type CalendarDate } from "@internationalized/date";
import { inCalendar, weekdayOf } from "../../contract/values/calendars.ts";
import { MEASURES } from "../../contract/values/units.ts";
import type { Calendar } from "../../language/traits.ts";
import type { Unit } from "../../language/vocabulary/vocabulary.ts";

export const OPERATIONS = [
  "add",
  "subtract",
  "multiply",
  "divide",
  "least",
  "greatest",
  "months-between",
] as const;
export type Operation = (typeof OPERATIONS)[number];

export interface Amount {
  readonly amount: number;
  readonly unit?: Unit;
}
interface Day {
  readonly day: CalendarDate;
  readonly hasYear: boolean;
}
export type Operand = Amount | Day;

interface Reckoning {
  /** The contract's, in which months are counted. */
  readonly calendar?: Calendar;
  readonly weekend: readonly number[];
}

const LONGEST_PERIOD = 36_500;
/** A period times this or more is being put in a smaller unit. */
const LEAST_CONVERSION = 7;

const kindOf = ({ unit }: Amount): string | undefined => unit && MEASURES[unit].kind;

/** From left to right. Undefined where it makes no sense, as with days added to pounds. */
export function calculate(
  operation: Operation,
  [first, ...rest]: readonly Operand[],
  reckoning: Reckoning,
): Operand | undefined {
  const result = rest.reduce<Operand | undefined>((left, right) => {
    if (!left) return undefined;
    if ("day" in left)
      return "day" in right
        ? ofDays(operation, left, right, reckoning)
        : shifted(operation, left, right, reckoning);
    return "day" in right ? undefined : ofAmounts(operation, left, right);
  }, first);
  if (!result || rest.length === 0) return undefined;
  if ("day" in result) return result;
  // Fifteen digits are all that a float holds, and the rest is noise.
  return Math.abs(result.amount) < 1e15
    ? { ...result, amount: Number(result.amount.toPrecision(15)) }
    : undefined;
}

/** `other` counted in the unit of `one`. */
function inUnitOf(one: Amount, other: Amount): number | undefined {
  if (!one.unit || !other.unit) return other.amount;
  const [a, b] = [MEASURES[one.unit], MEASURES[other.unit]];
  return a.base === b.base ? (other.amount * b.size) / a.size : undefined;
}

function ofAmounts(operation: Operation, left: Amount, right: Amount): Amount | undefined {
  const share =
    right.unit && kindOf(right) === "percent"
      ? (right.amount * MEASURES[right.unit].size) / 100
      : undefined;
  const alike = inUnitOf(left, right);
  const unit = left.unit ?? (share === undefined ? right.unit : undefined);
  if (operation === "multiply") {
    if (kindOf(left) === "percent" && kindOf(right) === "money")
      return ofAmounts(operation, right, left);
    const isConversion =
      kindOf(left) === "period" && !right.unit && right.amount >= LEAST_CONVERSION;
    return {
      amount: left.amount * (share ?? right.amount),
      unit: kindOf(right) === "money" ? right.unit : isConversion ? undefined : left.unit,
    };
  }
  if (operation === "divide") {
    const isRatio = left.unit !== undefined && right.unit !== undefined && alike !== undefined;
    const divisor = isRatio ? alike : (share ?? right.amount);
    const isConversion = kindOf(left) === "period" && divisor >= LEAST_CONVERSION;
    return divisor === 0
      ? undefined
      : { amount: left.amount / divisor, unit: isRatio || isConversion ? undefined : left.unit };
  }
  // A rent plus 10% is that rent raised by a tenth.
  const other = share !== undefined && kindOf(left) !== "percent" ? left.amount * share : alike;
  if (other === undefined || operation === "months-between") return undefined;
  const amount = {
    add: left.amount + other,
    subtract: left.amount - other,
    least: Math.min(left.amount, other),
    greatest: Math.max(left.amount, other),
  }[operation];
  return { amount, unit };
}

function ofDays(
  operation: Operation,
  left: Day,
  right: Day,
  { calendar }: Reckoning,
): Operand | undefined {
  const gap = left.day.compare(right.day);
  if (operation === "subtract") return { amount: gap, unit: "day" };
  if (operation === "least" || operation === "greatest")
    return gap < 0 === (operation === "least") ? left : right;
  if (operation !== "months-between") return undefined;
  const [earlier, later] = gap < 0 ? [left.day, right.day] : [right.day, left.day];
  const from = calendar ? inCalendar(earlier, calendar) : earlier;
  const to = toCalendar(later, from.calendar);
  const months = (to.year - from.year) * 12 + to.month - from.month;
  return { amount: months - Number(from.add({ months }).compare(to) > 0), unit: "month" };
}

function shifted(
  operation: Operation,
  { day, hasYear }: Day,
  { amount, unit }: Amount,
  { calendar, weekend }: Reckoning,
): Day | undefined {
  const sign = operation === "add" ? 1 : operation === "subtract" ? -1 : 0;
  const { base, size = 1 } = unit ? MEASURES[unit] : {};
  const count = base === "hour" ? amount / 24 : amount * size;
  if (sign === 0 || !Number.isInteger(count) || Math.abs(count) > LONGEST_PERIOD) return undefined;
  if (base === "day" || base === "hour") return { day: day.add({ days: sign * count }), hasYear };
  if (base === "month") {
    const later = (calendar ? inCalendar(day, calendar) : day).add({ months: sign * count });
    return { day: toCalendar(later, day.calendar), hasYear };
  }
  const daysOff = new Set(weekend);
  if (base !== "business-day" || daysOff.size === 0 || daysOff.size > 3) return undefined;
  let reached = day;
  for (let left = count; left > 0; left -= Number(!daysOff.has(weekdayOf(reached))))
    reached = reached.add({ days: sign });
  return { day: reached, hasYear };
}
