import type { Contract } from "../../../core/contract/contract.ts";
import { lineOf } from "../../../core/contract/lines.ts";
import { mentionsOf, type Mention } from "../../../core/contract/mention.ts";
import { isSameValue, valuesIn } from "../../../core/contract/values/values.ts";
import { isWithheld } from "../../../core/contract/visible.ts";
import { escaped, inAnyLanguage, WORD_START } from "../../../core/language/patterns.ts";
import { spellingsOf } from "../../../core/language/rename/arabic-script.ts";
import { isMostlyRtl, languageOf } from "../../../core/language/script.ts";
import { plain } from "../../../core/text/plain.ts";

/**
 * Every visible mention of these words, in any case or inflection, or the same figure
 * however it is written. It errs towards too many, since the lawyer trims the plan.
 */
export function mentionsOfWords(contract: Contract, phrases: readonly string[]): Mention[] {
  const mentions = phrases
    .map((phrase) => phrase.trim())
    .filter((phrase) => /[\p{L}\p{N}].*[\p{L}\p{N}%]/u.test(plain(phrase)))
    .flatMap((phrase) => {
      const pattern = patternFor(phrase);
      return [
        ...contract.lines.flatMap((line) => mentionsOf(line, pattern)),
        ...sameValues(contract, phrase),
      ];
    });
  return mentions.filter((one) => !isWithheld(one));
}

const ARTICLE = new RegExp(
  `^${inAnyLanguage(({ article, joinedArticle }) => joinedArticle && article)}(?=...)`,
);

function patternFor(phrase: string): RegExp {
  if (isMostlyRtl(phrase)) return new RegExp(spellingsOf(phrase.replace(ARTICLE, "")), "g");
  const words = plain(phrase)
    .toLowerCase()
    .split(/[\s-]+/);
  const stems = words.map((word) => escaped(word.replace(/(?<=[a-z]{4})(?:ies|es|[sye])$/, "")));
  return new RegExp(`${WORD_START}(?<!\\d)${stems.join("[a-z]{0,3}[\\s-]*")}`, "g");
}

function sameValues({ dates, quantities, hijri }: Contract, phrase: string): Mention[] {
  const found = valuesIn(lineOf(phrase, languageOf(phrase)), [], hijri);
  const wanted = [...found.dates, ...found.quantities].filter(({ kind }) => kind !== "number");
  return [...dates, ...quantities].filter((value) =>
    wanted.some((one) => one.kind === value.kind && isSameValue(one, value)),
  );
}
