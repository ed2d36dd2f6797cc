import { SaxesParser } from "saxes";
import { formatAt, packRuns } from "./packed-runs.ts";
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

/** Formats by their source. Parsing many fragments of one document goes faster with one table. */
export type KnownFormats = Map<string, XmlElement>;

/** Reads the element at an offset without the parser, or declines. */
type Shortcut = (offset: number) => XmlElement | undefined;

/**
 * Parses a part. WordprocessingML names come out with the prefix `w`, whatever the file calls it.
 *
 * Nine tenths of a contract's XML is plain runs and the same few formats again and again. The
 * parser is stepped over those: each distinct format is parsed once and shared, and
 * plain runs stay packed until someone needs their insides.
 */
export function parseXml(xml: string, formats: KnownFormats = new Map()): XmlElement {
  return parse(xml, shortcutsIn(xml, formats));
}

export function parseXmlInFull(xml: string): XmlElement {
  return parse(xml);
}

function parse(xml: string, shortcut?: Shortcut): XmlElement {
  refuseTooManyTags(xml);
  const parser = new SaxesParser({ position: false, xmlns: false });
  const open: OpenElement[] = [];
  const finished: XmlNode[] = [];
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
    finished.push({ name, attributes, children, source });
  });
  const addText = (text: string): void => {
    if (open.length > 0) finished.push(text);
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", (cause) => {
    throw new UnreadableDocument("damaged", { cause });
  });

  const candidate = /<(?:w:(?:r[ >]|(?:p|tc|tr)Pr>)|[!?])/g;
  let fed = 0;
  candidate.lastIndex = 1;
  for (let hit; shortcut && (hit = candidate.exec(xml));) {
    // In a comment, CDATA or an instruction, what looks like a run is only text.
    if (!hit[0].startsWith("<w")) break;
    if (hit.index > fed) parser.write(xml.slice(fed, hit.index));
    fed = hit.index;
    const found = open.length > 0 ? shortcut(fed) : undefined;
    if (!found?.source) continue;
    finished.push(found);
    skipped += found.source.length;
    candidate.lastIndex = fed += found.source.length;
  }
  parser.write(xml.slice(fed)).close();

  const [root] = finished;
  if (root === undefined || typeof root === "string") throw new UnreadableDocument("damaged");
  return root;
}

function shortcutsIn(xml: string, formats: KnownFormats): Shortcut {
  const formatOf = (source: string): XmlElement => {
    let format = formats.get(source);
    if (!format) formats.set(source, (format = parse(source)));
    return format;
  };
  return (offset) => {
    if (!xml.startsWith("<w:r", offset)) {
      const source = formatAt(xml, offset);
      return source === undefined ? undefined : formatOf(source);
    }
    return packRuns(xml, offset, formatOf);
  };
}

function refuseTooManyTags(xml: string): void {
  if (xml.length < LIMITS.tags * "<a/>".length) return;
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
