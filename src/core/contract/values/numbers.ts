import type { LanguageCode } from "../../language/language.ts";
import {
  endOf,
  matchAt,
  perLanguage,
  VOCABULARY,
  WORD_END,
  WORD_START,
} from "../../language/patterns.ts";
import { plain, spellingKey } from "../../text/plain.ts";
import { DIGITS, readDigits } from "./digits.ts";
import { grow, totalOf, type NumberWord, type Sum } from "./number-sum.ts";

/** A number in digits or words, read from plain text in lower case. */
export interface Numeral {
  readonly end: number;
  /** The likeliest first. */
  readonly readings: readonly number[];
  readonly form: "digits" | "words";
}

type Table = Readonly<Record<number, string>>;

const spellingsOf = (table: Table): [string, number][] =>
  Object.entries(table).flatMap(([value, words]) =>
    words.split("|").map((word): [string, number] => [word, Number(value)]),
  );

const lexicon = perLanguage((grammar) => {
  const { any, and, prefix, joinsWords, numbers, amounts } = grammar;
  const words = new Map<string, NumberWord>();
  const add = (kind: NumberWord["kind"], table: Table): string[] =>
    spellingsOf(table).map(([word, value]) => {
      words.set(spellingKey(word), { kind, value });
      return word;
    });
  const longestFirst = (all: string[]): string =>
    any(...all.map(plain).sort((a, b) => b.length - a.length));
  const ordinals = add("ordinal", numbers.ordinals);
  const cardinals = [
    ...add("cardinal", numbers.cardinals),
    ...add("multiplier", numbers.multipliers),
    ...add("dual", numbers.duals),
  ];
  const denominators = spellingsOf(numbers.denominators);
  const denominator = longestFirst(denominators.map(([word]) => word));
  const article = grammar.joinedArticle && `(?:${grammar.article})?`;
  const wordEnd = joinsWords ? "" : WORD_END;
  const joiner = `[\\s,،-]{0,${joinsWords ? "4" : "9"}}(${any(and, numbers.past)}\\s{0,9})?`;
  const word = (all: string[]): RegExp =>
    new RegExp(`${article}(${longestFirst(all)}${wordEnd}|${DIGITS})`, "y");
  return {
    words,
    denominators: new Map(denominators.map(([name, value]) => [spellingKey(name), value])),
    unitsComeFirst: numbers.unitsComeFirst,
    start: `${WORD_START}${prefix && `${any(prefix)}??`}(?=${longestFirst(cardinals)}${wordEnd}|${denominator}${WORD_END}${numbers.mayOmitZero ? `|${numbers.point} \\w+ per ?cent` : ""})`,
    cardinal: word(cardinals),
    ordinal: word([...cardinals, ...ordinals]),
    joiner: new RegExp(joiner, "y"),
    and: new RegExp(`,?[\\s-]{0,9}${any(and)}[\\s-]{0,9}(?:a\\s)?`, "y"),
    denominator: new RegExp(
      `[\\s-]{0,9}${article}(?:one[\\s-](?=hundredth))?(${denominator})${WORD_END}`,
      "y",
    ),
    point: new RegExp(`\\s{0,3}${any(numbers.point)}\\s{0,3}`, "y"),
    // «یکماه» and «ده‌درصد» are typed as one word.
    ending: new RegExp(
      `${WORD_END}${joinsWords ? `|(?=${any(...Object.values(amounts.units))}${WORD_END})` : ""}`,
      "y",
    ),
  };
});

/** Matches, with no length of its own but for a prefix, where a number in words may start. */
export const startOfNumberWords = (language: LanguageCode): string => lexicon(language).start;

export function readNumber(text: string, at: number, language: LanguageCode): Numeral | undefined {
  const number = readFraction(text, at, language) ?? readMixed(text, at, language);
  if (!number || number.form === "digits") return number;
  // "Tenth" and «دهم» are a fraction or a place in order.
  const ordinal = VOCABULARY[language].numbers.fractionsAreOrdinals
    ? readOrdinal(text, at, language)
    : undefined;
  // A "thirty second" advertisement is not the thirty-second.
  if (ordinal && ordinal.end > number.end && !text.startsWith(" second", number.end))
    return ordinal;
  if (Number.isInteger(number.readings[0])) return number;
  if (ordinal?.end === number.end)
    return { ...number, readings: [...number.readings, ...ordinal.readings] };
  // "Two and a half million".
  const { cardinal, words } = lexicon(language);
  const next = endOf(/\s{1,3}(?:a\s)?/y, text, number.end) ?? number.end;
  const match = matchAt(cardinal, text, next);
  const scale = words.get(spellingKey(match?.[1] ?? ""));
  return match && scale?.kind === "multiplier"
    ? numeral(next + match[0].length, (number.readings[0] ?? 0) * scale.value)
    : number;
}

/** "Twenty-first", «بیست و یکم», «الحادية والعشرون بعد المائة»; or a cardinal in their place. */
export function readOrdinal(text: string, at: number, language: LanguageCode): Numeral | undefined {
  return /\d/.test(text.charAt(at)) ? undefined : readWhole(text, at, language, "ordinal");
}

const exact = (value: number): number => Number(value.toPrecision(15));
const numeral = (end: number, value: number): Numeral => ({
  end,
  readings: [exact(value)],
  form: "words",
});

function readFraction(text: string, at: number, language: LanguageCode): Numeral | undefined {
  const { denominator, denominators } = lexicon(language);
  const numerator = readWhole(text, at, language, "numerator");
  const match = matchAt(denominator, text, numerator?.end ?? at);
  if (!match || numerator?.form === "digits") return undefined;
  const value =
    (numerator?.readings[0] ?? 1) / (denominators.get(spellingKey(match[1] ?? "")) ?? 1);
  return value < 1 ? numeral(match.index + match[0].length, value) : undefined;
}

function readMixed(text: string, at: number, language: LanguageCode): Numeral | undefined {
  const { numbers } = VOCABULARY[language];
  const whole =
    readWhole(text, at, language, "cardinal") ??
    (numbers.mayOmitZero && text.startsWith(`${numbers.point} `, at) ? numeral(at, 0) : undefined);
  if (!whole || whole.form === "digits") return whole;
  const [value = 0] = whole.readings;
  const { and, point } = lexicon(language);

  const afterAnd = endOf(and, text, whole.end);
  if (afterAnd !== undefined) {
    const cents = matchAt(/(\d\d?)\/100(?:ths?)?(?!\d)/y, text, afterAnd);
    if (cents) return numeral(afterAnd + cents[0].length, value + Number(cents[1]) / 100);
    const fraction = readFraction(text, afterAnd, language);
    // «یک میلیون و نیم» is a million and a half of one.
    const scale = [1e9, 1e6, 1e3].find((size) => value >= size && value % size === 0) ?? 1;
    if (fraction) return numeral(fraction.end, value + (fraction.readings[0] ?? 0) * scale);
  }

  let [decimals, end] = ["", whole.end];
  for (let next = endOf(point, text, end); next !== undefined; next = endOf(/ /y, text, end)) {
    const fraction = decimals === "" ? readFraction(text, next, language) : undefined;
    if (fraction) return numeral(fraction.end, value + (fraction.readings[0] ?? 0));
    const digit = readWhole(text, next, language, "numerator");
    if (digit?.form !== "words" || (decimals !== "" && Number(digit.readings[0]) > 9)) break;
    [decimals, end] = [decimals + String(digit.readings[0]), digit.end];
  }
  if (decimals !== "") return numeral(end, Number(`${String(value)}.${decimals}`));
  return whole.end > at ? whole : undefined;
}

function readWhole(
  text: string,
  at: number,
  language: LanguageCode,
  mode: "cardinal" | "numerator" | "ordinal",
): Numeral | undefined {
  const { words, joiner, ending, unitsComeFirst, ordinal, cardinal } = lexicon(language);
  const pattern = mode === "ordinal" ? ordinal : cardinal;
  let sum: Sum = { scaled: [], group: 0 };
  let form: Numeral["form"] = "words";
  let best: Numeral | undefined;
  let beforeAnd: Numeral | undefined;

  for (let next = at, isJoined = false, match; (match = matchAt(pattern, text, next));) {
    const [isFirst, end, written = ""] = [next === at, next + match[0].length, match[1]];
    const word = words.get(spellingKey(written));
    if (!word) {
      // Digits open a number, or go on with one that they opened: «۲ میلیون و ۵۰۰ هزار».
      const readings = readDigits(written, language).filter(Number.isFinite);
      const goesOn = form === "digits" && isJoined && sum.group === 0 && Number(readings[0]) < 1000;
      if (mode === "ordinal" || readings.length === 0 || !(isFirst || goesOn)) break;
      [form, sum] = ["digits", { ...sum, group: readings[0] ?? 0 }];
      best = { end, form, readings: isFirst ? readings : [totalOf(sum)] };
    } else {
      const isScale = word.kind === "multiplier" && word.value > 100 && !isJoined;
      if (form === "digits" && !isScale) break;
      if (isJoined && mode === "cardinal" && readFraction(text, next, language)) break;
      // Unvowelled, «ألفا» is "thousand" after a count and "two thousand" without one.
      const isDual =
        unitsComeFirst && word.value > 100 && written.endsWith("ا") && (isFirst || isJoined);
      const grown = grow(sum, isDual ? { ...word, kind: "dual" } : word, isJoined, unitsComeFirst);
      // "Between one hundred and two hundred" holds two numbers.
      if (!grown) return word.kind === "multiplier" && !isJoined ? (beforeAnd ?? best) : best;
      sum = grown;
      if (endOf(ending, text, end) !== undefined)
        best = { end, form, readings: [exact(totalOf(sum))] };
      if (word.kind === "ordinal" && !unitsComeFirst) break;
      if (word.value === 0) break;
    }
    const gap = matchAt(joiner, text, end);
    isJoined = gap?.[1] !== undefined;
    if (isJoined) beforeAnd = best;
    // A comma parts two numbers, except after "million" and its like.
    if (/[,،]/.test(gap?.[0] ?? "") && sum.group !== 0) break;
    next = end + (gap?.[0].length ?? 0);
  }
  return best;
}
