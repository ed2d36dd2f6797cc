import { cardinalOf } from "../../../core/language/number-words.ts";

/** The forms that an Arabic noun takes after a number. */
export interface CountedNoun {
  readonly singular: string;
  readonly plural: string;
  readonly accusative: string;
  readonly isFeminine?: boolean;
}

export function formAfter(count: number, noun: CountedNoun): string {
  const lastTwo = count % 100;
  if (!Number.isInteger(count) || lastTwo < 3) return noun.singular;
  return lastTwo <= 10 ? noun.plural : noun.accusative;
}

/** A dual loses its last letter before the noun that it counts, as in «مئتا ألف» and «ألفا درهم». */
export function countingWords(count: number, isFeminine = false): string {
  const words = cardinalOf(count % 1000, "ar", isFeminine);
  // Thousands and millions are masculine, whatever they count.
  const whole = count < 1000 ? words : cardinalOf(count, "ar");
  return whole.replace(/(مئتا|ألفا|مليونا|مليارا)ن(?= ألف| مليون| مليار|$)/g, "$1");
}
