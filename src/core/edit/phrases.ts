import { layOut, passageOf, type Block } from "../document/snapshot.ts";
import { LANGUAGES } from "../language/language.ts";
import { areOpposed } from "../language/script.ts";
import type { Change } from "../text/change.ts";
import { BREAK, type Range } from "../text/characters.ts";
import { plain } from "../text/plain.ts";
import { trimChange } from "../text/trim-change.ts";
import { wordsOf } from "../text/words.ts";

const SMALL_WORDS = new Set(
  Object.values(LANGUAGES).flatMap(({ smallWords }) => plain(smallWords).split(" ")),
);
/** Struck and new words together. Fewer are one word or term put for another. */
const PHRASE = 4;
/** More words than this are not kept by chance. */
const LONGEST_COINCIDENCE = 4;
/** One kept word that means something goes only where this many are marked on each side of it. */
const OUTWEIGHS = 6;
/** A kept figure shows that it has not changed, and the rest are layout or the end of a sentence. */
const ALWAYS_KEPT = /[\p{N}\t\n\u2029]|[.?!؟;؛:]\s/u;
/** A translation shares no more than figures and stops with its original, and they must run its way. */
const KEPT_IN_TRANSLATION = /[\p{L}\t\n\u2029]/u;
const BRACKETS = ["()", "[]", "“”", "«»"];

interface Phrase extends Change {
  /** How many words it strikes and adds. */
  readonly size: number;
}

/**
 * Makes one deletion and one insertion of a rewritten phrase, which a word diff leaves in shreds
 * around the words that both versions happen to have. It takes in no field, link, note or change
 * of format, and words that are only added or only struck stay as they are.
 */
export function joinPhrases(blocks: readonly Block[], changes: readonly Change[]): Change[] {
  if (changes.length < 2) return [...changes];
  const passage = passageOf(blocks);
  const isPlain = plainTest(blocks);
  const struck = ({ start, end }: Range): string => passage.slice(start, end);
  const isTranslation = areOpposed(
    changes.map(struck).join(),
    changes.map(({ text }) => text).join(),
  );

  function join(left: Phrase, right: Phrase): Phrase | undefined {
    const gap = { start: left.end, end: right.start };
    const kept = struck(gap);
    const isShared = isTranslation && !KEPT_IN_TRANSLATION.test(kept);
    if ((ALWAYS_KEPT.test(kept) && !isShared) || !isPlain(gap)) return undefined;
    if ([left, right].some((one) => BREAK.test(struck(one) + one.text))) return undefined;
    const words = wordsOf(kept);
    const whole = { start: left.start, end: right.end, text: left.text + kept + right.text };
    const least = trimChange(passage, whole);
    const size = left.size + right.size;
    if (isShared) return { ...least, size };
    // The diff matched the wrong "the", and one change says the same with no more marked.
    if (lengthOf(least) <= lengthOf(left) + lengthOf(right)) return { ...least, size };

    const isRewrite = (left.text || right.text) && (struck(left) || struck(right));
    const isRenaming = left.text === right.text && struck(left) === struck(right);
    return isRewrite && !isRenaming && isCoincidence(words, left.size, right.size)
      ? { ...least, size: size + 2 * words.length }
      : undefined;
  }

  const phrases: Phrase[] = [];
  for (const change of changes) {
    let phrase = { ...change, size: wordsOf(`${struck(change)} ${change.text}`).length };
    for (let last, both; (last = phrases.at(-1)) && (both = join(last, phrase)); phrases.pop())
      phrase = both;
    phrases.push(phrase);
  }

  return phrases.map(({ start, end, text }, at) => {
    const next = passage.charAt(end);
    const [opening] = BRACKETS.find((pair) => pair[1] === next) ?? "";
    const isOpen = (words: string): boolean =>
      opening !== undefined && words.lastIndexOf(opening) > words.lastIndexOf(next);
    const closes =
      isOpen(text) &&
      isOpen(struck({ start, end })) &&
      phrases[at + 1]?.start !== end &&
      isPlain({ start: end, end: end + 1 });
    return closes ? { start, end: end + 1, text: text + next } : { start, end, text };
  });
}

const lengthOf = ({ start, end, text }: Change): number => end - start + text.length;

function isCoincidence(words: readonly string[], left: number, right: number): boolean {
  if (words.length > LONGEST_COINCIDENCE) return false;
  // An amount in words and digits is one value, though its brackets are kept.
  if (words.length === 0) return left + right > PHRASE;
  const telling = words.filter((word) => !SMALL_WORDS.has(plain(word).toLowerCase())).length;
  return (
    Math.max(left, right) >= PHRASE &&
    left + right >= 2 * words.length &&
    (telling === 0 || (telling === 1 && Math.min(left, right) >= OUTWEIGHS))
  );
}

/** Whether kept text can be typed again, as one with the text on both sides, and lose nothing. */
function plainTest(blocks: readonly Block[]): (range: Range) => boolean {
  const layout = layOut(blocks);
  return (range) => {
    const own = layout.find(({ end }) => range.start <= end);
    if (!own) return false;
    const [start, end] = [range.start - own.start, range.end - own.start];
    const { spans, seams = [] } = own.block;
    return (
      !seams.some((at) => start <= at && at <= end) &&
      spans.every(
        (span) =>
          span.end < start ||
          end < span.start ||
          (span.kind === "wrapper" && span.start < start && end < span.end),
      )
    );
  };
}
