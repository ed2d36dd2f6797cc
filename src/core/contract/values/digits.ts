import type { LanguageCode } from "../../language/language.ts";
import { VOCABULARY } from "../../language/patterns.ts";

const VULGAR: Readonly<Record<string, number>> = {
  "½": 1 / 2,
  "¼": 1 / 4,
  "¾": 3 / 4,
  "⅓": 1 / 3,
  "⅔": 2 / 3,
};
const SEPARATORS = /[.,/'٫٬، ]/g;

export const DIGITS = [
  "\\d{1,3}(?: \\d{3})+(?:[.,]\\d{1,2})?(?![\\d/])",
  "\\d{1,3}[ -][1-7]/[2-8](?![\\d/])",
  "\\d{0,3} ?[½¼¾⅓⅔]",
  "\\d+(?:[.,/'٫٬،]\\d+)*",
  "(?<=[\\s($])\\.\\d+",
].join("|");

/**
 * What a run of digits may mean, the likeliest first. "1.500" is one and a half in London and
 * fifteen hundred in Tehran. A run that is no number, such as "7.1.2", has no reading.
 */
export function readDigits(written: string, language: LanguageCode): number[] {
  const mixed = /^(\d*)(?:[ -](\d)\/(\d)| ?([½¼¾⅓⅔]))$/.exec(written);
  if (mixed)
    return [Number(mixed[1]) + (VULGAR[mixed[4] ?? ""] ?? Number(mixed[2]) / Number(mixed[3]))];

  const separators = written.match(SEPARATORS) ?? [];
  const groups = written.split(SEPARATORS);
  const [last, tail = "", head = ""] = [separators.at(-1), groups.at(-1), groups[0]];
  const joined = Number(groups.join(""));
  const decimal = Number(`${groups.slice(0, -1).join("")}.${tail}`);
  if (last === undefined) return [joined];

  const isGrouped = (parts: string[]): boolean =>
    /^[1-9]\d{0,2}(?: \d\d)*(?: \d{3})+$/.test(parts.join(" "));
  if (separators.length > 1) {
    const isUniform = separators.every((separator) => separator === last);
    if (isGrouped(groups))
      return isUniform ? [joined] : /[.٫]/.test(last) ? [decimal, joined] : [joined, decimal];
    if (!isUniform) return isGrouped(groups.slice(0, -1)) ? [decimal] : [];
    // A zero too few or too many, as in "1,000,00", is still an amount.
    return groups.slice(1, -1).every((group) => group.length >= 3) ? [joined] : [];
  }

  const isUsual = last === VOCABULARY[language].numbers.decimalMark;
  if (last === "/" && !(isUsual || tail === "000")) return [Number(head) / Number(tail)];
  if (isGrouped(groups)) {
    if (last === "." && isUsual) return [decimal, joined];
    return /[.٫/]/.test(last) ? [joined, decimal] : [joined];
  }
  // The Persian decimal slash is typed in either order, and makes fractions too.
  if (last === "/") return [decimal, Number(`${tail}.${head}`), Number(head) / Number(tail)];
  return /[.٫]/.test(last) || tail.length < 3 || head === "0" ? [decimal] : [joined];
}
