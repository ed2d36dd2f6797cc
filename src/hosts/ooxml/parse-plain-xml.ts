import { declaresAlias } from "./namespaces.ts";
import { formatAt, packRuns } from "./packed-runs.ts";
import { NO_ATTRIBUTES, TreeBuilder, type Tag } from "./tree-builder.ts";
import type { XmlElement } from "./xml.ts";

// Word and its kin write a small part of XML, which is read here several times as fast as saxes can.
// Anything else, right or wrong, is declined.

/** Formats by their source. Parsing many fragments of one document goes faster with one table. */
export type KnownFormats = Map<string, XmlElement>;

const GAP = "[ \\t\\r\\n]";
const NAME = "[A-Za-z_][\\w.:-]*";
const PROLOG = new RegExp(
  `^(?:<\\?xml version=(["'])1\\.0\\1(?: encoding=\\1[A-Za-z][\\w.-]*\\1)?` +
    `(?: standalone=\\1(?:yes|no)\\1)? ?\\?>)?${GAP}*`,
);
const TAG_NAME = new RegExp(`<(${NAME})`, "y");
const ATTRIBUTE = new RegExp(`${GAP}+(${NAME})="([^"<\\0-\\x1F\\uFFFE\\uFFFF]*)"`, "y");
const TAG_END = new RegExp(`${GAP}*/?>$`, "y");
const ONLY_GAPS = new RegExp(`^${GAP}*$`);
const FORBIDDEN_IN_TEXT = /[^\t\n\r -\uFFFD]|]]>/;
const REFERENCE = /&(?:#(\d{1,7});|#x([\dA-Fa-f]{1,6});|([a-z]+);)?/g;
const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));
const SLASH = "/".charCodeAt(0);

type KnownTags = Map<string, Tag>;
type FormatOf = (source: string) => XmlElement | undefined;

/** With `formats`, it shares formats and packs runs. */
export function parsePlainXml(xml: string, formats?: KnownFormats): XmlElement | undefined {
  const tags: KnownTags = new Map();
  return parse(xml, tags, formats && formatReader(formats, tags));
}

function parse(xml: string, tags: KnownTags, formatOf?: FormatOf): XmlElement | undefined {
  const tree = new TreeBuilder(xml);
  let at = PROLOG.exec(xml)?.[0].length ?? 0;
  let within: string | undefined;

  do {
    const start = xml.indexOf("<", at);
    if (start < 0) return undefined;
    if (start > at) {
      const text = within && textOf(xml.slice(at, start));
      if (text === undefined) return undefined;
      tree.add(text);
    }
    const isEnd = xml.charCodeAt(start + 1) === SLASH;
    const whole =
      !isEnd && within && formatOf ? shortcutAt(xml, start, within, formatOf) : undefined;
    if (whole?.source) {
      tree.add(whole);
      at = start + whole.source.length;
      continue;
    }

    at = xml.indexOf(">", start) + 1;
    if (at === 0) return undefined;
    if (isEnd) {
      if (xml.slice(start + 2, at - 1) !== within) return undefined;
    } else {
      const source = xml.slice(start, at);
      let tag = tags.get(source);
      if (!tag) {
        tag = tagOf(source);
        if (!tag) return undefined;
        tags.set(source, tag);
      }
      tree.open(tag, start);
    }
    if (isEnd || xml.charCodeAt(at - 2) === SLASH) tree.close(at);
    within = tree.within;
  } while (within !== undefined);

  return ONLY_GAPS.test(xml.slice(at)) ? tree.root : undefined;
}

function formatReader(formats: KnownFormats, tags: KnownTags): FormatOf {
  // Comparing costs less than hashing, and a format is most often the last of its length.
  const byLength = new Map<number, XmlElement>();
  return (source) => {
    let format = byLength.get(source.length);
    if (format?.source === source) return format;
    format = formats.get(source);
    // One with an id is like no other, and left unpacked it is found by whoever looks for ids.
    if (!format && !source.includes(":id=") && (format = parse(source, tags)))
      formats.set(source, format);
    if (format) byLength.set(source.length, format);
    return format;
  };
}

/** The packed runs or the shared format at an offset. */
function shortcutAt(
  xml: string,
  offset: number,
  within: string,
  formatOf: FormatOf,
): XmlElement | undefined {
  const format = formatAt(xml, offset, within);
  return format === undefined ? packRuns(xml, offset, formatOf) : formatOf(format);
}

function tagOf(source: string): Tag | undefined {
  TAG_NAME.lastIndex = 0;
  const name = TAG_NAME.exec(source)?.[1];
  if (name === undefined) return undefined;
  let attributes: Record<string, string> | undefined;
  TAG_END.lastIndex = ATTRIBUTE.lastIndex = TAG_NAME.lastIndex;
  for (let found; (found = ATTRIBUTE.exec(source));) {
    const key = found[1] ?? "";
    const value = withReferencesRead(found[2] ?? "");
    attributes ??= {};
    if (value === undefined || key in attributes || declaresAlias(key, value)) return undefined;
    attributes[key] = value;
    TAG_END.lastIndex = ATTRIBUTE.lastIndex;
  }
  return TAG_END.test(source)
    ? { name: interned(name), attributes: attributes ?? NO_ATTRIBUTES }
    : undefined;
}

/** An engine keeps one copy of each property key, and then compares it with a literal by address. */
const interned = (name: string): string => Object.keys({ [name]: 0 })[0] ?? name;

const textOf = (source: string): string | undefined =>
  FORBIDDEN_IN_TEXT.test(source) ? undefined : withReferencesRead(source.replace(/\r\n?/g, "\n"));

function withReferencesRead(source: string): string | undefined {
  if (!source.includes("&")) return source;
  let text = "";
  let end = 0;
  for (const { 0: reference, 1: decimal, 2: hex, 3: name, index } of source.matchAll(REFERENCE)) {
    const character = name ? ENTITIES.get(name) : characterOf(Number(decimal ?? `0x${hex ?? ""}`));
    if (character === undefined) return undefined;
    text += source.slice(end, index) + character;
    end = index + reference.length;
  }
  return text + source.slice(end);
}

/** Undefined for a code that XML 1.0 forbids (§2.2). */
function characterOf(code: number): string | undefined {
  if (!(code <= 0x10ffff) || (code >= 0xd800 && code <= 0xdfff)) return undefined;
  const character = String.fromCodePoint(code);
  return FORBIDDEN_IN_TEXT.test(character) ? undefined : character;
}
