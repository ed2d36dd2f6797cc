import { matchAt, perLanguage, WORD_END, WORD_START } from "../../language/patterns.ts";
import type { Line } from "../lines.ts";
import { mentionsOf, textOf, type Mention } from "../mention.ts";

const MOST_WORDS = 7;

const patterns = perLanguage(({ any, parties }) => {
  const word = `(?!${any(parties.particulars)}${WORD_END})[\\u0620-\\u06D3]+`;
  const words = `${word}(?: ${word}){0,${String(MOST_WORDS - 1)}}`;
  const title = `${any(parties.title)}${WORD_END}(?:\\s?[/:]\\s?|\\s)`;
  return {
    titled: new RegExp(
      `(?<=${WORD_START}${any(parties.beforeTitle)}?)(?:${title}){1,3}["«]?${words}`,
      "g",
    ),
    untitled: new RegExp(words, "y"),
    onlyTitles: new RegExp(`^(?:${any(parties.title)}[\\s/]*)+$`),
  };
});

const isFilled = (name: Mention): boolean =>
  !patterns(name.line.language).onlyTitles.test(textOf(name));

/** With no capitals, a name runs from its title to the first of its particulars. */
export const titledNamesIn = (line: Line): Mention[] =>
  mentionsOf(line, patterns(line.language).titled, line.text).filter(isFilled);

/** Where a label has shown that a name comes next. */
export function untitledNameAt(line: Line, start: number): Mention | undefined {
  const words = matchAt(patterns(line.language).untitled, line.text, start)?.[0] ?? "";
  const name = { line, start, end: start + words.length };
  return words.includes(" ") && isFilled(name) ? name : undefined;
}
