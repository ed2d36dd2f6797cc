import type { Contract } from "../../core/contract/contract.ts";
import { before, textOf, type Mention } from "../../core/contract/mention.ts";
import { LANGUAGES } from "../../core/language/language.ts";
import { escaped, matchesOf, perLanguage, WORD_END } from "../../core/language/patterns.ts";

const DETERMINER =
  /\b(?:the|an?|any|all|each|such|no|its|their|every|other|applicable|relevant|\w+'s) $/;
/** The phrase ends here: no more of a title or a name follows. */
const ENDS =
  /^(?:'s?)?(?:[;)]|,(?! [A-Z])|\.(?:\s|$)| {1,3}(?!(?:and|of|for|on|&|or) +(?:the )?[A-Z])[a-z]|\s*$)/;
const LEAST_USES = 2;
/** With more single uses than this, capitals are the drafter's habit and mark nothing. */
const MOST_SINGLE_USES = 2;
const MOST_CHECKED = 300;

const explained = perLanguage(
  ({ any, terms }) => new RegExp(`^s?[\\s,]*${any(terms.explained)}${WORD_END}`),
);

const stemOf = (word: string): string => word.toLowerCase().replace(/(?:ies|[ey]s?|s)$/, "");

export const hasDeterminer = (phrase: Mention): boolean => DETERMINER.test(before(phrase, 20));

/** As a noun in a sentence, and not in a heading that has run into one. */
const isInProse = (use: Mention): boolean =>
  hasDeterminer(use) &&
  !/(?:^|\d\.?\s+)(?:no|\w+'s) $/.test(before(use, 30)) &&
  ENDS.test(use.line.text.slice(use.end, use.end + 16));

/** True if somewhere it is quoted, heads a clause or a field, is given initials or is explained. */
function isGivenMeaning(phrase: Mention, text: string): boolean {
  const words = textOf(phrase)
    .replace(/(?:ies|y|s)$/, "")
    .split(/[\s-]+/)
    .map(escaped)
    .join("[\\s-]+");
  return matchesOf(new RegExp(`\\b${words}(?:ies|y|s)?\\b`, "gi"), text).some(
    ({ 0: found, index }) => {
      const [lead, tail] = [
        text.slice(Math.max(index - 12, 0), index),
        text.slice(index + found.length, index + found.length + 70),
      ];
      const opens = /(?:^|\n|\s\s|[\d)]\.?\s)\s*$/.test(lead);
      return (
        /^[A-Z]/.test(found) &&
        ((/["'(]\s?(?:the )?$/.test(lead) && /^(?:[.,]?\s?["')]|:)/.test(tail)) ||
          /^[.,]?"/.test(tail) ||
          (opens &&
            /^\s*(?:[.:;\n-]|\s\s|and [A-Z]|AND |of [A-Z]|OF |[A-Z][a-z]* [a-z])/.test(tail)) ||
          /^ \(["']?[A-Z]{2,}s?["']?\)/.test(tail) ||
          explained(phrase.line.language).test(tail.toLowerCase()))
      );
    },
  );
}

/**
 * Of the phrases that have a term's capitals and no definition, those that are more likely to be
 * terms than names, titles or emphasis.
 */
export function likelyTerms(
  phrases: readonly Mention[][],
  { lines, terms }: Contract,
): Mention[][] {
  const text = lines.map((line) => line.text).join("\n");
  const ordinary = new Set(
    [
      ...(text.match(/\b[a-z]{3,}\b/g) ?? []),
      ...terms.flatMap(({ name }) => name.toLowerCase().split(" ")),
    ].map(stemOf),
  );
  const isMarked = ([first]: readonly Mention[]): boolean =>
    first !== undefined && !LANGUAGES[first.line.language].hasCapitals;
  const open = phrases
    .filter((uses) => !isMarked(uses) && uses.some(isInProse))
    .slice(0, MOST_CHECKED)
    .filter(([first]) => first && !isGivenMeaning(first, text));
  // The last word of a term is a common noun, and that of a name seldom is.
  const repeated = open.filter(
    (uses) =>
      uses.filter(isInProse).length >= LEAST_USES &&
      uses.some((use) => ordinary.has(stemOf(textOf(use).replace(/.*[ -]/, "")))),
  );
  const single = open.filter((uses) => !repeated.includes(uses));
  const isCareful = single.length <= MOST_SINGLE_USES;
  return phrases.filter(
    (uses) =>
      isMarked(uses) ||
      repeated.includes(uses) ||
      (isCareful &&
        single.includes(uses) &&
        uses.length <= LEAST_USES &&
        uses.some((use) => /^\w+ (?!The$)\w+$/.test(textOf(use)))),
  );
}
