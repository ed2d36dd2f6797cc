import { shift, type Change } from "./change.ts";
import { BREAK, PARAGRAPH_BREAK } from "./characters.ts";
import { foldKey } from "./fold.ts";
import { diffWords, standsFrom, type Stands } from "./word-diff.ts";
import { wordsOf, type Token } from "./words.ts";

const MOST_PAIRINGS = 250_000;

/**
 * Like `diffWords`, for text of several paragraphs. A plain word diff would keep the full stop of a
 * dropped clause and so weld two clauses together; pairing paragraphs first drops it whole. The
 * plain diff wins only where paragraphs really were joined or split.
 */
export function diffPassage(before: string, after: string, stands: Stands): Change[] {
  const [old, fresh] = [paragraphsOf(before), paragraphsOf(after)];
  const flowing = diffWords(before, after, stands);
  const pairings = old.length * fresh.length;
  if (pairings === 1 || pairings > MOST_PAIRINGS) return flowing;
  const paired = diffByParagraph(old, fresh, stands);
  return size(flowing) * 2 < size(paired) ? flowing : paired;
}

export function paragraphsOf(text: string): Token[] {
  const paragraphs: Token[] = [];
  let start = 0;
  for (const { 0: space, index: end } of text.matchAll(/\s+/g)) {
    if (!BREAK.test(space)) continue;
    paragraphs.push({ text: text.slice(start, end), start, end });
    start = end + space.length;
  }
  return [...paragraphs, { text: text.slice(start), start, end: text.length }];
}

function size(changes: readonly Change[]): number {
  return changes.reduce((sum, { start, end, text }) => sum + end - start + text.length, 0);
}

function diffByParagraph(old: readonly Token[], fresh: readonly Token[], stands: Stands): Change[] {
  const changes: Change[] = [];
  let keptEnd: number | undefined;
  let [oldFrom, freshFrom] = [0, 0];
  for (const [oldIndex, freshIndex] of [...pair(old, fresh), [old.length, fresh.length] as const]) {
    const dropped = old.slice(oldFrom, oldIndex);
    const added = fresh.slice(freshFrom, freshIndex).map((paragraph) => paragraph.text);
    const [a, b] = [old[oldIndex], fresh[freshIndex]];
    if (dropped.length + added.length > 0) {
      changes.push(
        keptEnd === undefined
          ? { start: 0, end: a?.start ?? 0, text: [...added, ""].join(PARAGRAPH_BREAK) }
          : {
              start: keptEnd,
              end: dropped.at(-1)?.end ?? keptEnd,
              text: ["", ...added].join(PARAGRAPH_BREAK),
            },
      );
    }
    if (a && b) {
      const within = diffWords(a.text, b.text, standsFrom(stands, a.start, b.start));
      changes.push(...shift(within, a.start));
    }
    [keptEnd, oldFrom, freshFrom] = [a?.end, oldIndex + 1, freshIndex + 1];
  }
  return changes;
}

/** Pairs old and new paragraphs, in order, so that the pairs share as many words as they can. */
function pair(old: readonly Token[], fresh: readonly Token[]): (readonly [number, number])[] {
  const vocabulary = ({ text }: Token): Set<string> => new Set(wordsOf(text).map(foldKey));
  const [oldWords, freshWords] = [old.map(vocabulary), fresh.map(vocabulary)];
  const best = new Float64Array((old.length + 1) * (fresh.length + 1));
  const cell = (i: number, j: number): number => i * (fresh.length + 1) + j;
  const bestFrom = (i: number, j: number): number => best[cell(i, j)] ?? 0;
  const ifPaired = (i: number, j: number): number => {
    const [a = new Set<string>(), b = new Set<string>()] = [oldWords[i], freshWords[j]];
    const shared = [...a].filter((word) => b.has(word)).length;
    // Any pair beats none, since a pair keeps its paragraph's number and format.
    return bestFrom(i + 1, j + 1) + (shared + 0.01) / (a.size + b.size + 1);
  };
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = fresh.length - 1; j >= 0; j--) {
      best[cell(i, j)] = Math.max(ifPaired(i, j), bestFrom(i + 1, j), bestFrom(i, j + 1));
    }
  }
  const pairs: (readonly [number, number])[] = [];
  for (let [i, j] = [0, 0]; i < old.length && j < fresh.length;) {
    if (bestFrom(i, j) === ifPaired(i, j)) pairs.push([i++, j++]);
    else if (bestFrom(i, j) === bestFrom(i + 1, j)) i++;
    else j++;
  }
  return pairs;
}
