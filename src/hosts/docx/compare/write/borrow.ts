import { folderOf, relationshipsName } from "../../../ooxml/parts.ts";
import { element, xmlPieces, type XmlElement } from "../../../ooxml/xml.ts";
import { keyOf, openArchive } from "../../archive.ts";
import { withEntry, type DocxFile } from "../../docx-file.ts";
import {
  CONTENT_TYPES,
  contentTypesIn,
  DECLARATION,
  linksOf,
  loadXml,
  RELATIONSHIPS_NAMESPACE,
  type Link,
} from "../../package.ts";
import type { Borrowed } from "./draft.ts";

type Side = Borrowed["from"]["version"];

/** A saved redline with the relationships that it borrows, and with the parts that those lead to. */
export async function withBorrowed(
  bytes: Uint8Array<ArrayBuffer>,
  borrowed: readonly Borrowed[],
  versions: Readonly<Record<Side, DocxFile>>,
): Promise<Uint8Array<ArrayBuffer>> {
  if (borrowed.length === 0) return bytes;
  const archive = await openArchive(bytes);
  const { archive: lender, contentTypes } = versions.fresh;
  const typeOf = contentTypesIn(contentTypes);
  const written = new Map<string, Uint8Array | string[]>();
  const lists = new Map<string, XmlElement>();
  const copies = new Map<string, string>();
  const links = new Map<string, Promise<Link[]>>();

  async function append(
    name: string,
    entry: string,
    attributes: Record<string, string>,
  ): Promise<void> {
    const list =
      lists.get(name) ??
      (await loadXml(archive, name)) ??
      element("Relationships", { xmlns: RELATIONSHIPS_NAMESPACE });
    lists.set(name, withEntry(list, entry, attributes));
  }

  async function copy(part: string): Promise<string | undefined> {
    if (copies.has(part)) return copies.get(part);
    const content = await lender.readBytes(part);
    if (!content) return undefined;
    const ending = /\.\w+$/.exec(part)?.[0] ?? "";
    let name: string;
    let count = copies.size;
    do name = `${folderOf(part)}compared${String(++count)}${ending}`;
    while (archive.has(name) || written.has(name));
    copies.set(part, name);
    written.set(name, content);
    await append(CONTENT_TYPES, "Override", {
      PartName: `/${name}`,
      ContentType: typeOf(part) ?? "application/octet-stream",
    });
    for (const link of await linksOf(lender, part)) await relate(name, link.id, link, "fresh");
    return name;
  }

  async function relate(
    part: string,
    id: string,
    { type, target, isExternal }: Link,
    side: Side,
  ): Promise<void> {
    const own = isExternal || side === "old" ? target : await copy(target);
    if (own === undefined) return;
    const folder = folderOf(part);
    const path = keyOf(own).startsWith(keyOf(folder)) ? own.slice(folder.length) : `/${own}`;
    const leads = isExternal ? { Target: own, TargetMode: "External" } : { Target: path };
    await append(relationshipsName(part), "Relationship", {
      Id: id,
      Type: type,
      ...(leads as Record<string, string>),
    });
  }

  for (const { partName, id, from } of borrowed) {
    const key = from.version + from.partName;
    if (!links.has(key)) links.set(key, linksOf(versions[from.version].archive, from.partName));
    const link = (await links.get(key))?.find((one) => one.id === from.id);
    if (link) await relate(partName, id, link, from.version);
  }
  for (const [name, list] of lists) written.set(name, xmlPieces(list, [DECLARATION]));
  return archive.write(written);
}
