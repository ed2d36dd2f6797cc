import { SaxesParser } from "saxes";
import { LIMITS, UnreadableDocument } from "./unreadable.ts";
import type { Attributes, XmlElement, XmlNode } from "./xml.ts";

export const WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
export const STRICT_WORD_NAMESPACE = "http://purl.oclc.org/ooxml/wordprocessingml/main";

interface OpenElement {
  readonly name: string;
  readonly attributes: Attributes;
  readonly start: number;
  /** Where its children begin in the list of finished nodes. */
  readonly firstChild: number;
}

const NO_ATTRIBUTES: Attributes = {};
const NO_CHILDREN: readonly XmlNode[] = [];

/**
 * Parses a part. WordprocessingML names come out with the prefix `w`, whatever the file calls it.
 *
 * Two thirds of a contract's XML is the same few formats again and again. Each distinct one is
 * parsed once; after that the parser is stepped over it and the earlier element is shared.
 */
export function parseXml(xml: string): XmlElement {
  refuseTooManyTags(xml);
  const parser = new SaxesParser({ position: false, xmlns: false });
  const open: OpenElement[] = [];
  const finished: XmlNode[] = [];
  const formats = new Map<string, XmlElement>();
  const canonical = prefixRenamer();
  let skipped = 0;

  parser.on("opentag", (tag) => {
    if (open.length >= LIMITS.depth) throw new UnreadableDocument("too-deep");
    const { name, attributes } = canonical(tag);
    const start = xml.lastIndexOf("<", parser.position + skipped - 1);
    open.push({ name, attributes: compact(attributes), start, firstChild: finished.length });
  });
  parser.on("closetag", () => {
    const top = open.pop();
    if (!top) return;
    const { name, attributes, start, firstChild } = top;
    const source = xml.slice(start, parser.position + skipped);
    const children = finished.length === firstChild ? NO_CHILDREN : finished.splice(firstChild);
    const done = { name, attributes, children, source };
    if (name === "w:rPr" || name === "w:pPr") formats.set(source, done);
    finished.push(done);
  });
  const addText = (text: string): void => {
    if (open.length > 0) finished.push(text);
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", (cause) => {
    throw new UnreadableDocument("damaged", { cause });
  });

  // In a comment, CDATA or an instruction, what looks like a format is only text.
  const onlyElements = !xml.includes("<!") && !xml.includes("<?", 1);
  const formatStart = /<w:[rp]Pr>/g;
  let fed = 0;
  for (let hit; onlyElements && (hit = formatStart.exec(xml));) {
    const close = xml.indexOf(hit[0] === "<w:rPr>" ? "</w:rPr>" : "</w:pPr>", hit.index);
    if (close < 0) break;
    const end = close + "</w:rPr>".length;
    formatStart.lastIndex = end;
    parser.write(xml.slice(fed, hit.index));
    fed = hit.index;
    const known = formats.get(xml.slice(hit.index, end));
    if (!known || open.length === 0) continue;
    finished.push(known);
    skipped += end - fed;
    fed = end;
  }
  parser.write(xml.slice(fed)).close();

  const [root] = finished;
  if (root === undefined || typeof root === "string") throw new UnreadableDocument("damaged");
  return root;
}

function refuseTooManyTags(xml: string): void {
  if (xml.length < LIMITS.tags * "<a>".length) return;
  let tags = 0;
  for (let at = xml.indexOf("<"); at >= 0; at = xml.indexOf("<", at + 1)) {
    if (++tags > LIMITS.tags) throw new UnreadableDocument("too-large");
  }
}

/** The parser's attribute tables are dictionaries, several times the size of a plain object. */
function compact(attributes: Attributes): Attributes {
  let copy: Record<string, string> | undefined;
  for (const name in attributes) (copy ??= {})[name] = attributes[name] ?? "";
  return copy ?? NO_ATTRIBUTES;
}

type Tag = Pick<XmlElement, "name" | "attributes">;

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
      const isWord = value === WORD_NAMESPACE || value === STRICT_WORD_NAMESPACE;
      if (!isWord || !name.startsWith("xmlns") || name === "xmlns:w") continue;
      aliases.add(name.slice("xmlns:".length));
      attributes["xmlns:w"] = value;
    }
    for (const [name, value] of entries)
      attributes[name.includes(":") ? rename(name) : name] = value;
    return { name: rename(tag.name), attributes };
  };
}
