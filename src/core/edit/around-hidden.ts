import { applyChanges, shift, type Change } from "../text/change.ts";
import { overlaps, type Range } from "../text/characters.ts";
import { foldedUnits, foldKey } from "../text/fold.ts";
import { searchAll } from "../text/occurrences.ts";
import { diffPassage } from "../text/passage-diff.ts";
import { standsFrom, type Stands } from "../text/word-diff.ts";
import { isInsideWord, wordsOf } from "../text/words.ts";

/** So many hidden words in a row are not typed again by chance. */
const TELLING_RUN = 3;
/** A private-use character, which no new word will match. */
const FILLER = "\uE000";

/**
 * Like `diffPassage`, where some of `before` is hidden. Each hidden stretch stays whole or goes
 * whole: a word diff would let hidden words serve as new ones, and type others again in view.
 * Undefined where `after` has only a part of one, since either could then happen.
 */
export function diffAroundHidden(
  before: string,
  after: string,
  hidden: readonly Range[],
  stands: Stands,
): Change[] | undefined {
  const plain = diffPassage(before, after, stands);
  if (!hidden.some((range) => plain.some((change) => overlaps(change, range)))) return plain;
  const filled = applyChanges(
    before,
    hidden.map((range) => ({ ...range, text: FILLER.repeat(range.end - range.start) })),
  );
  if (foldKey(filled.replaceAll(FILLER, "")) === "") return plain;

  const changes: Change[] = [];
  let [oldFrom, freshFrom] = [0, 0];
  const diffUpTo = (oldTo: number, freshTo: number): void => {
    const [old, fresh] = [filled.slice(oldFrom, oldTo), after.slice(freshFrom, freshTo)];
    changes.push(
      ...shift(diffPassage(old, fresh, standsFrom(stands, oldFrom, freshFrom)), oldFrom),
    );
  };
  const isRetyped = (words: string): boolean => timesIn(after, words) > timesIn(filled, words);
  for (const range of hidden) {
    const words = before.slice(range.start, range.end);
    const kept = isRetyped(words) ? placeIn(after, freshFrom, before, range) : undefined;
    if (kept) {
      diffUpTo(range.start, kept.start);
      [oldFrom, freshFrom] = [range.end, kept.end];
    } else if (runsOf(words).some(isRetyped)) return undefined;
  }
  diffUpTo(before.length, after.length);
  return changes;
}

const timesIn = (text: string, words: string): number =>
  foldKey(text).split(foldKey(words)).length - 1;

function runsOf(text: string): string[] {
  const words = wordsOf(text);
  return words.slice(TELLING_RUN - 1).map((_, at) => words.slice(at, at + TELLING_RUN).join(" "));
}

/** Where a stretch of `before` stands in `after`, from `from` on. Of several, the one among the same words. */
function placeIn(after: string, from: number, before: string, range: Range): Range | undefined {
  const words = before.slice(range.start, range.end);
  const [key, keys, units] = [foldKey(words), foldKey(after), foldedUnits(after)];
  const [lead, tail] = [/^\s*/, /\s*$/].map((spaces) => spaces.exec(words)?.[0].length);
  const places: Range[] = [];
  for (const at of searchAll(keys, key)) {
    const [first = 0, last = 0] = [units[at]?.start, units[at + key.length - 1]?.end];
    let [start, end] = [first, last];
    while (first - start < (lead ?? 0) && start > from && /\s/.test(after.charAt(start - 1)))
      start--;
    while (end - last < (tail ?? 0) && /\s/.test(after.charAt(end))) end++;
    const cutsWord =
      (isInsideWord(after, start) && !isInsideWord(before, range.start)) ||
      (isInsideWord(after, end) && !isInsideWord(before, range.end));
    if (start >= from && !cutsWord) places.push({ start, end });
  }
  const likeness = ({ start, end }: Range): number => {
    let [left, right] = [0, 0];
    while (left < start && after[start - left - 1] === before[range.start - left - 1]) left++;
    while (end + right < after.length && after[end + right] === before[range.end + right]) right++;
    return left + right;
  };
  return places.sort((a, b) => likeness(b) - likeness(a))[0];
}
