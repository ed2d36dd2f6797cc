import { idOf, paragraphIdOf } from "../../ooxml/threads.ts";
import { attribute, descendants, elementsOf, rewrite, type XmlElement } from "../../ooxml/xml.ts";

// Notes and comments, which stand apart from the text and are tied to it by marks.

export const marksIn = (roots: readonly XmlElement[], name: string): Set<string> =>
  new Set(roots.flatMap((root) => descendants(root, name)).map(idOf));

/** Takes out these comments or, with none given, every one: their text, their marks and their records. */
export function withoutComments(root: XmlElement, comments?: readonly XmlElement[]): XmlElement {
  const [ids, paragraphs] = [new Set(comments?.map(idOf)), new Set(comments?.map(paragraphIdOf))];
  return rewrite(root, (node) => {
    if (/^w:comment(RangeStart|RangeEnd|Reference)?$/.test(node.name))
      return !comments || ids.has(idOf(node)) ? [] : node;
    if (/:comment(Ex|Id)$/.test(node.name))
      return paragraphs.has(attribute(node, "paraId") ?? "") ? [] : node;
    return node.source === undefined && isEmptyRun(node) ? [] : node;
  });
}

export const isEmptyRun = (node: XmlElement): boolean =>
  node.name === "w:r" && elementsOf(node).every(({ name }) => name === "w:rPr");
