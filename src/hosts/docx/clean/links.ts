import {
  element,
  elementsOf,
  localName,
  type Replacement,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { namesRelationship, type Link } from "../package.ts";
import { isPublic } from "../../../core/document/appearance.ts";
import { distinctElements } from "./inventory.ts";
import { transform } from "./transform.ts";

const CLICKS = /^hlink(Click|Hover|MouseOver)$/;

const withoutAttribute = ({ name, attributes, children }: XmlElement, gone: string): XmlElement =>
  element(
    name,
    Object.fromEntries(Object.entries(attributes).filter(([key]) => key !== gone)),
    children,
  );

/** A part whose words and pictures no longer lead to files on the sender's machines. */
export function withoutLocalLinks(root: XmlElement, links: readonly Link[]): XmlElement {
  const external = new Map(
    links.flatMap(({ id, target, isExternal }) => (isExternal ? [[id, target]] : [])),
  );
  if (external.size === 0) return root;
  const unlinked = (node: XmlElement): Replacement => {
    const { "r:link": source = "", "r:href": address = "" } = node.attributes;
    // A picture that is stored too does not need its source.
    if (external.has(source) && node.attributes["r:embed"]) return withoutAttribute(node, "r:link");
    if (external.has(address) && node.attributes["r:id"]) return withoutAttribute(node, "r:href");
    const target = external.get(node.attributes["r:id"] ?? "");
    if (target === undefined || isPublic(target)) return node;
    if (node.name === "w:hyperlink") return elementsOf(node);
    return CLICKS.test(localName(node)) ? [] : node;
  };
  const hasAny = distinctElements(root).some((node) => unlinked(node) !== node);
  return hasAny ? transform(root, unlinked) : root;
}

/** Another program's id may be a file's name, so each that is not like Word's becomes so. */
export function withPlainIds(root: XmlElement, ids: ReadonlyMap<string, string>): XmlElement {
  return transform(root, (node) => {
    if (!Object.values(node.attributes).some((value) => ids.has(value))) return node;
    const entries = Object.entries(node.attributes).map(([name, value]): [string, string] => [
      name,
      /^(r:|o:relid$)/.test(name) ? (ids.get(value) ?? value) : value,
    ]);
    return element(node.name, Object.fromEntries(entries), node.children);
  });
}

/** The first element that names each relationship. */
export function usersIn(root: XmlElement): Map<string, XmlElement> {
  const users = new Map<string, XmlElement>();
  for (const node of distinctElements(root))
    for (const name in node.attributes) {
      const id = node.attributes[name] ?? "";
      if (namesRelationship(name) && !users.has(id)) users.set(id, node);
    }
  return users;
}
