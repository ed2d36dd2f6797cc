import type { Change } from "./change.ts";
import { commonSubsequence } from "./common-subsequence.ts";
import { tokenize, type Token } from "./words.ts";

export interface Difference extends Change {
  /** Where `text` starts in the later version. */
  readonly from: number;
}

/** A lone "the" or comma between two rewritten phrases is a coincidence, and only makes them harder to read. */
const LONGEST_COINCIDENCE = 6;

const wordsIn = (text: string): Token[] => tokenize(text).filter((one) => one.text.trim() !== "");

/** The changes that turn `before` into `after` to the character, whole words at a time. */
export function diffExactly(before: string, after: string): Difference[] {
  if (before === after) return [];
  const differences: Difference[] = [];
  let [start, from] = [0, 0];
  const closeGap = (end: number, to: number): void => {
    const isSameSpace = (a: number, b: number): boolean =>
      start < end && from < to && before[a] === after[b] && /\s/.test(before.charAt(a));
    if (before.slice(start, end) === after.slice(from, to)) return;
    while (isSameSpace(start, from)) [start, from] = [start + 1, from + 1];
    while (isSameSpace(end - 1, to - 1)) [end, to] = [end - 1, to - 1];
    const next = { start, end, from, text: after.slice(from, to) };
    const last = differences.at(-1);
    if (!last || !isCoincidence(before.slice(last.end, start), last, next)) differences.push(next);
    else differences.splice(-1, 1, { ...last, end, text: after.slice(last.from, to) });
  };
  for (const [a, b] of keptWords(wordsIn(before), wordsIn(after))) {
    closeGap(a.start, b.start);
    [start, from] = [a.end, b.end];
  }
  closeGap(before.length, after.length);
  return differences;
}

function isCoincidence(kept: string, ...sides: Change[]): boolean {
  const isPhrase = ({ start, end, text }: Change): boolean =>
    Math.max(end - start, text.length) > 3 * kept.length;
  return (
    kept.length <= LONGEST_COINCIDENCE &&
    /^[\p{L}\p{P} ]*$/u.test(kept) &&
    sides.every(isPhrase) &&
    sides.some(({ start, end }) => start < end) &&
    sides.some(({ text }) => text !== "")
  );
}

function keptWords(old: Token[], fresh: Token[]): (readonly [Token, Token])[] {
  const textsOf = (words: Token[]): string[] => words.map(({ text }) => text);
  return commonSubsequence(textsOf(old), textsOf(fresh)).flatMap(([i, j]) => {
    const [one, other] = [old[i], fresh[j]];
    return one && other ? [[one, other] as const] : [];
  });
}
