import { layOut } from "../../core/document/snapshot.ts";
import { removesBlock } from "../../core/edit/guards.ts";
import type { RedlineChange } from "../../core/edit/redline-change.ts";
import type { Redline } from "../../core/edit/redline.ts";
import { child, element, withChildren, type XmlElement } from "../ooxml/xml.ts";
import { without, withProperty } from "./properties.ts";
import type { Signer } from "./revisions.ts";
import { isMark, liveTextOf, type Atom } from "../ooxml/atoms.ts";
import { splitAtMarks } from "../ooxml/blocks.ts";
import { cutAt } from "./cut.ts";
import { planInsertion, type Pen } from "./insert.ts";
import { restoreRetyped } from "./restore-retyped.ts";
import { atomsToStrike, strike } from "./strike.ts";
import { withParagraphsTurned } from "./turn-paragraphs.ts";

/** The atoms of a redline's blocks, with its changes tracked. */
export function markUp(original: readonly Atom[], redline: Redline, pen: Pen): Atom[] {
  const marked = redline.changes.reduceRight(
    (atoms, change) => markChange(atoms, change, redline, pen),
    [...original],
  );
  const shows = (atom: Atom): boolean =>
    original.every((mark) => !isMark(mark) || !pen.visibility.within(mark.node)(atom.format));
  const least = restoreRetyped(marked, original, pen.signer.author, shows);
  return withParagraphsTurned(withFaintHidden(least, original, pen), original, pen);
}

/** A revision's colour would show white or tiny words, so those that we strike are also marked hidden. */
function withFaintHidden(marked: readonly Atom[], original: readonly Atom[], pen: Pen): Atom[] {
  const formats = new Map<XmlElement | undefined, XmlElement>();
  let paragraph: XmlElement | undefined;
  for (const atom of original.toReversed()) {
    if (isMark(atom)) paragraph = atom.node;
    else if (paragraph && liveTextOf(atom) && pen.visibility.whyUnseen(atom, paragraph) === "faint")
      formats.set(atom.run, hiddenFormat(atom.format, pen.signer));
  }
  return marked.map((atom) => {
    const format = atom.deletedBy !== undefined && formats.get(atom.run);
    return format ? { ...atom, format } : atom;
  });
}

/** It is tracked, so that rejecting gives the run back as it was. A run has one such record at most. */
function hiddenFormat(format = element("w:rPr"), signer: Signer): XmlElement {
  const record = child(format, "w:rPrChange") ?? withChildren(signer.sign("w:rPrChange"), [format]);
  const hidden = withProperty(without(format, "w:rPrChange"), element("w:vanish"));
  return withChildren(hidden, [...hidden.children, record]);
}

function markChange(atoms: Atom[], change: RedlineChange, redline: Redline, pen: Pen): Atom[] {
  const from = cutAt(atoms, change.start);
  const to = cutAt(atoms, change.end);
  const ranges = layOut(redline.blocks);
  const removed = splitAtMarks(atoms).filter((_, index) => {
    const range = ranges[index];
    return range && removesBlock(change, range);
  });
  const doomed = atomsToStrike(atoms, from, to, change, new Set(removed.flat()));
  const signer = ranges.some(({ start }) => start === change.start)
    ? pen.signer.opening()
    : pen.signer;
  if (change.text === "") return strike(atoms, doomed, signer);
  const insertion = planInsertion(
    atoms,
    to,
    doomed,
    change,
    doomed.size > 0 ? pen : { ...pen, signer },
  );
  return strike(atoms.toSpliced(insertion.at, 0, ...insertion.atoms), doomed, signer);
}
