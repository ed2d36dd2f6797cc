import { relationshipsName, relationshipsOf } from "../ooxml/parts.ts";
import { UnreadableDocument } from "../ooxml/unreadable.ts";
import { xmlPieces } from "../ooxml/xml.ts";
import { keyOf, openArchive } from "./archive.ts";
import { withEntry } from "./docx-file.ts";
import {
  CONTENT_TYPES,
  contentTypesIn,
  DECLARATION,
  linksOf,
  loadXml,
  partsBelow,
  withoutEntries,
} from "./package.ts";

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

  const typeOf = contentTypesIn(types);
  const listName = relationshipsName(main);
  const list = await loadXml(archive, listName);
  const macros = relationshipsOf(main, list).filter(
    ({ kind }) => ending.endsWith("x") && MACRO_KINDS.includes(kind),
  );
  const hasLostMacros = macros.some(({ kind }) => kind === "vbaProject");
  if (!hasLostMacros && typeOf(main) === MAIN_TYPES[ending]) return { name, bytes, hasLostMacros };

  const behind = await partsBelow(
    archive,
    macros.map(({ target }) => target),
    ({ kind }) => MACRO_COMPANION.test(kind),
  );
  const dropped = [...behind, ...behind.map(relationshipsName)];
  // Every part must have a type, so the entry for ".bin" stays while another part relies on it.
  const isTypeNeeded = archive.names.some(
    (part) => !dropped.includes(part) && typeOf(part) === MACRO_TYPE,
  );
  const undeclared = new Set([main, ...dropped].map((part) => keyOf(`/${part}`)));
  const others = withoutEntries(
    types,
    ({ PartName = "", ContentType }) =>
      undeclared.has(keyOf(PartName)) ||
      (ContentType === MACRO_TYPE && macros.length > 0 && !isTypeNeeded),
  );
  const declared = withEntry(others, "Override", {
    PartName: `/${main}`,
    ContentType: MAIN_TYPES[ending],
  });
  const parts = new Map([[CONTENT_TYPES, xmlPieces(declared, [DECLARATION])]]);
  if (list && macros.length > 0) {
    const kept = withoutEntries(list, ({ Id }) => macros.some(({ id }) => id === Id));
    parts.set(listName, xmlPieces(kept, [DECLARATION]));
  }
  return { name, bytes: await archive.write(parts, dropped), hasLostMacros };
}
