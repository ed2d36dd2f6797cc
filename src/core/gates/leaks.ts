import { foldKey } from "../text/fold.ts";
import { wordsOf } from "../text/words.ts";

const PHRASE_WORDS = 4;

function phrasesOf(text: string): Set<string> {
  const words = wordsOf(text.toLowerCase()).map(foldKey);
  const starts = words.slice(PHRASE_WORDS - 1).map((_, start) => start);
  return new Set(starts.map((start) => words.slice(start, start + PHRASE_WORDS).join(" ")));
}

/**
 * True when text meant for the other side repeats a phrase of something private. Phrases that the
 * other side will read anyway, in `shared`, do not count.
 */
export function repeatsPrivateText(text: string, secret: string, shared: string): boolean {
  const [secrets, known] = [phrasesOf(secret), phrasesOf(shared)];
  return [...phrasesOf(text)].some((phrase) => secrets.has(phrase) && !known.has(phrase));
}
