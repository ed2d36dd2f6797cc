import type { Subject } from "../../language/deal/deal-words.ts";
import { mapValues, perDealLanguage } from "../../language/deal/deal.ts";
import type { Unit } from "../../language/vocabulary/vocabulary.ts";
import { after, before } from "../mention.ts";
import type { Quantity } from "../values/quantities.ts";
import { MEASURES } from "../values/units.ts";

export type RatePeriod = "day" | "month" | "year";

/** A figure in a form that can be compared with another. */
export interface Extent {
  readonly value: number;
  readonly unit: Unit;
  /** For a rate of interest. */
  readonly per?: RatePeriod;
}

const TIMES_A_YEAR: Readonly<Record<RatePeriod, number>> = { day: 365, month: 12, year: 1 };
const DAYS: Readonly<Partial<Record<Unit, number>>> = {
  hour: 1 / 24,
  day: 1,
  "business-day": 7 / 5,
  month: 30,
};

const rates = perDealLanguage(({ cue, per }) => mapValues(per, (words) => cue(words)));

export function isOfSubject({ kind }: Quantity, subject: Subject): boolean {
  if (subject === "late-interest" || subject === "price-increase") return kind === "percent";
  return kind === "period" || (kind === "money" && subject === "liability-cap");
}

/** Undefined for interest that does not say how often it runs. */
export function extentOf(quantity: Quantity, subject: Subject): Extent | undefined {
  const {
    unit,
    readings: [value],
    line,
  } = quantity;
  if (!unit || value === undefined) return undefined;
  // Leave is counted in working days, whether or not the contract says so.
  if (subject === "annual-leave" && unit === "week") return { value: value * 5, unit: "day" };
  if (subject === "annual-leave" && unit === "business-day") return { value, unit: "day" };
  if (subject !== "late-interest") return { value, unit };
  const [per] = [after(quantity, 40), before(quantity, 70)].flatMap((side) =>
    (["day", "month", "year"] as const)
      .map((period) => ({ period, at: side.search(rates(line.language)[period]) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at),
  );
  return per && { value, unit, per: per.period };
}

/** `extent` in the unit of `other`; undefined if they measure different things. */
export function converted(extent: Extent, other: Omit<Extent, "value">): number | undefined {
  const [from, to] = [MEASURES[extent.unit], MEASURES[other.unit]];
  const across = from.base === to.base ? 1 : (DAYS[from.base] ?? NaN) / (DAYS[to.base] ?? NaN);
  const rate = TIMES_A_YEAR[extent.per ?? "year"] / TIMES_A_YEAR[other.per ?? "year"];
  const value = (extent.value * from.size * across * rate) / to.size;
  return Number.isNaN(value) ? undefined : Number(value.toPrecision(12));
}
