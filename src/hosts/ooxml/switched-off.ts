import { child, elementsOf, isOn, isTrue, localName, type XmlElement } from "./xml.ts";

// What Word keeps in the file and does not draw, whatever the format of the words in it.

export const isHiddenRow = (node: XmlElement): boolean =>
  node.name === "w:tr" && isOn(child(child(node, "w:trPr"), "w:hidden"));

/** A drawing, a VML shape, or one member of a group of shapes. */
export function isHiddenShape(node: XmlElement): boolean {
  const { name, attributes } = node;
  if (name.startsWith("v:")) return /visibility\s*:\s*hidden/i.test(attributes.style ?? "");
  if (name.startsWith("w:") && name !== "w:drawing") return false;
  const holders =
    name === "w:drawing"
      ? elementsOf(node)
      : /^(wps:wsp|wpg:grpSp|wpg:graphicFrame|pic:pic|w14:contentPart)$/.test(name)
        ? [node, ...elementsOf(node, "pic:nvPicPr")]
        : [];
  return holders
    .flatMap((holder) => elementsOf(holder))
    .some((one) => /^(docPr|cNvPr)$/.test(localName(one)) && isTrue(one.attributes.hidden));
}
