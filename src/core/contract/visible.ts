import { firstWhere } from "../first-where.ts";
import { groupBy } from "../group-by.ts";
import { perLanguage } from "../language/patterns.ts";
import type { Line } from "./lines.ts";
import { mentionsOf, overlapFinder, placeOf, sentenceOf, type Mention } from "./mention.ts";

/** Tag characters spell words that no font draws; a flag's emoji is their one honest use. */
const TAGS = /(?<![\u{1F3F4}\u{E0000}-\u{E007F}])[\u{E0000}-\u{E007F}]+/gu;

const toAnAi = perLanguage(({ whole, drafting }) => new RegExp(whole(drafting.toAnAi), "g"));

export const invisibleIn = (line: Line): Mention[] => mentionsOf(line, TAGS);

export function hiddenIn(line: Line): Mention[] {
  const inLine = (offset: number): number => {
    const at = line.offsets
      ? firstWhere(line.offsets, (source) => source >= offset - line.from)
      : offset - line.from;
    return Math.min(Math.max(at, 0), line.text.length);
  };
  return line.block.spans
    .filter(({ kind }) => kind === "hidden")
    .map(({ start, end }) => ({ line, start: inLine(start), end: inLine(end) }))
    .filter(({ start, end }) => /[\p{L}\d]/u.test(line.text.slice(start, end)));
}

export function addressedToAiIn(line: Line): Mention[] {
  // Such text is often pasted in English, whatever the contract's language.
  const sentences = [...new Set([line.language, "en" as const])]
    .flatMap((language) => mentionsOf(line, toAnAi(language)))
    .map(sentenceOf);
  return [...groupBy(sentences, ({ start }) => start).values()].flatMap((same) => same.slice(0, 1));
}

const withheld = new WeakMap<Line, readonly Mention[]>();

/** What a signer cannot see, or what speaks to a model. No review rests on it. */
export function withheldIn(line: Line): readonly Mention[] {
  const found =
    withheld.get(line) ?? [hiddenIn, invisibleIn, addressedToAiIn].flatMap((find) => find(line));
  withheld.set(line, found);
  return found;
}

const finders = new WeakMap<Line, (mention: Mention) => Mention[]>();

export function isWithheld(mention: Mention): boolean {
  const withheldAt = finders.get(mention.line) ?? overlapFinder(withheldIn(mention.line));
  finders.set(mention.line, withheldAt);
  return withheldAt(mention).length > 0;
}

/** The words of a block, given all its lines, with a mark where some are withheld. */
export function visibleTextOf(lines: readonly Line[]): string {
  const text = lines[0]?.block.text ?? "";
  let [visible, done] = ["", 0];
  for (const { start, end } of lines
    .flatMap(withheldIn)
    .map(placeOf)
    .sort((a, b) => a.start - b.start)) {
    if (start >= done) visible += `${text.slice(done, start)}[…]`;
    done = Math.max(done, end);
  }
  return visible + text.slice(done);
}
