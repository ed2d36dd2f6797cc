import type { BilingualFile, TranslatedText } from "../../../core/document/bilingual-file.ts";
import { LANGUAGES } from "../../../core/language/language.ts";
import { spellingKey } from "../../../core/text/plain.ts";
import { partOfKind, rootsOf } from "../../ooxml/parts.ts";
import { readDocument, type ParsedDocument } from "../../ooxml/read-document.ts";
import {
  child,
  elementsOf,
  replaceElements,
  withChildren,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { openDocx, saveDocx, withEachPart, type DocxFile } from "../docx-file.ts";
import { DocxHost } from "../docx-host.ts";
import { resolveFile } from "../resolve/resolve-file.ts";
import { inColumns } from "./columns.ts";
import { twinLists } from "./lists.ts";
import { looksOf } from "./set-off.ts";
import { twinOf } from "./twin-paragraph.ts";

/** @throws UnreadableDocument */
export async function openForTranslation(bytes: Uint8Array): Promise<BilingualFile> {
  const given = await openDocx(bytes);
  const file = resolveFile(given, "accept");
  const hadRevisions = rootsOf(file.parts).some((root, at) => root !== rootsOf(given.parts)[at]);
  const reading = readDocument(file.parts);
  return {
    snapshot: reading.snapshot,
    hadRevisions,
    setOffIn(index) {
      const entry = reading.entries[index];
      return entry ? looksOf(entry).setOff.map(({ start, end }) => ({ start, end })) : [];
    },
    async amended(edits) {
      const host = await DocxHost.open(await saveDocx(file));
      const [result] = await host.apply([edits]);
      return result?.status === "applied"
        ? { ...(await openForTranslation(await host.save())), hadRevisions }
        : undefined;
    },
    async inTwoColumns(translated) {
      const written = await saveDocx(inTwoColumns(file, reading, translated));
      await readBack(written, reading, translated);
      return written;
    },
  };
}

const textOf = (pieces: readonly { text: string }[]): string =>
  pieces.map(({ text }) => text).join("");

function inTwoColumns(
  file: DocxFile,
  { entries, formatting }: ParsedDocument,
  translated: TranslatedText,
): DocxFile {
  const numbering = partOfKind(file.parts, "numbering");
  const setting = { to: translated.to, formatting, lists: twinLists(numbering, translated) };
  const [twins, stacked] = [new Map<XmlElement, XmlElement>(), new Map<XmlElement, XmlElement[]>()];
  for (const [index, pieces] of translated.paragraphs) {
    const entry = entries[index];
    if (!entry) continue;
    const twin = twinOf(entry, pieces, setting);
    twins.set(entry.leading, twin);
    // Under itself, a figure or a line to sign on is not given twice.
    const { text, label } = entry.block;
    if (label === "" && ["", text.trim()].includes(textOf(pieces))) continue;
    for (const one of [entry.leading, entry.twin?.leading])
      if (one) stacked.set(one, [withChildren(one, one.children), twin]);
  }
  const tied = new Set(
    entries.flatMap(({ leading, openFields }, at) =>
      openFields.length > 0 || entries[at + 1]?.openFields.length ? leading : [],
    ),
  );
  const isRtl = LANGUAGES[translated.from].direction === "rtl";

  return withEachPart(file, (root) => {
    const body = child(root, "w:body");
    if (root === numbering) return setting.lists.finish() ?? root;
    if (!body) return replaceElements(root, stacked);
    const laidOut = inColumns(body, { twins, stacked, tied, formatting, isRtl });
    return withChildren(
      root,
      elementsOf(root).map((node) => (node === body ? laidOut : node)),
    );
  });
}

/** A paragraph that is lost on the way is a fault of ours, and no file is given. */
async function readBack(
  bytes: Uint8Array,
  { snapshot }: ParsedDocument,
  { paragraphs }: TranslatedText,
): Promise<void> {
  const { blocks } = readDocument((await openDocx(bytes)).parts).snapshot;
  const written = new Set(["", ...blocks.map(({ text }) => spellingKey(text))]);
  const wanted = [
    ...snapshot.blocks.map(({ text }) => text),
    ...Array.from(paragraphs.values(), textOf),
  ];
  if (!wanted.every((text) => written.has(spellingKey(text))))
    throw new Error("A paragraph is missing from the bilingual file");
}
