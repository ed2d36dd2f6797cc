import { diffArrays } from "diff";

/** An index in the old list, and the index of the same item in the new. */
export type Pair = readonly [number, number];

/** The exact search takes time with the square of the differences, so it stops at this many. */
const MOST_DIFFERENCES = 600;
/** Longer runs come first, since they are less often alike by chance. */
const ANCHOR_LENGTHS = [8, 3, 1];
const WINDOW = 128;

/**
 * The items that two lists share, in order, in about linear time. With few differences it is the
 * longest such list. With many, the lists are cut into stretches that each have few.
 */
export function commonSubsequence<Key>(old: readonly Key[], fresh: readonly Key[]): Pair[] {
  const ids = new Map<Key, number>();
  const idOf = (key: Key): number => ids.get(key) ?? ids.set(key, ids.size).size - 1;
  const [a, b] = [old.map(idOf), fresh.map(idOf)];
  return amongShared(a, b, (x, y) => {
    const exact = exactPairs(x, y, MOST_DIFFERENCES);
    if (exact) return exact;
    // Anchors cross a long insertion, but mislead in text that repeats itself. Windows do the reverse.
    const [anchored, windowed] = [anchoredPairs(x, y, ANCHOR_LENGTHS), windowedPairs(x, y)];
    return windowed.length > anchored.length ? windowed : anchored;
  });
}

type Search = (a: number[], b: number[]) => Pair[];

/** An item that only one side has cannot be kept, and leaving those out makes a rewrite quick. */
function amongShared(a: number[], b: number[], search: Search): Pair[] {
  if (a.length + b.length <= MOST_DIFFERENCES) return search(a, b);
  const [inA, inB] = [new Set(a), new Set(b)];
  const placesIn = (list: number[], others: Set<number>): number[] =>
    [...list.keys()].filter((at) => others.has(list[at] ?? -1));
  const [oldPlaces, freshPlaces] = [placesIn(a, inB), placesIn(b, inA)];
  return search(
    a.filter((id) => inB.has(id)),
    b.filter((id) => inA.has(id)),
  ).map(([i, j]) => [oldPlaces[i] ?? 0, freshPlaces[j] ?? 0]);
}

function exactPairs(a: number[], b: number[], maxEditLength: number): Pair[] | undefined {
  if (a.length === 0 || b.length === 0) return [];
  const parts = diffArrays(a, b, { maxEditLength });
  if (!parts) return undefined;
  const pairs: Pair[] = [];
  let [i, j] = [0, 0];
  for (const { added, removed, count } of parts) {
    if (added) j += count;
    else if (removed) i += count;
    else for (let step = 0; step < count; step++) pairs.push([i++, j++]);
  }
  return pairs;
}

/** Patience diff: runs that stand once in each list are paired, and then what lies between them. */
function anchoredPairs(a: number[], b: number[], [length, ...shorter]: number[]): Pair[] {
  if (length === undefined) return windowedPairs(a, b);
  const inFresh = uniqueRuns(b, length);
  const candidates = [...uniqueRuns(a, length)].flatMap(([run, i]): Pair[] => {
    const j = inFresh.get(run);
    return j === undefined ? [] : [[i, j]];
  });
  const between: Search = (x, y) =>
    exactPairs(x, y, MOST_DIFFERENCES) ?? anchoredPairs(x, y, shorter);
  const pairs: Pair[] = [];
  let [i, j] = [0, 0];
  for (const anchor of [...longestRising(candidates), [a.length, b.length] as const]) {
    for (const [x, y] of amongShared(a.slice(i, anchor[0]), b.slice(j, anchor[1]), between))
      pairs.push([i + x, j + y]);
    pairs.push(anchor);
    [i, j] = [anchor[0] + 1, anchor[1] + 1];
  }
  return pairs.slice(0, -1);
}

/** Where each run of that length starts, in order, if it stands only once. */
function uniqueRuns(list: number[], length: number): Map<string, number> {
  const starts = new Map<string, number>();
  const repeated = new Set<string>();
  for (let at = 0; at + length <= list.length; at++) {
    const run = list.slice(at, at + length).join();
    if (starts.delete(run)) repeated.add(run);
    else if (!repeated.has(run)) starts.set(run, at);
  }
  return starts;
}

/** Of pairs in the order of the old list, the most that are in the order of the new one too. */
function longestRising(pairs: readonly Pair[]): Pair[] {
  interface Chain {
    readonly pair: Pair;
    readonly before: Chain | undefined;
  }
  // For each length, the chain that ends earliest.
  const chains: Chain[] = [];
  for (const pair of pairs) {
    let [low, high] = [0, chains.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((chains[middle]?.pair[1] ?? 0) < pair[1]) low = middle + 1;
      else high = middle;
    }
    chains[low] = { pair, before: chains[low - 1] };
  }
  const rising: Pair[] = [];
  for (let chain = chains.at(-1); chain; chain = chain.before) rising.push(chain.pair);
  return rising.reverse();
}

/** Walks both lists a window at a time, and trusts the first half of what each window pairs. */
function windowedPairs(a: number[], b: number[]): Pair[] {
  const pairs: Pair[] = [];
  for (let [i, j] = [0, 0]; i < a.length && j < b.length;) {
    const [x, y] = [a.slice(i, i + WINDOW), b.slice(j, j + WINDOW)];
    const found = exactPairs(x, y, WINDOW) ?? [];
    const trusted = found.slice(0, Math.ceil(found.length / 2));
    for (const [p, q] of trusted) pairs.push([i + p, j + q]);
    const last = trusted.at(-1);
    const surplus = a.length - i - (b.length - j);
    if (last) [i, j] = [i + last[0] + 1, j + last[1] + 1];
    // Where nothing is alike, the list with more left is the one that has the extra items.
    else if (surplus > 0) i += WINDOW / 4;
    else j += WINDOW / 4;
  }
  return pairs;
}
