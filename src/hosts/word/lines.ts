import type { Range } from "../../core/text/characters.ts";
import type { Atom } from "../ooxml/atoms.ts";
import type { RunContext } from "../ooxml/format-model.ts";
import { element } from "../ooxml/xml.ts";
import {
  cutIntoNeedles,
  isInField,
  isLive,
  lettersIn,
  lettersOf,
  type Letter,
  type Needle,
} from "./needles.ts";
import type { Inspection } from "./paragraphs.ts";

/** One of Word's paragraphs, with the range of its live text in the redline's passage. */
export interface Line extends Range {
  readonly paragraph: number;
  readonly atoms: readonly Atom[];
  readonly letters: readonly Letter[];
  readonly context: RunContext;
  readonly hasLiveMark: boolean;
  /** Whether words in an atom's format could be seen here. */
  readonly shows: (atom: Atom) => boolean;
}

export function linesOf({ atoms: paragraphs, formatting }: Inspection): Line[] {
  const { styles, visibility } = formatting;
  let next = 0;
  return paragraphs.map((atoms, paragraph) => {
    const mark = atoms.at(-1);
    const context = { paragraph: mark?.node ?? element("w:p"), styles };
    const letters = lettersOf(atoms, context);
    const [start, end] = [next, next + letters.filter(isLive).length];
    const hasLiveMark = mark?.deletedBy === undefined;
    next = end + Number(hasLiveMark);
    const shows = ({ format }: Atom): boolean => !visibility.within(context.paragraph)(format);
    return { paragraph, atoms, letters, context, hasLiveMark, shows, start, end };
  });
}

/** Needles for the part of a range that lies in this line. */
export function needlesIn(line: Line, { start, end }: Range): Needle[] {
  const live = line.letters.flatMap((letter, at) => (isLive(letter) ? at : []));
  const within = live.slice(Math.max(start - line.start, 0), Math.max(end - line.start, 0));
  const [from, last] = [within[0], within.at(-1)];
  if (from === undefined || last === undefined) return [];
  return cutIntoNeedles({ paragraph: line.paragraph, letters: line.letters, from, to: last + 1 });
}

/** Whether a range has white or tiny words that are neither marked hidden nor in a revision's colour already. */
export function holdsFaintWords(line: Line, range: Range): boolean {
  return needlesIn(line, range)
    .flatMap(lettersIn)
    .some(
      ({ text, hidden, atom }) =>
        text.trim() !== "" && !hidden && atom.insertedBy === undefined && !line.shows(atom),
    );
}

const ANCHOR_LENGTH = 24;

export function needleBefore(line: Line, offset: number): Needle | undefined {
  return needlesIn(line, { start: offset - ANCHOR_LENGTH, end: offset }).at(-1);
}

export function needleAfter(line: Line, offset: number): Needle | undefined {
  return needlesIn(line, { start: offset, end: offset + ANCHOR_LENGTH })[0];
}

export function isFieldText(needle: Needle): boolean {
  return lettersIn(needle).some(isInField);
}

export function offsetOf(line: Line, letter: number): number {
  return line.start + line.letters.slice(0, letter).filter(isLive).length;
}
