import { STRICT_WORD_NAMESPACE, WORD_NAMESPACE } from "../ooxml/namespaces.ts";
import type { KnownFormats } from "../ooxml/parse-plain-xml.ts";
import { parseXml } from "../ooxml/parse-xml.ts";
import {
  folderOf,
  loadParts,
  relationshipsName,
  rootsByName,
  type Parts,
  type Relationship,
} from "../ooxml/parts.ts";
import { remember } from "../ooxml/remember.ts";
import { UnreadableDocument } from "../ooxml/unreadable.ts";
import {
  element,
  elementsOf,
  replaceElements,
  withChildren,
  xmlPieces,
  type Attributes,
  type Replacements,
  type XmlElement,
} from "../ooxml/xml.ts";
import { openArchive, type Archive } from "./archive.ts";
import { CONTENT_TYPES, DECLARATION, RELATIONSHIPS_NAMESPACE } from "./package.ts";
import { stillReleased, withoutRelationships, type Released } from "./resolve/released.ts";

/** A .docx in memory. Edits make a new one, which shares all that they did not touch. */
export interface DocxFile {
  readonly archive: Archive;
  readonly parts: Parts;
  readonly contentTypes: XmlElement;
  readonly mainRelationships: XmlElement;
  /** What content that is now removed referred to. It is not saved unless something still does. */
  readonly released?: readonly Released[];
}

export const WORD_2012_NAMESPACE = "http://schemas.microsoft.com/office/word/2012/wordml";

export type PartKind =
  | "comments"
  | "commentsExtended"
  | "footnotes"
  | "endnotes"
  | "styles"
  | "numbering"
  | "header"
  | "footer";

/**
 * @param formats By part. Versions of one document that are opened with the same share their formats,
 * and so whatever is worked out from those.
 * @throws UnreadableDocument
 */
export async function openDocx(
  bytes: Uint8Array,
  formats = new Map<string, KnownFormats>(),
): Promise<DocxFile> {
  const archive = await openArchive(bytes);
  const load = async (name: string): Promise<XmlElement | undefined> => {
    const xml = await archive.read(name);
    return xml === undefined
      ? undefined
      : parseXml(
          xml,
          remember(formats, name, (): KnownFormats => new Map()),
        );
  };
  const parts = await loadParts(load, (name) => archive.checksum(name));
  const contentTypes = await load(CONTENT_TYPES);
  if (!contentTypes) throw new UnreadableDocument("damaged");
  const mainRelationships = (await load(relationshipsName(parts.mainName))) ?? {
    ...element("Relationships", { xmlns: RELATIONSHIPS_NAMESPACE }),
    source: "",
  };
  return { archive, parts, contentTypes, mainRelationships };
}

export async function saveDocx({
  archive,
  parts,
  contentTypes,
  mainRelationships,
  released = [],
}: DocxFile): Promise<Uint8Array<ArrayBuffer>> {
  const roots: (readonly [string, XmlElement])[] = [
    [CONTENT_TYPES, contentTypes],
    [relationshipsName(parts.mainName), mainRelationships],
    ...rootsByName(parts),
  ];
  const changed = roots.filter(([, root]) => root.source === undefined);
  const saved = await archive.write(
    new Map(changed.map(([name, root]) => [name, xmlPieces(root, [DECLARATION])])),
  );
  const unnamed = stillReleased(released, parts);
  return unnamed.length > 0 ? withoutRelationships(saved, unnamed) : saved;
}

export function withEachPart(file: DocxFile, change: (root: XmlElement) => XmlElement): DocxFile {
  const main = change(file.parts.main);
  const related = new Map([...file.parts.related].map(([name, root]) => [name, change(root)]));
  return { ...file, parts: { ...file.parts, main, related } };
}

export function withReplacements(file: DocxFile, replacements: Replacements): DocxFile {
  return withEachPart(file, (root) => replaceElements(root, replacements));
}

/** Changes the part of that kind, which is made and declared if the file has none. */
export function withPart(
  file: DocxFile,
  kind: PartKind,
  change: (root: XmlElement) => XmlElement,
): DocxFile {
  const target = file.parts.relationships.find((one) => one.kind === kind)?.target;
  if (target === undefined)
    return withPart(withRelationship(file, freeRelationship(file, kind)), kind, change);

  const root =
    file.parts.related.get(target) ??
    (kind === "commentsExtended"
      ? element("w15:commentsEx", { "xmlns:w15": WORD_2012_NAMESPACE })
      : element(`w:${kind}`, { "xmlns:w": namespaceOf(file) }));
  return withRoot(file, kind, target, change(root));
}

/** Adds a part of a kind that a file may have many of. */
export function withNewPart(
  file: DocxFile,
  kind: PartKind,
  root: XmlElement,
): { file: DocxFile; relationship: Relationship } {
  const relationship = freeRelationship(file, kind);
  return {
    file: withRoot(withRelationship(file, relationship), kind, relationship.target, root),
    relationship,
  };
}

function withRoot(file: DocxFile, kind: PartKind, target: string, root: XmlElement): DocxFile {
  const related = new Map(file.parts.related).set(target, root);
  const isDeclared = elementsOf(file.contentTypes).some(
    ({ attributes }) => attributes.PartName === `/${target}`,
  );
  const contentTypes = isDeclared
    ? file.contentTypes
    : withEntry(file.contentTypes, "Override", {
        PartName: `/${target}`,
        ContentType: `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`,
      });
  return { ...file, contentTypes, parts: { ...file.parts, related } };
}

export function withAppended(
  file: DocxFile,
  kind: PartKind,
  added: readonly XmlElement[],
): DocxFile {
  if (added.length === 0) return file;
  return withPart(file, kind, (root) => withChildren(root, [...root.children, ...added]));
}

function freeRelationship(
  { parts, mainRelationships, archive }: DocxFile,
  kind: PartKind,
): Relationship {
  const ids = elementsOf(mainRelationships).map(({ attributes }) => attributes.Id);
  const id = firstFree(
    (suffix) => `rId${suffix || "0"}`,
    (candidate) => ids.includes(candidate),
  );
  const target = firstFree(
    (suffix) => `${folderOf(parts.mainName)}${kind}${suffix}.xml`,
    (candidate) => archive.has(candidate) || parts.related.has(candidate),
  );
  return { id, kind, target };
}

function withRelationship(file: DocxFile, added: Relationship): DocxFile {
  const { mainName, relationships } = file.parts;
  const family =
    added.kind === "commentsExtended"
      ? "http://schemas.microsoft.com/office/2011"
      : relationshipFamily(file);
  return {
    ...file,
    mainRelationships: withEntry(file.mainRelationships, "Relationship", {
      Id: added.id,
      Type: `${family}/relationships/${added.kind}`,
      Target: added.target.slice(folderOf(mainName).length),
    }),
    parts: { ...file.parts, relationships: [...relationships, added] },
  };
}

export const relationshipFamily = (file: DocxFile): string =>
  namespaceOf(file) === STRICT_WORD_NAMESPACE
    ? "http://purl.oclc.org/ooxml/officeDocument"
    : "http://schemas.openxmlformats.org/officeDocument/2006";

export function namespaceOf({ parts }: DocxFile): string {
  return parts.main.attributes["xmlns:w"] ?? WORD_NAMESPACE;
}

export function withEntry(list: XmlElement, name: string, attributes: Attributes): XmlElement {
  const prefix = list.name.slice(0, list.name.indexOf(":") + 1);
  return withChildren(list, [...list.children, element(prefix + name, attributes)]);
}

function firstFree(
  nameWith: (suffix: string) => string,
  isTaken: (name: string) => boolean,
): string {
  for (let count = 0; ; count++) {
    const name = nameWith(count === 0 ? "" : String(count));
    if (!isTaken(name)) return name;
  }
}
