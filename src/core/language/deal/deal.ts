import type { LanguageCode } from "../language.ts";
import { perLanguage, WORD_START } from "../patterns.ts";
import { ar } from "../ar/deal.ts";
import type { DealWords } from "./deal-words.ts";
import { en } from "../en/deal.ts";
import { fa } from "../fa/deal.ts";

const DEAL_WORDS: Readonly<Record<LanguageCode, DealWords>> = { en, fa, ar };

export interface DealGrammar extends DealWords {
  readonly code: LanguageCode;
  /** Any of these words, as a group. */
  readonly any: (words: string) => string;
  /** Finds one of these at the start of a word, or after what may be joined to its front. */
  readonly cue: (words: string, flags?: string) => RegExp;
}

export function perDealLanguage<T>(build: (grammar: DealGrammar) => T): (code: LanguageCode) => T {
  return perLanguage(({ code, any, prefix }) =>
    build({
      ...DEAL_WORDS[code],
      code,
      any,
      cue: (words, flags) =>
        new RegExp(`${WORD_START}${prefix && `${any(prefix)}??`}${any(words)}`, flags),
    }),
  );
}

export function mapValues<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, change(value)]);
  return Object.fromEntries(entries) as Record<Key, To>;
}

/** For plain text in lower case. */
export const topicCues = perDealLanguage(({ cue, topics }) =>
  mapValues(topics, (words) => cue(words)),
);
