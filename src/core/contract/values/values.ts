import type { CalendarDate } from "@internationalized/date";
import type { Calendar } from "../../language/traits.ts";
import type { Range } from "../../text/characters.ts";
import type { Line } from "../lines.ts";
import { isSameDay } from "./calendars.ts";
import { findDates, type DateMention } from "./dates.ts";
import { agree, findQuantities, type Quantity } from "./quantities.ts";

export interface Values {
  readonly dates: readonly DateMention[];
  readonly quantities: readonly Quantity[];
}

/**
 * @param taken Clause numbers and references, which are not amounts.
 * @param hijri The calendar of a Hijri date that does not name its own.
 */
export function valuesIn(line: Line, taken: readonly Range[], hijri: Calendar): Values {
  const dates = findDates(line, hijri);
  return { dates, quantities: findQuantities(line, [...taken, ...dates]) };
}

export type Value = DateMention | Quantity;

/** True if the two can be the same day or amount, in whatever calendar, unit or language. */
export function isSameValue(a: Value, b: Value): boolean {
  if (a.kind !== "date" && b.kind !== "date") return agree(a, b);
  if (a.kind !== "date" || b.kind !== "date") return false;
  const isSame = (one: CalendarDate, other: CalendarDate): boolean =>
    a.hasYear && b.hasYear
      ? isSameDay(one, other)
      : a.calendar === b.calendar && one.month === other.month && one.day === other.day;
  return a.days.some((one) => b.days.some((other) => isSame(one, other)));
}
