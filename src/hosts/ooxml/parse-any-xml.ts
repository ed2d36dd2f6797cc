import { SaxesParser } from "saxes";
import { declaresAlias } from "./namespaces.ts";
import { NO_ATTRIBUTES, TreeBuilder, type Tag } from "./tree-builder.ts";
import { UnreadableDocument } from "./unreadable.ts";
import type { Attributes, XmlElement } from "./xml.ts";

/** The judge of whatever is unusual or ill formed. */
export function parseAnyXml(xml: string): XmlElement {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const tree = new TreeBuilder(xml);
  const canonical = prefixRenamer();
  const addText = (text: string): void => {
    tree.add(text);
  };

  parser.on("opentag", (tag) => {
    const { name, attributes } = canonical(tag);
    tree.open({ name, attributes: compact(attributes) }, xml.lastIndexOf("<", parser.position - 1));
  });
  parser.on("closetag", () => {
    tree.close(parser.position);
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", (cause) => {
    throw new UnreadableDocument("damaged", { cause });
  });
  parser.write(xml).close();

  if (!tree.root) throw new UnreadableDocument("damaged");
  return tree.root;
}

/** The parser's attribute tables are dictionaries, several times the size of a plain object. */
function compact(attributes: Attributes): Attributes {
  let copy: Record<string, string> | undefined;
  for (const name in attributes) (copy ??= {})[name] = attributes[name] ?? "";
  return copy ?? NO_ATTRIBUTES;
}

function prefixRenamer(): (tag: Tag) => Tag {
  const aliases = new Set<string>();
  const rename = (name: string): string => {
    const colon = name.indexOf(":");
    return aliases.has(name.slice(0, Math.max(colon, 0))) ? `w:${name.slice(colon + 1)}` : name;
  };
  return (tag) => {
    if (aliases.size === 0 && tag.name.startsWith("w:")) return tag;
    const attributes: Record<string, string> = {};
    const entries = Object.entries(tag.attributes);
    for (const [name, value] of entries) {
      if (!declaresAlias(name, value)) continue;
      aliases.add(name.slice("xmlns:".length));
      attributes["xmlns:w"] = value;
    }
    for (const [name, value] of entries)
      attributes[name.includes(":") ? rename(name) : name] = value;
    return { name: rename(tag.name), attributes };
  };
}
