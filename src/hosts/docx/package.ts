import { parseXmlInFull } from "../ooxml/parse-xml.ts";
import { relationshipsName, relationshipsOf, type Relationship } from "../ooxml/parts.ts";
import { elementsOf, withChanged, type Attributes, type XmlElement } from "../ooxml/xml.ts";
import { allElements } from "./all-elements.ts";
import { keyOf, type Archive } from "./archive.ts";

// The parts of a .docx, and the relationships that tie them together.

export const CONTENT_TYPES = "[Content_Types].xml";
export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n';
export const RELATIONSHIPS_NAMESPACE =
  "http://schemas.openxmlformats.org/package/2006/relationships";

/** A relationship that may lead out of the file, in which case its target is an address. */
export interface Link extends Relationship {
  readonly type: string;
  readonly isExternal: boolean;
}

export async function loadXml(archive: Archive, name: string): Promise<XmlElement | undefined> {
  const xml = await archive.read(name);
  return xml ? parseXmlInFull(xml) : undefined;
}

export async function linksOf(archive: Archive, partName: string): Promise<Link[]> {
  const list = await loadXml(archive, relationshipsName(partName));
  const targets = new Map(relationshipsOf(partName, list).map(({ id, target }) => [id, target]));
  // A relationship may spell a space as "%20" where the zip does not.
  const stored = (name: string): string =>
    archive.has(name)
      ? name
      : (archive.names.find((one) => encodeURI(one).toLowerCase() === name.toLowerCase()) ?? name);
  return elementsOf(list).map(({ attributes: { Id: id = "", Type: type = "", Target = "" } }) => {
    const target = targets.get(id);
    const kind = type.slice(type.lastIndexOf("/") + 1);
    return {
      id,
      type,
      kind,
      target: target === undefined ? Target : stored(target),
      isExternal: target === undefined,
    };
  });
}

/** These parts, and all that their relationships lead to in turn. */
export async function partsBelow(
  archive: Archive,
  parts: Iterable<string>,
  follows: (link: Link) => boolean = () => true,
): Promise<string[]> {
  const found = new Set([...parts].map(keyOf));
  for (const part of found)
    for (const link of await linksOf(archive, part))
      if (!link.isExternal && follows(link)) found.add(keyOf(link.target));
  return [...found];
}

/** A list of relationships or content types, less some of its entries. */
export const withoutEntries = (
  list: XmlElement,
  goes: (entry: Attributes) => boolean,
): XmlElement =>
  withChanged(
    list,
    elementsOf(list).filter(({ attributes }) => !goes(attributes)),
  );

/** A part's own entry outranks that of its ending (ECMA-376 Part 2, Content Types stream). */
export function contentTypesIn(list: XmlElement): (part: string) => string | undefined {
  const known = new Map(
    elementsOf(list).map(({ attributes: { PartName, Extension = "", ContentType } }) => [
      keyOf(PartName ?? Extension),
      ContentType,
    ]),
  );
  return (part) =>
    known.get(keyOf(`/${part}`)) ??
    known.get(keyOf(encodeURI(`/${part}`))) ??
    known.get(keyOf(part.slice(part.lastIndexOf(".") + 1)));
}

/** Whether an attribute holds the id of a relationship, under whatever prefix. */
export const namesRelationship = (name: string): boolean =>
  /^(?!w:|xml)\w+:(id|embed|link|pict|href|dm|lo|qs|cs|blip|relid)$/.test(name);

export function relationshipIdsIn(root: XmlElement): Set<string> {
  const ids = new Set<string>();
  for (const { attributes } of allElements(root))
    for (const name in attributes) if (namesRelationship(name)) ids.add(attributes[name] ?? "");
  return ids;
}

/** A diagram's drawing hangs from the same part as its data, which alone names it. */
export async function drawingsOf(archive: Archive, links: readonly Link[]): Promise<string[]> {
  const ids: string[] = [];
  for (const { kind, target } of links) {
    const data = kind === "diagramData" ? await loadXml(archive, target) : undefined;
    if (data) ids.push(...allElements(data).flatMap(({ attributes }) => attributes.relId ?? []));
  }
  return ids;
}
