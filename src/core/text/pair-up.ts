import { commonSubsequence, type Pair } from "./common-subsequence.ts";
import { roughWordsOf } from "./words.ts";

/** A paragraph, row or table, as far as pairing needs to know it. */
export interface Pairable {
  readonly text: string;
  /** Only items of one kind can pair. */
  readonly kind?: string;
  /** Items that share few words still pair if this is equal. */
  readonly style?: string;
}

/** An item of the old list, of the new, or the two that are versions of each other. */
export type Step<Item> =
  | { readonly old: Item; readonly fresh: Item }
  | { readonly old: Item; readonly fresh?: undefined }
  | { readonly old?: undefined; readonly fresh: Item };

/** Of their distinct words. */
const LEAST_SHARED = 0.3;
/** In a larger gap, an item is compared only with those near its own place. */
const MOST_COMPARISONS = 1_000_000;

/** Walks two lists in step. Equal items pair first, and between them the most alike. */
export function pairUp<Item extends Pairable>(
  old: readonly Item[],
  fresh: readonly Item[],
): Step<Item>[] {
  const steps: Step<Item>[] = [];
  let i = 0;
  let j = 0;
  const walkTo = (nextOld: number, nextFresh: number): void => {
    if (i < nextOld) for (const item of old.slice(i, nextOld)) steps.push({ old: item });
    if (j < nextFresh) for (const item of fresh.slice(j, nextFresh)) steps.push({ fresh: item });
    const a = old[nextOld];
    const b = fresh[nextFresh];
    if (a && b) steps.push({ old: a, fresh: b });
    i = nextOld + 1;
    j = nextFresh + 1;
  };
  if (areInStep(old, fresh)) {
    while (i < old.length) walkTo(i, j);
    return steps;
  }
  const anchors = [...equalPairs(old, fresh), [old.length, fresh.length] as const];
  for (const { 0: nextOld, 1: nextFresh } of anchors) {
    if (i < nextOld && j < nextFresh) {
      const from = { i, j };
      for (const [a, b] of alikePairs(old.slice(i, nextOld), fresh.slice(j, nextFresh)))
        walkTo(from.i + a, from.j + b);
    }
    walkTo(nextOld, nextFresh);
  }
  return steps;
}

const areInStep = (old: readonly Pairable[], fresh: readonly Pairable[]): boolean =>
  old.length === fresh.length &&
  old.every(({ text, kind }, at) => text === fresh[at]?.text && kind === fresh[at].kind);

function numbering(): (key: string) => number {
  const ids = new Map<string, number>();
  return (key) => ids.get(key) ?? ids.set(key, ids.size).size - 1;
}

/** Blank items anchor nothing, and those found on one side only would just slow the search. */
function equalPairs(old: readonly Pairable[], fresh: readonly Pairable[]): Pair[] {
  const [kindId, textId, count] = [numbering(), numbering(), old.length + fresh.length];
  const keyOf = ({ kind = "", text }: Pairable): number | undefined =>
    text.trim() ? kindId(kind) * count + textId(text) : undefined;
  const [oldKeys, freshKeys] = [old.map(keyOf), fresh.map(keyOf)];
  const alsoIn = (keys: typeof oldKeys, others: Set<unknown>): number[] =>
    [...keys.keys()].filter((at) => keys[at] !== undefined && others.has(keys[at]));
  const [a, b] = [alsoIn(oldKeys, new Set(freshKeys)), alsoIn(freshKeys, new Set(oldKeys))];
  return commonSubsequence(
    a.map((at) => oldKeys[at]),
    b.map((at) => freshKeys[at]),
  ).map((pair) => [a[pair[0]] ?? 0, b[pair[1]] ?? 0]);
}

function alikePairs(old: readonly Pairable[], fresh: readonly Pairable[]): Pair[] {
  // Most gaps hold just the same blank paragraphs.
  if (areInStep(old, fresh)) return old.map((_, at) => [at, at]);
  const likeness = likenessOf(old, fresh);
  const reach = Math.max(MOST_COMPARISONS / old.length / 2, (2 * fresh.length) / old.length);

  interface Path {
    readonly score: number;
    readonly pair?: Pair;
    readonly before?: Path;
  }
  const better = (a: Path, b: Path): Path => (b.score > a.score ? b : a);
  const none: Path = { score: 0 };
  // For each number of new items, the best pairing of them with the old items so far.
  const best = new Array<Path>(fresh.length + 1).fill(none);
  let overall = none;
  for (let i = 0; i < old.length; i++) {
    const middle = (i * fresh.length) / old.length;
    const from = Math.max(Math.floor(middle - reach), 0);
    let diagonal = best[from] ?? none;
    for (let j = from; j < Math.min(middle + reach, fresh.length); j++) {
      const [gain, above] = [likeness(i, j), best[j + 1] ?? none];
      let path = better(above, best[j] ?? none);
      if (gain > 0 && diagonal.score + gain > path.score)
        path = { score: diagonal.score + gain, pair: [i, j], before: diagonal };
      [best[j + 1], diagonal, overall] = [path, above, better(overall, path)];
    }
  }
  const pairs: Pair[] = [];
  for (let path: Path | undefined = overall; path?.pair; path = path.before) pairs.push(path.pair);
  return pairs.reverse();
}

function likenessOf(
  old: readonly Pairable[],
  fresh: readonly Pairable[],
): (i: number, j: number) => number {
  const idOf = numbering();
  const wordsIn = ({ text }: Pairable): Int32Array =>
    Int32Array.from(new Set(roughWordsOf(text.toLowerCase())), idOf).sort();
  const [oldWords, freshWords] = [old.map(wordsIn), fresh.map(wordsIn)];
  return (i, j) => {
    const [a, b, x = [], y = []] = [old[i], fresh[j], oldWords[i], freshWords[j]];
    if (a?.kind !== b?.kind) return 0;
    let shared = 0;
    for (let [p, q] = [0, 0]; p < x.length && q < y.length;) {
      const gap = (x[p] ?? 0) - (y[q] ?? 0);
      if (gap === 0) shared++;
      if (gap <= 0) p++;
      if (gap >= 0) q++;
    }
    const share = (2 * shared) / (x.length + y.length);
    if (share >= LEAST_SHARED) return share;
    if (x.length === 0 || y.length === 0) return a?.text === b?.text ? 0.02 : 0;
    return a?.style === b?.style ? 0.01 : 0;
  };
}
