import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { DELETIONS, INSERTIONS, type Atom } from "../ooxml/atoms.ts";
import { child, element, elementsOf, withChildren, type XmlElement } from "../ooxml/xml.ts";
import { without, withProperty } from "./properties.ts";
import type { Signer } from "./revisions.ts";

/** A tracked paragraph mark with the format of `model`, and none of its history or identity. */
export function insertedMark(model: XmlElement, signer: Signer): Atom {
  const old = child(model, "w:pPr") ?? element("w:pPr");
  const kept = elementsOf(without(old, "w:sectPr", "w:pPrChange")).map((property) =>
    ["w:rPr", "w:numPr"].includes(property.name)
      ? without(
          property,
          ...INSERTIONS,
          ...DELETIONS,
          "w:rPrChange",
          "w:numberingChange",
          "w:vanish",
          "w:specVanish",
        )
      : property,
  );
  const node = withRevision(element("w:p", {}, [withChildren(old, kept)]), signer.sign("w:ins"));
  return { node, wrappers: [], fields: [], text: PARAGRAPH_BREAK, insertedBy: signer.author };
}

export function deletedMark(mark: Atom, signer: Signer): Atom {
  return {
    ...mark,
    was: mark.node,
    node: withRevision(mark.node, signer.sign("w:del")),
    deletedBy: signer.author,
  };
}

function withRevision(paragraph: XmlElement, revision: XmlElement): XmlElement {
  const old = child(paragraph, "w:pPr") ?? element("w:pPr");
  const format = withProperty(child(old, "w:rPr") ?? element("w:rPr"), revision);
  const last = ["w:sectPr", "w:pPrChange"];
  const properties = withChildren(old, [
    ...elementsOf(without(old, "w:rPr", ...last)),
    format,
    ...elementsOf(old).filter(({ name }) => last.includes(name)),
  ]);
  return withChildren(paragraph, [properties]);
}
