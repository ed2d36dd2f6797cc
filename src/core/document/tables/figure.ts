import { Decimal } from "decimal.js";
import { MEASURES, unitAfter, type QuantityKind } from "../../contract/values/units.ts";
import { fragment, says, saysOnly, spelled, without } from "../../language/audit/cues.ts";
import { LANGUAGE_CODES } from "../../language/language.ts";
import type { Unit } from "../../language/vocabulary/vocabulary.ts";

/** The one number in a cell, as an exact decimal. */
export interface Figure {
  readonly value: Decimal;
  /** How many decimal places are printed. */
  readonly places: number;
  /** A currency or "percent", or else whatever stands beside the number, such as "kg". */
  readonly unit: string;
  /** A currency's sign, code or name stands beside it. */
  readonly isMoney?: boolean;
  /** The sign before the decimals, if this cell alone shows which sign that is. */
  readonly decimalMark?: string;
  /** The one separator of a figure such as "1.250", which can be read in two ways. */
  readonly doubtfulMark?: string;
}

export const ZERO = new Decimal(0);

const SEPARATOR = /[.,٫٬،'/ ]/g;
const NUMBER = /^(\D*?)((?:\d+|(?<!\p{L})(?=[.٫]))(?:[.,٫٬،'/ ]\d+)*)(?:[.,/][-=]+)?(\D*)$/u;
const EASTERN_DIGIT = /[٠-٩۰-۹]/;
const MOST_DIGITS = 18;
/** Past this, a spreadsheet's digits are the noise of binary arithmetic. */
const MOST_PLACES = 8;
const MOST_WORDS = 3;
const MONTH = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/;

/** @param decimalMark Settles a figure that can be read in two ways. */
export function readFigure(text: string, decimalMark?: string): Figure | undefined {
  const [, lead = "", digits = "", tail = ""] =
    NUMBER.exec(
      spelled(text)
        .trim()
        .replace(/\bm[23]\b/, "m"),
    ) ?? [];
  const [before, after] = [wordsOf(lead), wordsOf(tail)];
  // "Unit 12" is a name, and "$12" and "12 kg" are figures.
  const isNamed =
    before !== "" && !isOfKind(before, "percent") && !isCurrency(before, text, digits);
  if (!/\d/.test(digits) || isNamed || after.split(" ").length > MOST_WORDS) return undefined;
  // "30% advance payment" is a label.
  if (/^% ?.*\p{L}{4}/u.test(after)) return undefined;
  if (/^(?:st|nd|rd|th|[km]|bn)$/.test(tail) || MONTH.test(after) || after.includes("?"))
    return undefined;
  // Only Persian writes decimals and thousands with a slash.
  if (digits.includes("/") && !EASTERN_DIGIT.test(text) && !/^\d+(?:\/\d{3}){2,}$/.test(digits))
    return undefined;

  const number = readNumber(digits, decimalMark);
  // Right-to-left text moves a minus sign and mirrors brackets.
  const isNegative =
    /-/.test(lead) ||
    /^\s*-|-$/.test(tail) ||
    says(after, "credit") ||
    (/[()]/.test(lead) && /[()]/.test(tail));
  const beside = [
    before,
    after.startsWith("%") ? "%" : after && without(after, "debit", "credit").trim(),
  ].filter(Boolean);
  const unit = beside.map(unitOf).find(Boolean);
  return (
    number && {
      ...number,
      value: isNegative ? number.value.neg() : number.value,
      unit: beside.map((words) => unitOf(words) ?? words).find((one) => one !== unit) ?? unit ?? "",
      isMoney: beside.some((words) => isCurrency(words, text, digits)),
    }
  );
}

const wordsOf = (text: string): string => text.replace(/[-+()*†:=.@×\s]+/g, " ").trim();

const CODES = new Set(Intl.supportedValuesOf("currency"));
const SIGN = new RegExp(`^${fragment("currency")}$`);

/** A letter or two is a currency only beside what looks like money: "R 1,250" and not "R12". */
const isCurrency = (words: string, text: string, digits: string): boolean =>
  isOfKind(words, "money") ||
  /^\p{L}{0,3}\p{Sc}$/u.test(words) ||
  (CODES.has(words.toUpperCase()) && text.includes(words.toUpperCase())) ||
  (SIGN.test(words) && (/\D\d\d/.test(digits) || (words.length > 1 && text.includes(" "))));

/** True for a figure that is written as money is: with a currency, with cents or in thousands. */
export const looksLikeMoney = ({ isMoney, unit, places }: Figure, text: string): boolean =>
  isMoney === true ||
  (unit === "" && (places === 2 || /\p{Nd}[.,٫٬،'/]\p{Nd}{3}(?!\p{Nd})/u.test(text)));

/** @param words A figure's unit, or what stands beside one. */
export function isOfKind(words: string, ...kinds: QuantityKind[]): boolean {
  const unit = Object.hasOwn(MEASURES, words) ? (words as Unit) : unitOf(words);
  return unit !== undefined && kinds.includes(MEASURES[unit].kind);
}

/** The currency or other unit that these words are, with nothing else. */
export function unitOf(words: string): Unit | undefined {
  if (words === "") return undefined;
  return LANGUAGE_CODES.map((code) => unitAfter(words, 0, code)).find(
    (unit) => unit?.end === words.length,
  )?.unit;
}

function readNumber(digits: string, decimalMark?: string): Omit<Figure, "unit"> | undefined {
  const groups = digits.split(SEPARATOR);
  const marks: string[] = digits.match(SEPARATOR) ?? [];
  const [last = "", tail = ""] = [marks.at(-1), groups.at(-1)];
  const isGrouped = (parts: string[]): boolean =>
    /^[1-9]\d{0,2}(?: \d\d)*(?: \d{3})+$/.test(parts.join(" "));
  const couldBeWhole = marks.length === 0 || isGrouped(groups);
  const couldBeDecimal =
    /[.,٫/٬،]/.test(last) &&
    (marks.length === 1 || (isGrouped(groups.slice(0, -1)) && (last !== "/" || marks[0] !== "/")));
  const isDoubtful = couldBeWhole && couldBeDecimal && marks.length === 1;
  const isDecimal = isDoubtful
    ? last === decimalMark
    : couldBeDecimal &&
      !(couldBeWhole && marks.includes(last) && marks.indexOf(last) < marks.length - 1);
  if (!isDecimal && !couldBeWhole) return undefined;
  const whole = groups.slice(0, isDecimal ? -1 : undefined).join("");
  // Leading zeros and great length are the marks of a code.
  if (whole.length > MOST_DIGITS || /^0\d/.test(whole)) return undefined;
  const exact = new Decimal(`0${whole}.${isDecimal ? tail : ""}0`);
  const value = exact.toDecimalPlaces(MOST_PLACES);
  return {
    value,
    places: !isDecimal ? 0 : tail.length > MOST_PLACES ? value.decimalPlaces() : tail.length,
    ...(isDoubtful
      ? { doubtfulMark: last }
      : { decimalMark: isDecimal ? last : ({ ".": ",", ",": "." } as const)[last] }),
  };
}

/** A dash, or a word such as "nil". */
export const isNil = (text: string): boolean =>
  /^\p{Sc}?\s*-{1,3}\s*\p{Sc}?$/u.test(spelled(text).trim()) || saysOnly(text, "nil");

export const sum = (values: readonly Decimal[]): Decimal =>
  values.reduce((total, value) => total.plus(value), ZERO);

/** One in the last printed place. */
export const stepOf = (places: number): Decimal => new Decimal(`1e-${String(places)}`);

const PERCENTAGE = new RegExp(
  `(\\d+(?:[.,٫/]\\d+)?)\\s?(?:%|${fragment("percent")})|%\\s?(\\d+(?:[.,٫/]\\d+)?)`,
  "g",
);

/** The percentages in a heading or a label, such as "VAT at 20%". */
export function percentagesIn(text: string): Decimal[] {
  const found = spelled(text).matchAll(PERCENTAGE);
  return Array.from(
    found,
    ([, one, other]) => new Decimal((one ?? other ?? "").replace(/\D/, ".")),
  );
}
