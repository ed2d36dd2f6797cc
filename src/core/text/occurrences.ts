/** Where a needle starts, in rising order. Occurrences may overlap. */
export type Occurrences = (needle: string) => Iterable<number>;

/** The index holds every eighth stretch of eight, so any needle of fifteen covers one whole. */
const GRAM = 8;
const BUCKETS = 1 << 16;
/** It takes about as long to build as this many plain searches. */
const SEARCHES_BEFORE_INDEX = 12;
/** In a text that repeats itself, a plain search is quicker than trying more places. */
const MOST_CANDIDATES = 4000;

/** For each hash, a chain of grams by their numbers, from 1. */
interface GramIndex {
  readonly last: Int32Array;
  readonly previous: Int32Array;
}

/** A text that is searched often gets an index, so that many edits do not each read all of it. */
export function occurrencesIn(text: string): Occurrences {
  let searches = 0;
  let index: GramIndex | undefined;
  return (needle) => {
    if (needle.length < 2 * GRAM - 1 || ++searches <= SEARCHES_BEFORE_INDEX)
      return searchAll(text, needle);
    return (
      candidatesFor(needle, (index ??= indexOf(text)))
        ?.filter((start) => start >= 0 && text.startsWith(needle, start))
        .sort((a, b) => a - b) ?? searchAll(text, needle)
    );
  };
}

/** For a text that is searched once. The needle must not be empty. */
export function* searchAll(text: string, needle: string): Generator<number> {
  for (let hit = text.indexOf(needle); hit >= 0; hit = text.indexOf(needle, hit + 1)) yield hit;
}

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + GRAM; at++) hash = (hash * 31 + text.charCodeAt(at)) & 0xffffff;
  return hash % BUCKETS;
}

function indexOf(text: string): GramIndex {
  const last = new Int32Array(BUCKETS);
  const previous = new Int32Array(Math.floor(text.length / GRAM) + 1);
  for (let gram = 1; gram < previous.length; gram++) {
    const hash = hashAt(text, (gram - 1) * GRAM);
    previous[gram] = last[hash] ?? 0;
    last[hash] = gram;
  }
  return { last, previous };
}

function candidatesFor(needle: string, { last, previous }: GramIndex): number[] | undefined {
  const starts: number[] = [];
  for (let lead = 0; lead < GRAM; lead++)
    for (let gram = last[hashAt(needle, lead)]; gram; gram = previous[gram])
      if (starts.push((gram - 1) * GRAM - lead) > MOST_CANDIDATES) return undefined;
  return starts;
}
