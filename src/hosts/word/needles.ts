import { isComputed, isMark, isReading, isRevision, type Atom } from "../ooxml/atoms.ts";
import type { RunContext } from "../ooxml/format-model.ts";
import { isHidden } from "../ooxml/spans.ts";
import { serialize } from "../ooxml/xml.ts";
import { plainText } from "./word-text.ts";

/** One UTF-16 unit of a paragraph, struck out or not. */
export interface Letter {
  readonly text: string;
  readonly atom: Atom;
  readonly hidden: boolean;
  /** Word's search may not match across a field, link or marker just before this letter. */
  readonly afterBarrier: boolean;
}

/** Some letters of one paragraph, to be found by searching it. The API has no offsets. */
export interface Needle {
  readonly paragraph: number;
  readonly letters: readonly Letter[];
  readonly from: number;
  readonly to: number;
}

/** Word's limit is 255, and a code takes two. */
const LONGEST_NEEDLE = 120;
const UNSEEN_BY_SEARCH = /^w:(bookmark|proofErr|lastRenderedPageBreak|r$|t$)/;
const CODES: Record<string, string> = {
  "^": "^^",
  "\t": "^t",
  "\n": "^l",
  "\u00A0": "^s",
  "\u2011": "^~",
  "\u00AD": "^-",
};

export const isLive = (letter: Letter): boolean => letter.atom.deletedBy === undefined;
export const isInField = (letter: Letter): boolean =>
  letter.atom.fields.some(({ field }) => isComputed(field));

export function lettersOf(atoms: readonly Atom[], { paragraph, styles }: RunContext): Letter[] {
  const letters: Letter[] = [];
  const containerOf = (atom: Atom | undefined): unknown =>
    atom?.wrappers.findLast((wrapper) => !isRevision(wrapper));
  let barrier = false;
  for (const atom of atoms.filter((one) => !isMark(one))) {
    if (atom.text === "") barrier ||= !UNSEEN_BY_SEARCH.test(atom.node.name);
    else barrier ||= containerOf(atom) !== containerOf(letters.at(-1)?.atom);
    const hidden = isReading(atom) || isHidden(atom, paragraph, styles);
    for (const text of atom.text.split("")) {
      letters.push({ text, atom, hidden, afterBarrier: barrier });
      barrier = false;
    }
  }
  return letters;
}

/** Cuts the live letters of a stretch into pieces that a search can find, each in one format. */
export function cutIntoNeedles(stretch: Needle): Needle[] {
  const needles: { -readonly [Key in keyof Needle]: Needle[Key] }[] = [];
  const formatKey = (letter: Letter | undefined): string => serialize(letter?.atom.format ?? "");
  stretch.letters.slice(stretch.from, stretch.to).forEach((letter, step) => {
    if (!isLive(letter)) return;
    const at = stretch.from + step;
    const last = needles.at(-1);
    const isAttached =
      /[\p{M}\uDC00-\uDFFF]/u.test(letter.text) &&
      last !== undefined &&
      at - last.from < LONGEST_NEEDLE + 5;
    const continues =
      last?.to === at &&
      !letter.afterBarrier &&
      (isAttached ||
        (at - last.from < LONGEST_NEEDLE &&
          formatKey(letter) === formatKey(stretch.letters[at - 1])));
    if (continues) last.to++;
    else needles.push({ ...stretch, from: at, to: at + 1 });
  });
  return needles;
}

const textOf = (letters: readonly Letter[]): string => letters.map(({ text }) => text).join("");
export const lettersIn = ({ letters, from, to }: Needle): Letter[] => letters.slice(from, to);

export function searchFor(
  needle: Needle,
  within: Word.Paragraph | Word.Range,
): Word.RangeCollection {
  const text = lettersIn(needle)
    .map((letter) => CODES[letter.text] ?? letter.text)
    .join("");
  return within.search(text, { matchCase: true });
}

/**
 * Which of Word's hits is the needle. Word may or may not see struck-out or hidden text, match
 * across markers, or take a no-break space for a space. Every such reading that gives the number of
 * hits that Word gave must point to the same one; otherwise there is no answer.
 */
export function pickHit<Hit extends { readonly text: string }>(
  needle: Needle,
  hits: readonly Hit[],
): Hit | undefined {
  const wanted = plainText(textOf(lettersIn(needle)));
  // Word's own folding of quotes and Arabic letters is undocumented, so looser hits are dropped.
  const exact = hits.filter((hit) => plainText(hit.text).includes(wanted));
  const positions = new Set(
    BEHAVIOURS.map((behaviour) => occurrences(needle, behaviour))
      .filter((starts) => starts.length === exact.length)
      .map((starts) => starts.indexOf(needle.from)),
  );
  const [position] = positions;
  const hit = positions.size === 1 && position !== undefined ? exact[position] : undefined;
  return hit && possibleTexts(needle).includes(plainText(hit.text)) ? hit : undefined;
}

type Treatment = "matches" | "blocks" | "vanishes";
interface SearchBehaviour {
  readonly struck: Treatment;
  readonly hidden: Treatment;
  readonly crossesBarriers: boolean;
  readonly foldsSpaces: boolean;
}

const TREATMENTS = ["matches", "blocks", "vanishes"] as const;
const BEHAVIOURS: readonly SearchBehaviour[] = TREATMENTS.flatMap((struck) =>
  TREATMENTS.flatMap((hidden) =>
    [true, false].flatMap((crossesBarriers) =>
      [true, false].map((foldsSpaces) => ({ struck, hidden, crossesBarriers, foldsSpaces })),
    ),
  ),
);

/** Where the needle's text starts, left to right and never overlapping, as Word counts. */
function occurrences(needle: Needle, behaviour: SearchBehaviour): number[] {
  const spell = (text: string): string =>
    behaviour.foldsSpaces ? text.replace(/[\u00A0\u202F]/g, " ") : text;
  const origins: number[] = [];
  let seen = "";
  needle.letters.forEach((letter, at) => {
    const treatment = !isLive(letter)
      ? behaviour.struck
      : letter.hidden
        ? behaviour.hidden
        : "matches";
    if (treatment === "vanishes") return;
    const units =
      (letter.afterBarrier && !behaviour.crossesBarriers ? "\0" : "") +
      (treatment === "blocks" ? "\0" : letter.text);
    seen += units;
    origins.push(...Array<number>(units.length).fill(at));
  });
  const [haystack, text] = [spell(seen), spell(textOf(lettersIn(needle)))];
  const starts: number[] = [];
  for (let at = haystack.indexOf(text); at >= 0; at = haystack.indexOf(text, at + text.length))
    starts.push(origins[at] ?? -1);
  return starts;
}

/** On the web a range's text takes in a tracked change that adjoins it (office-js #5334). */
function possibleTexts({ letters, from, to }: Needle): string[] {
  const isRevised = (letter: Letter | undefined): boolean =>
    (letter?.atom.insertedBy ?? letter?.atom.deletedBy) !== undefined;
  const [starts, ends] = [[from], [to]];
  for (let at = from - 1; isRevised(letters[at]); at--)
    if (letters[at]?.atom !== letters[at - 1]?.atom) starts.push(at);
  for (let at = to; isRevised(letters[at]); at++)
    if (letters[at]?.atom !== letters[at + 1]?.atom) ends.push(at + 1);
  return starts.flatMap((start) => ends.map((end) => plainText(textOf(letters.slice(start, end)))));
}
