import type { XmlElement } from "../ooxml/xml.ts";

/** `root` and every element below it, in document order. */
export function allElements(root: XmlElement, found: XmlElement[] = []): XmlElement[] {
  found.push(root);
  for (const node of root.children) if (typeof node !== "string") allElements(node, found);
  return found;
}
