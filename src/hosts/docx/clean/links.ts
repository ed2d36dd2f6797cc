import { element, elementsOf, localName, rewrite, type XmlElement } from "../../ooxml/xml.ts";
import type { Link } from "../package.ts";
import { isPublic } from "../../../core/document/appearance.ts";

const CLICKS = /^hlink(Click|Hover|MouseOver)$/;

/** A part whose words and pictures no longer lead to files on the sender's machines. */
export function withoutLocalLinks(root: XmlElement, links: readonly Link[]): XmlElement {
  const external = new Map(
    links.flatMap(({ id, target, isExternal }) => (isExternal ? [[id, target]] : [])),
  );
  if (external.size === 0) return root;
  return rewrite(root, (node) => {
    const { "r:link": source = "", ...others } = node.attributes;
    // A picture that is stored too does not need its source.
    if (external.has(source) && others["r:embed"]) return element(node.name, others, node.children);
    const { "r:href": address = "", ...rest } = node.attributes;
    if (external.has(address) && rest["r:id"]) return element(node.name, rest, node.children);
    if (isPublic(external.get(node.attributes["r:id"] ?? "") ?? "#")) return node;
    if (node.name === "w:hyperlink") return elementsOf(node);
    return CLICKS.test(localName(node)) ? [] : node;
  });
}

/** Another program's id may be a file's name, so each that is not like Word's becomes so. */
export function withPlainIds(root: XmlElement, ids: ReadonlyMap<string, string>): XmlElement {
  return rewrite(root, (node) => {
    const entries = Object.entries(node.attributes).map(([name, value]): [string, string] => [
      name,
      /^(r:|o:relid$)/.test(name) ? (ids.get(value) ?? value) : value,
    ]);
    return element(node.name, Object.fromEntries(entries), node.children);
  });
}
