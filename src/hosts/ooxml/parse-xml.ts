import { parseAnyXml } from "./parse-any-xml.ts";
import { parsePlainXml, type KnownFormats } from "./parse-plain-xml.ts";
import { LIMITS, UnreadableDocument } from "./unreadable.ts";
import type { XmlElement } from "./xml.ts";

/**
 * Parses a part. WordprocessingML names come out with the prefix `w`, whatever the file calls it.
 *
 * Nine tenths of a contract's XML is plain runs and the same few formats again and again. Each
 * distinct format is parsed once and shared, and plain runs stay packed until someone needs their
 * insides.
 */
export function parseXml(xml: string, formats: KnownFormats = new Map()): XmlElement {
  refuseTooManyTags(xml);
  return parsePlainXml(xml, formats) ?? parseAnyXml(xml);
}

/** With no run packed and no element shared. */
export function parseXmlInFull(xml: string): XmlElement {
  refuseTooManyTags(xml);
  return parsePlainXml(xml) ?? parseAnyXml(xml);
}

function refuseTooManyTags(xml: string): void {
  if (xml.length < LIMITS.tags * "<a/>".length) return;
  let tags = 0;
  for (let at = xml.indexOf("<"); at >= 0; at = xml.indexOf("<", at + 1)) {
    if (++tags > LIMITS.tags) throw new UnreadableDocument("too-large");
  }
}
