import { Decimal } from "decimal.js";
import { saysOnly, spelled } from "../../language/audit/cues.ts";

const CLOCK = /^(\d{1,4}):([0-5]\d)(?::00)? ?(\D*)$/;
const POINTED = /^(\d{1,4})[.,٫/]([0-5]\d?)$/;
const SPELLED =
  /^(\d{1,4}(?:[.,٫/]\d{1,2})?) ?([^\d ]{1,10})(?: \p{L}{1,3}(?= ))?(?: ?(\d{1,2}) ?(\D{0,10}))?$/u;

/**
 * The minutes in a time such as "1:30", "1 h 30", "1.5 hours" or "45 min".
 * @param isPointed "1.30" is an hour and a half.
 */
export function minutesIn(text: string, isPointed = false): Decimal | undefined {
  const words = spelled(text).trim();
  const [, hours, minutes = "", unit = ""] =
    CLOCK.exec(words) ?? (isPointed ? POINTED.exec(words) : null) ?? [];
  if (hours !== undefined)
    return unit === "" || saysOnly(unit, "hours")
      ? new Decimal(hours).times(60).plus(minutes.padEnd(2, "0"))
      : undefined;
  const [, first, firstUnit = "", rest = "0", restUnit = ""] = SPELLED.exec(words) ?? [];
  if (first === undefined) return undefined;
  const count = new Decimal(first.replace(/\D/, "."));
  if (saysOnly(firstUnit, "minutes")) return rest === "0" ? count : undefined;
  // "m" alone is a metre, but not after hours.
  const isWhole = restUnit === "" || restUnit === "m" || saysOnly(restUnit, "minutes");
  return saysOnly(firstUnit, "hours") && isWhole ? count.times(60).plus(rest) : undefined;
}
