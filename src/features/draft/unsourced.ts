import { placeOf, quoteOf } from "../../core/contract/mention.ts";
import { disagrees } from "../../core/contract/values/quantities.ts";
import { draftWords } from "../../core/language/draft/draft.ts";
import { LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import { unsourcedFinder } from "../../core/proposal/gates/sources.ts";
import type { Range } from "../../core/text/characters.ts";
import { plain } from "../../core/text/plain.ts";

const DEFINED = /[“"«]([^”"»]+)[”"»]/g;
const CAPITALISED = /\p{Lu}[\p{Script=Latin}\d&-]*(?: \p{Lu}[\p{Script=Latin}\d&-]*)*/gu;
const SENTENCE_START = /(?:^|[.!?:]\s+|\(\w{1,4}\)\s+)$/;
const OPENERS = /^(?:The|A|An|Each|Either|Neither|Any|All|No|If|This|That|On|In|For|When|Where) /;
const TITLED = new RegExp(
  `(?<=(?:^|\\s)${draftWords(({ personalTitle }) => personalTitle)}[\\s/]+)[\\p{L}\\u200C]+(?: [\\p{L}\\u200C]+)?`,
  "gu",
);

/** With a space at each end, so that "Mark" is not found in "marked". */
const wordsOf = (text: string): string =>
  ` ${plain(text)
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()} `;

/**
 * Gives a function that finds what a model made up: amounts, dates, periods, names, references and
 * addresses that stand in none of `sources`. The ranges are in order and do not overlap.
 *
 * @param written All that the model wrote, for the terms that it defines.
 */
export function inventionFinder(
  sources: readonly string[],
  language: LanguageCode,
  written: readonly string[],
): (paragraph: string) => Range[] {
  const spelled = sources.map(wordsOf).join("|");
  const isSpelled = (words: string): boolean => spelled.includes(wordsOf(words));
  const terms = new Set(
    written.flatMap((text) => Array.from(text.matchAll(DEFINED), ([, term = ""]) => term)),
  );
  const unsourcedIn = unsourcedFinder({
    sources,
    contract: { parties: [], hijri: LANGUAGES[language].hijri },
    languages: [language],
    settle(fact) {
      if (fact.kind === "name") return isSpelled(quoteOf(fact));
      return "figures" in fact && disagrees(fact) ? false : undefined;
    },
  });

  return (paragraph) => {
    const rangesOf = (pattern: RegExp): (Range & { words: string })[] =>
      Array.from(paragraph.matchAll(pattern), ({ 0: words, index }) => ({
        words,
        start: index,
        end: index + words.length,
      }));
    const capitalised = rangesOf(CAPITALISED).flatMap((range) => {
      if (!SENTENCE_START.test(paragraph.slice(0, range.start))) return range;
      // One capital at the start of a sentence shows nothing.
      if (!range.words.includes(" ")) return [];
      const words = range.words.replace(OPENERS, "");
      return { words, start: range.end - words.length, end: range.end };
    });
    const names = [...capitalised, ...rangesOf(TITLED)].filter(
      ({ words }) =>
        ![words, words.replace(/s$/, "")].some((one) => terms.has(one) || isSpelled(one)),
    );
    return merged([...names, ...unsourcedIn(paragraph, language).map(placeOf)]);
  };
}

function merged(ranges: readonly Range[]): Range[] {
  const result: { start: number; end: number }[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end + 1) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}
