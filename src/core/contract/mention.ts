import type { Place } from "../document/snapshot.ts";
import { firstWhere } from "../first-where.ts";
import { matchesOf } from "../language/patterns.ts";
import { overlaps, type Range } from "../text/characters.ts";
import type { Line } from "./lines.ts";

/** A range of a line's plain text. */
export interface Mention extends Range {
  readonly line: Line;
}

export function placeOf({ line, start, end }: Mention): Place {
  const inBlock = (offset: number): number => line.from + (line.offsets?.[offset] ?? offset);
  return { index: line.index, start: inBlock(start), end: inBlock(end) };
}

/** The document's own characters. */
export function quoteOf(mention: Mention): string {
  const { start, end } = placeOf(mention);
  return mention.line.block.text.slice(start, end);
}

export const textOf = ({ line, start, end }: Mention): string => line.text.slice(start, end);

export const wholeOf = (line: Line): Mention => trimmed({ line, start: 0, end: line.text.length });

export function trimmed(mention: Mention): Mention {
  const text = textOf(mention);
  const start = mention.start + text.length - text.trimStart().length;
  return { line: mention.line, start, end: start + text.trim().length };
}

export function mentionsOf(line: Line, pattern: RegExp, text = line.lower): Mention[] {
  return matchesOf(pattern, text).map(({ 0: found, index }) => ({
    line,
    start: index,
    end: index + found.length,
  }));
}

/** Finds those of `items` that overlap a range, without going through them all each time. */
export function overlapFinder<Item extends Range>(
  items: readonly Item[],
): (range: Range) => Item[] {
  const sorted = items.toSorted((a, b) => a.start - b.start);
  let furthest = 0;
  const reaches = sorted.map(({ end }) => (furthest = Math.max(furthest, end)));
  return (range) =>
    sorted
      .slice(
        firstWhere(reaches, (reach) => reach > range.start),
        firstWhere(sorted, ({ start }) => start >= range.end),
      )
      .filter((item) => overlaps(item, range));
}

const NEARBY = 400;

/** Enough of the text on one side of a mention to read its context, in lower case. */
export const before = ({ line, start }: Mention, length = NEARBY): string =>
  line.lower.slice(Math.max(start - length, 0), start);
export const after = ({ line, end }: Mention, length = NEARBY): string =>
  line.lower.slice(end, end + length);

const SENTENCE_END = /(?<!\b(?:[A-Z]|No|Inc|Ltd|Co|Mrs?|Ms|Dr))[.!?؟]["')\]]?\s+(?![a-z(])/g;

export function sentencesOf(line: Line): Mention[] {
  const ends = Array.from(
    line.text.matchAll(SENTENCE_END),
    ({ 0: stop, index }) => index + stop.length,
  );
  return [0, ...ends].map((start, index) =>
    trimmed({ line, start, end: ends[index] ?? line.text.length }),
  );
}

/** At most `NEARBY` characters on each side. */
export function sentenceOf(mention: Mention): Mention {
  const { line } = mention;
  let start = Math.max(mention.start - NEARBY, 0);
  let end = Math.min(mention.end + NEARBY, line.text.length);
  const origin = start;
  for (const { 0: stop, index } of line.text.slice(start, end).matchAll(SENTENCE_END)) {
    const next = origin + index + stop.length;
    if (next <= mention.start) start = next;
    else if (next > mention.end) end = Math.min(end, next);
  }
  return trimmed({ line, start, end });
}
