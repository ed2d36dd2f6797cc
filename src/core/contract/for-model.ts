import { languageOf } from "../language/script.ts";
import { lineOf } from "./lines.ts";
import { visibleTextOf } from "./visible.ts";

/** The longest go first, since taking out a short one could leave the rest of a long one. */
export const withoutWords = (text: string, hidden: readonly string[] = []): string =>
  hidden
    .toSorted((a, b) => b.length - a.length)
    .reduce((done, words) => done.replaceAll(words, "[…]"), text);

/** Text from the other side, less what is hidden and whatever speaks to a model. */
export const forModel = (text: string, hidden?: readonly string[]): string =>
  withoutWords(text, hidden)
    .split(/[\n\u2029]/)
    .map((line) => visibleTextOf([lineOf(line, languageOf(line))]))
    .join("\n");
