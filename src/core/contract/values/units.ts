import type { LanguageCode } from "../../language/language.ts";
import {
  choiceOf,
  matchAt,
  matchesOf,
  perLanguage,
  VOCABULARY,
  WORD_END,
  WORD_START,
} from "../../language/patterns.ts";
import type { Currency, Unit } from "../../language/vocabulary/vocabulary.ts";
import { plain } from "../../text/plain.ts";

export type QuantityKind = "money" | "percent" | "period" | "number";

/** Units with one base can be compared, once each is multiplied by its size. */
export interface Measure {
  readonly kind: QuantityKind;
  readonly base: Unit;
  readonly size: number;
}

const money = (base: Unit, size = 1): Measure => ({ kind: "money", base, size });
const period = (base: Unit, size = 1): Measure => ({ kind: "period", base, size });

export const MEASURES: Readonly<Record<Unit, Measure>> = {
  dollar: money("dollar"),
  euro: money("euro"),
  pound: money("pound"),
  rial: money("rial"),
  toman: money("rial", 10),
  dirham: money("dirham"),
  dinar: money("dinar"),
  lira: money("lira"),
  cent: money("cent", 0.01),
  percent: { kind: "percent", base: "percent", size: 1 },
  permille: { kind: "percent", base: "percent", size: 0.1 },
  hour: period("hour"),
  day: period("day"),
  "business-day": period("business-day"),
  week: period("day", 7),
  month: period("month"),
  year: period("month", 12),
};

/** Signs and codes, which are the same in every language. */
const SIGNS: Readonly<Partial<Record<Currency | "percent", string>>> = {
  dollar: "(?:u\\.?s\\.?\\s?|[ca])?\\$|usd|cad|aud",
  euro: "€|eur",
  pound: "£|gbp|egp",
  rial: "irr|sar|qar|omr|sr|rls",
  toman: "irt",
  dirham: "aed|dhs",
  dinar: "kwd|kd|bhd|jod|iqd",
  percent: "%",
};

const entriesOf = (table: Partial<Record<Unit, string>>): [Unit, string][] =>
  Object.entries(table) as [Unit, string][];

const patterns = perLanguage(({ any, amounts, prefix }) => {
  const signs = entriesOf(SIGNS).map(([unit, sign]): [Unit, string] => [
    unit,
    `(?:${plain(sign)})(?![a-z])`,
  ]);
  const words = (table: Partial<Record<Unit, string>>): [Unit, string][] =>
    entriesOf(table).map(([unit, names]) => [unit, any(names) + WORD_END]);
  const [following, preceding, dual] = [
    choiceOf([...words(amounts.units), ...signs]),
    choiceOf([
      ...signs,
      ...words(amounts.units)
        .filter(([unit]) => MEASURES[unit].kind === "money")
        .map(([unit, names]): [Unit, string] => [
          unit,
          `${WORD_START}(?:${any(prefix)})??${names}`,
        ]),
    ]),
    choiceOf(words(amounts.duals)),
  ];
  return {
    following: {
      ...following,
      pattern: new RegExp(`(?:\\s?/[-=]|-/)?(?:\\s{1,3}|-)?${following.source}`, "y"),
    },
    preceding: { ...preceding, pattern: new RegExp(`(?<![a-z])${preceding.source}\\.?\\s{0,2}$`) },
    alone: {
      ...following,
      pattern: new RegExp(`${WORD_START}(?:${any(prefix)})??${following.source}`, "g"),
    },
    dual: {
      ...dual,
      pattern: new RegExp(`${WORD_START}${prefix && any(prefix)}${dual.source}`, "g"),
    },
  };
});

export interface UnitMention {
  readonly unit: Unit;
  readonly start: number;
  readonly end: number;
}

function mentionOf(
  match: RegExpExecArray | null,
  keyOf: (match: RegExpExecArray) => Unit | undefined,
  origin = 0,
): UnitMention | undefined {
  const unit = match && keyOf(match);
  return unit
    ? { unit, start: origin + match.index, end: origin + match.index + match[0].length }
    : undefined;
}

export function unitAfter(
  text: string,
  at: number,
  language: LanguageCode,
): UnitMention | undefined {
  const { pattern, keyOf } = patterns(language).following;
  return mentionOf(matchAt(pattern, text, at), keyOf);
}

/** "$5", "USD 5", "UAE Dirhams Five", and «٪۵» as right-to-left typing stores it. */
export function unitBefore(
  text: string,
  from: number,
  at: number,
  language: LanguageCode,
): UnitMention | undefined {
  const { pattern, keyOf } = patterns(language).preceding;
  const origin = Math.max(from, at - 24);
  return mentionOf(pattern.exec(text.slice(origin, at)), keyOf, origin);
}

/** Each word or sign for a unit, with a number or without. */
export function unitsIn({
  lower,
  language,
}: {
  lower: string;
  language: LanguageCode;
}): UnitMention[] {
  const { pattern, keyOf } = patterns(language).alone;
  return matchesOf(pattern, lower).flatMap((match) => mentionOf(match, keyOf) ?? []);
}

/** Words such as «شهرين», which are two of a unit with no number. */
export function findDuals(text: string, language: LanguageCode): UnitMention[] {
  const { pattern, keyOf } = patterns(language).dual;
  if (Object.keys(VOCABULARY[language].amounts.duals).length === 0) return [];
  return matchesOf(pattern, text).flatMap((match) => mentionOf(match, keyOf) ?? []);
}
