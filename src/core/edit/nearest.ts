import { distance } from "fastest-levenshtein";
import type { Place, Snapshot } from "../document/snapshot.ts";
import { foldKey } from "../text/fold.ts";
import { wordsOf } from "../text/words.ts";

/** A longer quote is looked for by its opening. */
const MOST_WORDS = 40;
const MOST_CANDIDATES = 12;
/** The share of letters that may differ in what is still taken for the same words. */
const FURTHEST = 0.6;

/** Of two runs that are about as near, the one with as many words as the quote wins. */
const PER_WORD = 0.05;

const keysOf = (text: string): string[] => wordsOf(text.toLowerCase()).map(foldKey);

const vocabularies = new WeakMap<Snapshot, readonly ReadonlySet<string>[]>();

/** The words most like a quote that is not in the document, the nearest first, and one a paragraph. */
export function nearestTo(snapshot: Snapshot, quote: string, most: number): Place[] {
  const words = quote.trim().split(/\s+/, MOST_WORDS);
  const [wanted, keys] = [foldKey(words.join(" ").toLowerCase()), new Set(keysOf(words.join(" ")))];
  const known =
    vocabularies.get(snapshot) ?? snapshot.blocks.map(({ text }) => new Set(keysOf(text)));
  vocabularies.set(snapshot, known);
  // A word that few paragraphs have says more.
  const weights = [...keys].map((key) => ({
    key,
    weight: 1 / Math.log2(1 + known.filter((own) => own.has(key)).length),
  }));
  return known
    .map((own, index) => ({
      index,
      shared: weights.reduce((sum, { key, weight }) => sum + (own.has(key) ? weight : 0), 0),
    }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MOST_CANDIDATES)
    .map(({ index }) => ({
      index,
      ...nearestIn(snapshot.blocks[index]?.text ?? "", wanted, words.length),
    }))
    .filter(({ apart }) => apart <= FURTHEST)
    .sort((a, b) => a.apart - b.apart)
    .slice(0, most)
    .map(({ index, start, end }) => ({ index, start, end }));
}

/** Tries each run of about as many words as the quote has. */
function nearestIn(
  text: string,
  wanted: string,
  count: number,
): { start: number; end: number; apart: number } {
  const words = Array.from(text.matchAll(/\S+/g), ({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    key: foldKey(word.toLowerCase()),
  }));
  let best = { start: 0, end: 0, apart: Infinity };
  for (const [at, { start }] of words.entries())
    for (const length of [count, count + 1, count - 1, count + 2].filter(Boolean)) {
      const run = words.slice(at, at + length);
      const key = run.map((word) => word.key).join("");
      const apart =
        distance(key, wanted) / Math.max(key.length, wanted.length) +
        PER_WORD * Math.abs(run.length - count);
      if (apart < best.apart) best = { start, end: run.at(-1)?.end ?? start, apart };
    }
  return best;
}
