import { relationshipsName, relationshipsOf, type Relationship } from "../ooxml/parts.ts";
import { UnreadableDocument } from "../ooxml/unreadable.ts";
import {
  elementsOf,
  withChanged,
  xmlPieces,
  type Attributes,
  type XmlElement,
} from "../ooxml/xml.ts";
import { keyOf, openArchive, type Archive } from "./archive.ts";
import { withEntry } from "./docx-file.ts";
import { CONTENT_TYPES, DECLARATION, linksOf, loadXml } from "./package.ts";

export const WORD_ENDINGS = ["docx", "docm", "dotx", "dotm"] as const;
type WordEnding = (typeof WORD_ENDINGS)[number];

const MAIN_TYPES: Record<WordEnding, string> = {
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml",
  docm: "application/vnd.ms-word.document.macroEnabled.main+xml",
  dotx: "application/vnd.openxmlformats-officedocument.wordprocessingml.template.main+xml",
  dotm: "application/vnd.ms-word.template.macroEnabledTemplate.main+xml",
};
const MACRO_TYPE = "application/vnd.ms-office.vbaProject";
/** The macros, and the keys and toolbars that run them. */
const MACRO_KINDS = ["vbaProject", "keyMapCustomizations"];
const MACRO_COMPANION = /^(?:wordVbaData|attachedToolbars|vbaProjectSignature\w*)$/;

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** True if the file had macros, and its new type cannot hold them. */
  readonly hasLostMacros: boolean;
}

/**
 * A Word file as it must be to bear this name, since Word will not open one whose content type and
 * ending disagree. A name with no ending of Word's gains ".docx".
 * @throws UnreadableDocument
 */
export async function underName(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<NamedFile> {
  const ending = WORD_ENDINGS.find((one) => name.toLowerCase().endsWith(`.${one}`));
  if (!ending) return underName(`${name}.docx`, bytes);
  const archive = await openArchive(bytes);
  const types = await loadXml(archive, CONTENT_TYPES);
  const main = (await linksOf(archive, "")).find(({ kind }) => kind === "officeDocument")?.target;
  if (!types || main === undefined) throw new UnreadableDocument("not-word");

  const listName = relationshipsName(main);
  const list = await loadXml(archive, listName);
  const macros = relationshipsOf(main, list).filter(
    ({ kind }) => ending.endsWith("x") && MACRO_KINDS.includes(kind),
  );
  const hasLostMacros = macros.some(({ kind }) => kind === "vbaProject");
  if (!hasLostMacros && typeOf(types, main) === MAIN_TYPES[ending])
    return { name, bytes, hasLostMacros };

  const dropped = await partsBehind(archive, macros);
  const undeclared = new Set([main, ...dropped].map((part) => keyOf(`/${part}`)));
  const others = without(
    types,
    ({ PartName = "", ContentType }) =>
      undeclared.has(keyOf(PartName)) ||
      (ContentType === MACRO_TYPE && macros.length > 0 && !isNeeded(types, archive, dropped)),
  );
  const declared = withEntry(others, "Override", {
    PartName: `/${main}`,
    ContentType: MAIN_TYPES[ending],
  });
  const parts = new Map([[CONTENT_TYPES, xmlPieces(declared, [DECLARATION])]]);
  if (list && macros.length > 0) {
    const kept = without(list, ({ Id }) => macros.some(({ id }) => id === Id));
    parts.set(listName, xmlPieces(kept, [DECLARATION]));
  }
  return { name, bytes: await archive.write(parts, dropped), hasLostMacros };
}

const without = (list: XmlElement, goes: (entry: Attributes) => boolean): XmlElement =>
  withChanged(
    list,
    elementsOf(list).filter(({ attributes }) => !goes(attributes)),
  );

/** A part's own entry outranks that of its ending (ECMA-376 Part 2, Content Types stream). */
function typeOf(types: XmlElement, part: string): string | undefined {
  const entries = elementsOf(types).map(({ attributes }) => attributes);
  const key = keyOf(`/${part}`);
  return (
    entries.find(({ PartName = "" }) => keyOf(PartName) === key) ??
    entries.find(({ Extension }) => Extension && key.endsWith(`.${Extension.toLowerCase()}`))
  )?.ContentType;
}

/** Every part must have a type, so the entry for ".bin" stays while another part relies on it. */
const isNeeded = (types: XmlElement, archive: Archive, dropped: readonly string[]): boolean =>
  archive.names.some((part) => !dropped.includes(part) && typeOf(types, part) === MACRO_TYPE);

/** The parts that these relationships lead to, and theirs in turn, with their lists. */
async function partsBehind(archive: Archive, links: readonly Relationship[]): Promise<string[]> {
  const parts = new Set(links.map(({ target }) => target));
  for (const part of parts)
    for (const { kind, target } of await linksOf(archive, part))
      if (MACRO_COMPANION.test(kind)) parts.add(target);
  return [...parts].flatMap((part) => [part, relationshipsName(part)]).map(keyOf);
}
