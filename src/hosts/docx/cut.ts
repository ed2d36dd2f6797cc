import { isRevision, liveTextOf, type Atom, type Field } from "../ooxml/atoms.ts";
import { textNode } from "./new-runs.ts";

/**
 * Makes `offset`, counted in live text, fall between atoms. Returns the index just after the
 * character before it, which is ahead of any atoms of no length that stand there.
 */
export function cutAt(atoms: Atom[], offset: number): number {
  let remaining = offset;
  for (const [index, atom] of atoms.entries()) {
    if (remaining === 0) return index;
    const { length } = liveTextOf(atom);
    if (remaining < length) {
      const halves = [atom.text.slice(0, remaining), atom.text.slice(remaining)];
      atoms.splice(index, 1, ...halves.map((text) => ({ ...atom, text, node: textNode(text) })));
      return index + 1;
    }
    remaining -= length;
  }
  return atoms.length;
}

/** Like `cutAt` for many offsets in rising order, in one pass. Gives the index for each offset. */
export function cutAtEach(
  whole: readonly Atom[],
  offsets: readonly number[],
): { atoms: Atom[]; indexAt: (offset: number) => number } {
  const atoms: Atom[] = [];
  const indexes = new Map<number, number>();
  let [next, start] = [0, 0];
  for (const atom of whole) {
    const end = start + liveTextOf(atom).length;
    const piece = (from: number, to: number): Atom => {
      const text = atom.text.slice(from - start, to - start);
      return { ...atom, text, node: textNode(text) };
    };
    let from = start;
    for (let offset; (offset = offsets[next]) !== undefined; next++) {
      if (offset > from && offset >= end) break;
      if (offset > from) atoms.push(piece(from, offset));
      indexes.set(offset, atoms.length);
      from = offset;
    }
    atoms.push(from === start ? atom : piece(from, end));
    start = end;
  }
  return { atoms, indexAt: (offset) => indexes.get(offset) ?? atoms.length };
}

export function isIn(atom: Atom | undefined, field: Field): boolean {
  return atom?.fields.some((open) => open.field === field) ?? false;
}

export function sharedWrappers(a: Atom | undefined, b: Atom | undefined): Atom["wrappers"] {
  return (a?.wrappers ?? []).filter((wrapper, depth) => wrapper === b?.wrappers[depth]);
}

/** Drops the innermost revisions: inside another's, our words would be credited to that author. */
export function outsideRevisions(wrappers: Atom["wrappers"]): Atom["wrappers"] {
  return wrappers.slice(0, wrappers.findLastIndex((wrapper) => !isRevision(wrapper)) + 1);
}

/** What belongs with the text before: a note's mark, the end of a range, struck-out words. */
export const TRAILS =
  /^w:(\w+noteRef(erence)?|bookmarkEnd|commentRangeEnd|commentReference|proofErr|lastRenderedPageBreak)$/;

/** Moves on from `index` past what trails the text before, and out of any field that ends there. */
export function stepPastEndings(atoms: readonly Atom[], index: number): number {
  let nextText: Atom | undefined;
  for (let at = index; (nextText = atoms[at]) && liveTextOf(nextText) === "";) at++;
  let at = index;
  for (let atom; (atom = atoms[at]) && atom !== nextText; at++) {
    const previous = atoms[at - 1];
    const inEndingField = atom.fields.some(
      ({ field }) => isIn(previous, field) && !isIn(nextText, field),
    );
    const inEndingWrapper =
      sharedWrappers(previous, atom).length > sharedWrappers(atom, nextText).length;
    const isStruck =
      atom.deletedBy !== undefined && atom.node.name !== "w:p" && atom.fields.length === 0;
    if (!inEndingField && !inEndingWrapper && !isStruck && !TRAILS.test(atom.node.name)) break;
  }
  return at;
}
