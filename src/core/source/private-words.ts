import { lineOf } from "../contract/lines.ts";
import { placeOf } from "../contract/mention.ts";
import { valuesIn } from "../contract/values/values.ts";
import { cutAfter } from "../document/pieces.ts";
import type { Snapshot } from "../document/snapshot.ts";
import { languageOf } from "../language/script.ts";
import { overlaps, type Range } from "../text/characters.ts";
import { spellingKey } from "../text/plain.ts";
import { hasWords, tokenize } from "../text/words.ts";
import { entriesIn } from "./entries.ts";
import { knownAmong, privateAmong, type Source } from "./source.ts";

const PHRASE_WORDS = 4;
/** So long a run is a quotation, however plain its words. */
const SURE_PHRASE = 9;
const LEAST_TELLING_WORDS = 2;
/** Shorter words are mostly grammar, in all three languages. */
const SHORTEST_TELLING = 4;

interface Word extends Range {
  readonly key: string;
  /** It reads as a name or a code: "Falcon" inside a sentence, "ZX81". */
  readonly isName: boolean;
}

function wordsIn(text: string): Word[] {
  let opensSentence = true;
  return tokenize(text).flatMap(({ text: word, start, end }) => {
    if (!/[\p{L}\p{N}]/u.test(word)) {
      opensSentence ||= /[.!?|\n]/.test(word);
      return [];
    }
    const isName =
      /\p{L}\p{N}|\p{N}\p{L}{3}|.\p{Lu}/u.test(word) || (!opensSentence && /^\p{Lu}./u.test(word));
    opensSentence &&= !hasWords(word);
    return { key: spellingKey(word), start, end, isName };
  });
}

interface Vocabulary {
  readonly words: ReadonlySet<string>;
  readonly names: ReadonlySet<string>;
  readonly phrases: ReadonlySet<string>;
}

const phraseAt = (words: readonly Word[], at: number): string =>
  words
    .slice(at, at + PHRASE_WORDS)
    .map(({ key }) => key)
    .join(" ");

function vocabularyOf(texts: readonly string[]): Vocabulary {
  const all = texts.map(wordsIn);
  return {
    words: new Set(all.flat().map(({ key }) => key)),
    names: new Set(all.flat().flatMap(({ key, isName }) => (isName ? key : []))),
    phrases: new Set(all.flatMap((words) => words.map((_, at) => phraseAt(words, at)))),
  };
}

const vocabularies = new WeakMap<Snapshot, Vocabulary>();

function vocabularyIn(snapshot: Snapshot): Vocabulary {
  const vocabulary =
    vocabularies.get(snapshot) ?? vocabularyOf(entriesIn(snapshot).map(({ text }) => text));
  vocabularies.set(snapshot, vocabulary);
  return vocabulary;
}

/**
 * The names and phrases of some wording that only a private source has. Amounts and dates are not
 * among them, since a source is given for those.
 * @param released What the other side may read besides the contract and the known sources.
 */
export function privateWordsIn(
  text: string,
  contract: Snapshot,
  sources: readonly Source[],
  released: readonly string[],
): string[] {
  const secrets = privateAmong(sources).map(({ snapshot }) => vocabularyIn(snapshot));
  if (secrets.length === 0) return [];
  const shared = [
    ...[contract, ...knownAmong(sources).map(({ snapshot }) => snapshot)].map(vocabularyIn),
    vocabularyOf(released),
  ];
  const has = (all: readonly Vocabulary[], kind: keyof Vocabulary, key: string): boolean =>
    all.some((one) => one[kind].has(key));

  return text.split("\n").flatMap((paragraph) => {
    const words = wordsIn(paragraph);
    const { dates, quantities } = valuesIn(
      lineOf(paragraph, languageOf(paragraph)),
      [],
      "solar-hijri",
    );
    const values = [...dates, ...quantities].map(placeOf);
    const tells = (word: Word): boolean =>
      !has(shared, "words", word.key) && !values.some((value) => overlaps(value, word));
    const starts = [...words.keys()].filter(
      (at) =>
        at + PHRASE_WORDS <= words.length &&
        has(secrets, "phrases", phraseAt(words, at)) &&
        !has(shared, "phrases", phraseAt(words, at)),
    );
    const phrases = cutAfter(starts, (a, b) => b > a + 1)
      .map((run) => words.slice(run[0], (run.at(-1) ?? 0) + PHRASE_WORDS))
      .filter(
        (run) =>
          run.length >= SURE_PHRASE ||
          run.filter((word) => word.key.length >= SHORTEST_TELLING && tells(word)).length >=
            LEAST_TELLING_WORDS,
      );
    const names = words.filter(
      (word) =>
        /[\p{Lu}\p{N}]/u.test(paragraph.slice(word.start, word.end)) &&
        has(secrets, "names", word.key) &&
        tells(word) &&
        !phrases.some((run) => run.includes(word)),
    );
    // "ZEBRA-7731" is two words, and one secret.
    const whole = (from: number, to: number): string =>
      paragraph.slice(from, to) +
      (/^(?:[-_/][\p{L}\p{N}]+)*/u.exec(paragraph.slice(to))?.[0] ?? "");
    return [...phrases, ...names.map((name) => [name])].map((run) =>
      whole(run[0]?.start ?? 0, run.at(-1)?.end ?? 0),
    );
  });
}
