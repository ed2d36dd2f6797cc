import { cutAfter } from "../../document/pieces.ts";
import { perDealLanguage } from "../../language/deal/deal.ts";
import { LANGUAGE_CODES } from "../../language/language.ts";
import { NOTE_WORDS } from "../../language/notes/notes.ts";
import { WORD_END, WORD_START } from "../../language/patterns.ts";
import { plainOf, spellingKey } from "../../text/plain.ts";
import { tokenize } from "../../text/words.ts";
import { secretFiguresIn, type Secrets } from "./leaks.ts";

/** Words in a comment for the other side that the lawyer may not mean them to read. */
export interface Slip {
  readonly kind: "internal" | "phrase" | "figure";
  readonly words: string;
}

const patterns = perDealLanguage(({ code, any, stopWords }) => ({
  internal: new RegExp(WORD_START + any(NOTE_WORDS[code].internal) + WORD_END, "gi"),
  ordinary: new RegExp(`^(?:${any(NOTE_WORDS[code].courtesies)}|${any(stopWords)})$`, "i"),
}));

function internalWordsIn(text: string): string[] {
  const { text: spelled, offsets } = plainOf(text);
  const source = (at: number): number => offsets?.[at] ?? at;
  return LANGUAGE_CODES.flatMap((code) =>
    Array.from(spelled.matchAll(patterns(code).internal), ({ 0: found, index }) =>
      text.slice(source(index), source(index + found.length)),
    ),
  );
}

export const readsAsInternal = (text: string): boolean => internalWordsIn(text).length > 0;

const SHORTEST_PHRASE = 4;
/** So long a run is a quotation, however plain its words. */
const SURE_PHRASE = 9;
const LEAST_TELLING_WORDS = 2;

/** Runs of a secret's words that say something which neither the contract nor courtesy does. */
function secretPhrasesIn(text: string, { texts, shared }: Secrets): string[] {
  const keyed = (whole: string): { key: string; start: number; end: number }[] =>
    tokenize(whole).flatMap(({ text: word, start, end }) =>
      /[\p{L}\p{N}]/u.test(word) ? { key: spellingKey(word), start, end } : [],
    );
  const spaced = (words: readonly { key: string }[]): string =>
    ` ${words.map(({ key }) => key).join(" ")} `;
  const words = keyed(text);
  const runs = texts.map(keyed).flatMap((secret) => {
    const [length, whole] = [Math.min(secret.length, SHORTEST_PHRASE), spaced(secret)];
    const starts = [...words.keys()].filter(
      (at) => at + length <= words.length && whole.includes(spaced(words.slice(at, at + length))),
    );
    return cutAfter(length > 1 ? starts : [], (a, b) => b > a + 1).map((run) =>
      words.slice(run[0], (run.at(-1) ?? 0) + length),
    );
  });
  const known = runs.length > 0 ? spaced(keyed(shared)) : "";
  const tells = ({ key }: { key: string }): boolean =>
    !known.includes(` ${key} `) &&
    !LANGUAGE_CODES.some((code) => patterns(code).ordinary.test(key));
  return runs
    .filter((run) =>
      run.length >= SURE_PHRASE
        ? !known.includes(spaced(run))
        : run.filter(tells).length >= LEAST_TELLING_WORDS,
    )
    .map((run) => text.slice(run[0]?.start, run.at(-1)?.end));
}

/** What to warn a lawyer of in her own comment. She may concede what she likes, so that is no slip. */
export function slipsIn(text: string, secrets: Secrets): Slip[] {
  const as = (kind: Slip["kind"], found: readonly string[]): Slip[] =>
    [...new Set(found)].map((words) => ({ kind, words }));
  return [
    ...as("internal", internalWordsIn(text)),
    ...as("phrase", secretPhrasesIn(text, secrets)),
    ...as("figure", secretFiguresIn(text, secrets)),
  ];
}
