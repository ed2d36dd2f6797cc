import { passageOf, type Block, type Place, type Snapshot } from "../document/snapshot.ts";
import { firstWhere } from "../first-where.ts";
import { rememberLast } from "../remember-last.ts";
import { foldedUnits, foldKey, unitsAgree, type FoldedUnit } from "../text/fold.ts";
import { occurrencesIn, type Occurrences } from "../text/occurrences.ts";
import { isInsideWord } from "../text/words.ts";

export interface Anchor {
  readonly block?: string | null;
  readonly quote: string;
}

export type Location =
  | { readonly kind: "found"; readonly place: Place }
  | { readonly kind: "ambiguous" }
  | { readonly kind: "missing" };

/** A repeated quote is refused: guessing could edit the wrong obligation. */
export function locate(snapshot: Snapshot, { block, quote }: Anchor): Location {
  if (block == null) return locateBetween(snapshot, quote, 0, snapshot.blocks.length - 1);
  const index = snapshot.blocks.findIndex(({ id }) => id === block);
  return index < 0 ? { kind: "missing" } : locateBetween(snapshot, quote, index, index);
}

/** Counts only the matches that start in blocks `first` to `last`. */
export function locateBetween(
  snapshot: Snapshot,
  quote: string,
  first: number,
  last: number,
): Location {
  const [place, another] = matches(snapshot, quote, first, last);
  if (!place) return { kind: "missing" };
  return another ? { kind: "ambiguous" } : { kind: "found", place };
}

/** Evidence may stand twice in its paragraph, since nothing is written there. */
export function firstMatch(snapshot: Snapshot, quote: string, index: number): Place | undefined {
  const [place] = matches(snapshot, quote, index, index);
  return place;
}

/** Every place where a quote stands, in order. */
export const placesOf = (snapshot: Snapshot, quote: string): Generator<Place> =>
  matches(snapshot, quote, 0, snapshot.blocks.length - 1);

/** The keys of some blocks end to end, so that one search covers them all. */
interface SearchIndex {
  readonly find: Occurrences;
  /** Where each block starts among them, and lastly where they end. */
  readonly starts: readonly number[];
}

/** Folded text has no white space, so no quote can match across this. */
const BARRIER = "\n";
const wholeIndexes = new WeakMap<Snapshot, SearchIndex>();
const blockKeys = new WeakMap<Block, string>();
const unitsOf = rememberLast(foldedUnits);

const keyOf = ({ text, joinsNext }: Block): string => foldKey(text) + (joinsNext ? "" : BARRIER);

function keptKeyOf(block: Block): string {
  const key = blockKeys.get(block) ?? keyOf(block);
  blockKeys.set(block, key);
  return key;
}

/** For blocks `first` to `last`, and for as many more as a key of that length could run on into. */
function searchIndexOf(
  snapshot: Snapshot,
  first: number,
  last: number,
  reach: number,
): SearchIndex {
  const isWhole = first === 0 && last === snapshot.blocks.length - 1;
  const known = isWhole ? wholeIndexes.get(snapshot) : undefined;
  if (known) return known;
  const keys: string[] = [];
  const starts = [0];
  let beyond = 0;
  for (
    let at = first, block;
    (block = snapshot.blocks[at]) && (at <= last || beyond < reach);
    at++
  ) {
    const key = isWhole ? keyOf(block) : keptKeyOf(block);
    keys.push(key);
    starts.push((starts.at(-1) ?? 0) + key.length);
    if (at > last) beyond += key.length;
  }
  const index = { find: occurrencesIn(keys.join("")), starts };
  if (isWhole) wholeIndexes.set(snapshot, index);
  return index;
}

function* matches(
  snapshot: Snapshot,
  quote: string,
  first: number,
  last: number,
): Generator<Place> {
  const key = foldKey(quote);
  if (key === "" || last < first) return;
  const { find, starts } = searchIndexOf(snapshot, first, last, key.length);
  const startOf = (index: number): number => starts[index - first] ?? Infinity;
  const wanted = foldedUnits(quote);
  let folded: FoldedPassage | undefined;

  for (const hit of find(key)) {
    if (hit >= startOf(last + 1)) return;
    const index = first + firstWhere(starts, (start) => start > hit) - 1;
    let end = index + 1;
    while (startOf(end) < hit + key.length) end++;
    const blocks = snapshot.blocks.slice(index, end);
    if (folded?.blocks[0] !== blocks[0] || folded?.blocks.length !== blocks.length) {
      const text = passageOf(blocks);
      folded = { blocks, text, units: unitsOf(text) };
    }
    const range = confirm(folded, hit - startOf(index), wanted);
    if (range) yield { index, ...range };
  }
}

interface FoldedPassage {
  readonly blocks: readonly Block[];
  readonly text: string;
  readonly units: readonly FoldedUnit[];
}

/** Equal keys are a match only with the same spacing, and on whole letters and whole words. */
function confirm(
  { text, units }: FoldedPassage,
  at: number,
  wanted: readonly FoldedUnit[],
): Omit<Place, "index"> | undefined {
  const after = at + wanted.length;
  const [head, tail] = [units[at], units[after - 1]];
  if (!head || !tail) return undefined;
  if (units[at - 1]?.start === head.start || units[after]?.start === tail.start) return undefined;
  // Tatweel is a letter to Unicode, but typists also use it as a dash or a rule against a word.
  const start =
    head.start - (/\u0640*$/.exec(text.slice(units[at - 1]?.end, head.start))?.[0].length ?? 0);
  if (isInsideWord(text, start) || isInsideWord(text, tail.end)) return undefined;
  return unitsAgree(wanted, units.slice(at, after)) ? { start, end: tail.end } : undefined;
}
