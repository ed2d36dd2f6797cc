import { withDigits, type LanguageCode } from "../../src/core/language/language.ts";
import type { Glossary } from "../../src/features/translate/index.ts";
import type { Row } from "../../src/features/translate/make-bilingual.ts";
import type { Random } from "../random.ts";

// It finds its places with words of its own, and none of the product's readers.

export interface Fault {
  readonly kind: string;
  readonly row: Row;
  readonly was: string;
  readonly now: string;
  readonly translation: string;
}

/** "a|b" are two forms of one word, so that neither is planted for the other. */
const WORDS: Record<
  LanguageCode,
  Record<"numbers" | "units" | "months" | "negations", string[]>
> = {
  en: {
    numbers: ["two", "three", "four", "five", "six", "seven", "ten", "fifteen", "thirty", "sixty"],
    units: ["days", "months", "years", "dollars", "pounds", "rials"],
    months: ["January", "March", "June", "September", "December"],
    negations: ["not", "no", "never", "without", "unless"],
  },
  fa: {
    numbers: ["دو", "سه", "چهار", "پنج", "شش", "هفت", "ده", "پانزده", "سی", "شصت"],
    units: ["روز", "ماه", "سال", "دلار", "پوند", "ریال"],
    months: ["ژانویه", "مارس", "ژوئن", "سپتامبر", "دسامبر"],
    negations: ["بدون", "مگر", "عدم"],
  },
  ar: {
    numbers: ["ثلاثة", "أربعة", "خمسة", "ستة", "سبعة", "عشرة", "ثلاثين", "ستين"],
    units: ["أيام|يوماً", "أشهر|شهر", "سنة|سنوات", "دولار", "جنيه", "ريال"],
    months: ["يناير", "مارس", "يونيو", "سبتمبر", "ديسمبر"],
    negations: ["لا", "لن", "لم", "ليس", "دون", "عدم", "إلا"],
  },
};
/** The «ن» that makes a Persian verb negative. */
const NEGATIVE_PREFIX =
  /(?<!\p{L})ن(?=می\u200C|خواه|دارد|دارند|باشد|شود|شده|کند|کرده|باید|نماید)/gu;

const whole = (words: readonly string[]) =>
  new RegExp(
    `(?<![\\p{L}\\u200C])(?:${words.map((word) => word.replace(/[^\p{L}\p{M} |\u200C]/gu, ".")).join("|") || "(?!)"})(?![\\p{L}\\u200C])`,
    "gu",
  );

/** Every way to change or drop one value of a translation. */
export function faultsOf(row: Row, to: LanguageCode, glossary: Glossary, random: Random): Fault[] {
  const [text, words] = [row.translation ?? "", WORDS[to]];
  const another = (list: readonly string[]) => (was: string) =>
    random.pick(list.filter((one) => !one.split("|").includes(was)))?.split("|")[0] ?? "";
  const otherDigit = (was: string) => {
    const at = random.whole(0, was.length - 1);
    const digit = (Number(withDigits(was[at]!, "0123456789")) + random.whole(1, 9)) % 10;
    const zero = was.charCodeAt(at) - (was.charCodeAt(at) % 16);
    return was.slice(0, at) + String.fromCharCode(zero + digit) + was.slice(at + 1);
  };
  const gone = () => "";
  const entries = glossary.map(({ translation }) => translation);
  const ways: [string, RegExp, (was: string) => string][] = [
    ["digits changed", /\p{Nd}+/gu, otherDigit],
    ["digits dropped", /\p{Nd}+/gu, gone],
    ["number word changed", whole(words.numbers), another(words.numbers)],
    ["unit or month changed", whole(words.units), another(words.units)],
    ["unit or month changed", whole(words.months), another(words.months)],
    ["name or term changed", whole(entries), another(entries)],
    ["name or term dropped", whole(entries), gone],
    ["negation dropped", whole(words.negations), gone],
    ["negation dropped", NEGATIVE_PREFIX, gone],
  ];
  return ways.flatMap(([kind, pattern, change]) =>
    Array.from(text.matchAll(pattern), ({ 0: was, index }) => {
      const now = change(was);
      const translation = text.slice(0, index) + now + text.slice(index + was.length);
      return { kind, row, was, now, translation };
    }),
  );
}

/** Draws from each kind in turn, so that the many names do not crowd out the few periods. */
export function drawn<One extends Fault>(
  all: readonly One[],
  count: number,
  random: Random,
): One[] {
  const piles = [...new Set(all.map(({ kind }) => kind))].map((kind) =>
    all.filter((one) => one.kind === kind),
  );
  const chosen: One[] = [];
  for (let turn = 0; chosen.length < Math.min(count, all.length); turn++) {
    const pile = piles[turn % piles.length]!;
    chosen.push(...pile.splice(random.whole(0, pile.length - 1), 1));
  }
  return chosen;
}
