import { areOpposed, directionOf } from "../../core/language/script.ts";
import { wordsOf } from "../../core/text/words.ts";
import { isMark, liveText, type Atom } from "../ooxml/atoms.ts";
import { splitAtMarks } from "../ooxml/blocks.ts";
import { child, element, elementsOf, isOn, withChildren, type XmlElement } from "../ooxml/xml.ts";
import type { Pen } from "./insert.ts";
import { without, withProperty } from "./properties.ts";

/** A name or a figure in the other script keeps the alignment of its neighbours. */
const LEAST_WORDS = 6;

/** Names and the letters of items may stay as they were. Words added beside the old ones turn nothing. */
function hasGoneOver(before: string, after: string): boolean {
  const inOldScript = (text: string): number =>
    wordsOf(text).filter((word) => directionOf(word) === directionOf(before)).length;
  return (
    areOpposed(before, after) &&
    wordsOf(after).length >= LEAST_WORDS &&
    inOldScript(after) * 2 < inOldScript(before)
  );
}

/** A paragraph whose words have gone over to the other script runs the other way, as a tracked change. */
export function withParagraphsTurned(
  marked: readonly Atom[],
  original: readonly Atom[],
  pen: Pen,
): Atom[] {
  const before = new Map(
    splitAtMarks(original).map((atoms) => [atoms.at(-1)?.node, liveText(atoms)]),
  );
  const turned = new Map<Atom, XmlElement>();
  for (const atoms of splitAtMarks(marked)) {
    const [mark, text] = [atoms.at(-1), liveText(atoms)];
    if (!mark || !isMark(mark) || !hasGoneOver(before.get(mark.node) ?? "", text)) continue;
    const node = turn(mark.node, directionOf(text) === "rtl", pen);
    if (node) turned.set(mark, node);
  }
  return marked.map((atom) => {
    const node = turned.get(atom);
    return node ? { ...atom, was: atom.node, node } : atom;
  });
}

function turn(
  paragraph: XmlElement,
  isRtl: boolean,
  { styles, signer }: Pen,
): XmlElement | undefined {
  const isBidi = (one: XmlElement): boolean => isOn(styles.ofParagraph(one, "w:bidi"));
  const old = child(paragraph, "w:pPr") ?? element("w:pPr");
  // A paragraph holds one record of change, and someone else's must keep its author.
  if (isBidi(paragraph) === isRtl || child(old, "w:pPrChange")) return undefined;
  const others = elementsOf(without(old, "w:bidi"));
  const withProperties = (properties: XmlElement[]): XmlElement =>
    withChildren(paragraph, [withChildren(old, properties)]);
  const own =
    isBidi(withProperties(others)) === isRtl
      ? others
      : elementsOf(withProperty(old, element("w:bidi", isRtl ? {} : { "w:val": "0" })));
  return withProperties([
    ...own,
    withChildren(signer.sign("w:pPrChange"), [without(old, "w:rPr", "w:sectPr")]),
  ]);
}
