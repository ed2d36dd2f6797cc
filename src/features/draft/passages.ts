import { foldedUnits, foldKey } from "../../core/text/fold.ts";

/** A stretch of the lawyer's notes. */
export interface Passage {
  readonly text: string;
  /** Only these reach the role that writes clauses. */
  readonly isForContract: boolean;
}

const HAS_WORDS = /[\p{L}\p{N}]/u;
const SENTENCE_END = /(?<=[.!?؟;؛])\s+|\n/;
const LOOSE_START = /^(?:\s|[.,،;؛:)](?!\p{N}))+/u;

/** Divides the notes into the passages that are quoted and those that are not. */
export function passagesOf(notes: string, quotes: readonly string[]): Passage[] {
  const [key, units] = [foldKey(notes), foldedUnits(notes)];
  const quoted = quotes
    .map(foldKey)
    .flatMap((quote) => {
      const at = quote === "" ? -1 : key.indexOf(quote);
      const [first, last] = [units[at], units[at + quote.length - 1]];
      return first && last ? { start: first.start, end: last.end } : [];
    })
    .sort((a, b) => a.start - b.start);

  const passages: Passage[] = [];
  const add = (text: string, isForContract: boolean): void => {
    if (HAS_WORDS.test(text))
      passages.push({ text: text.replace(LOOSE_START, "").trim(), isForContract });
  };
  let from = 0;
  for (const { start, end } of [...quoted, { start: notes.length, end: notes.length }]) {
    for (const sentence of notes.slice(from, start).split(SENTENCE_END)) add(sentence, false);
    add(notes.slice(Math.max(from, start), end), true);
    from = Math.max(from, end);
  }
  return passages;
}

export const requestsIn = (passages: readonly Passage[]): string[] =>
  passages.flatMap(({ text, isForContract }) => (isForContract ? text : []));

export const withheldIn = (passages: readonly Passage[]): string[] =>
  passages.flatMap(({ text, isForContract }) => (isForContract ? [] : text));
