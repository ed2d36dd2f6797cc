import { isMark, type Atom } from "../ooxml/atoms.ts";
import { child, elementsOf, withChildren, type XmlElement } from "../ooxml/xml.ts";

/** The reverse of `atomsOf`. What the atoms still hold whole is reused, and so keeps its bytes. */
export function assemble(atoms: readonly Atom[]): XmlElement[] {
  const paragraphs: XmlElement[] = [];
  let content: Atom[] = [];
  for (const atom of atoms) {
    if (isMark(atom)) {
      paragraphs.push(refill(atom.node, child(atom.node, "w:pPr"), nest(content, 0)));
      content = [];
    } else content.push(atom);
  }
  return paragraphs;
}

function nest(atoms: readonly Atom[], depth: number): XmlElement[] {
  const parentOf = (atom: Atom): XmlElement | undefined => atom.wrappers[depth] ?? atom.run;
  const groups: [Atom, ...Atom[]][] = [];
  for (const atom of atoms) {
    const group = groups.at(-1);
    if (group && parentOf(atom) && parentOf(atom) === parentOf(group[0])) group.push(atom);
    else groups.push([atom]);
  }
  return groups.map((group) => {
    const [first] = group;
    const wrapper = first.wrappers[depth];
    if (wrapper) return refill(wrapper, undefined, nest(group, depth + 1));
    const nodes = group.map((atom) => atom.node);
    return first.run ? refill(first.run, first.format, nodes) : first.node;
  });
}

function refill(
  parent: XmlElement,
  properties: XmlElement | undefined,
  content: XmlElement[],
): XmlElement {
  const children = properties ? [properties, ...content] : content;
  const old = elementsOf(parent);
  const unchanged =
    old.length === children.length && old.every((node, index) => node === children[index]);
  return unchanged ? parent : withChildren(parent, children);
}
