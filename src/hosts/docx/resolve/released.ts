import { relationshipsName, rootsByName, type Parts } from "../../ooxml/parts.ts";
import { xmlPieces, type Attributes } from "../../ooxml/xml.ts";
import { keyOf, openArchive } from "../archive.ts";
import {
  CONTENT_TYPES,
  DECLARATION,
  drawingsOf,
  linksOf,
  loadXml,
  partsBelow,
  relationshipIdsIn,
  withoutEntries,
} from "../package.ts";

/** The relationships that a part named before some of its content was removed, and names no more. */
export interface Released {
  readonly part: string;
  readonly ids: readonly string[];
}

export function releasedBy(was: Parts, now: Parts): Released[] {
  const roots = rootsByName(now);
  const named = [...rootsByName(was)].flatMap(([part, root]) =>
    roots.get(part) === root ? [] : { part, ids: [...relationshipIdsIn(root)] },
  );
  return stillReleased(named, now);
}

/** A later edit may have named one again. */
export function stillReleased(released: readonly Released[], parts: Parts): Released[] {
  const roots = rootsByName(parts);
  return released.flatMap(({ part, ids }) => {
    const root = ids.length > 0 ? roots.get(part) : undefined;
    const named = root && relationshipIdsIn(root);
    const unnamed = ids.filter((id) => !named?.has(id));
    return unnamed.length > 0 ? { part, ids: unnamed } : [];
  });
}

/** The file without those relationships, and without every part that only they led to. */
export async function withoutRelationships(
  bytes: Uint8Array,
  released: readonly Released[],
): Promise<Uint8Array<ArrayBuffer>> {
  const archive = await openArchive(bytes);
  const written = new Map<string, string[]>();
  const drop = async (name: string, goes: (entry: Attributes) => boolean): Promise<void> => {
    const list = await loadXml(archive, name);
    if (list) written.set(name, xmlPieces(withoutEntries(list, goes), [DECLARATION]));
  };

  const [reached, cutOff] = [new Set([""]), new Set<string>()];
  for (const part of reached) {
    const links = (await linksOf(archive, part)).filter(({ isExternal }) => !isExternal);
    const gone = new Set(released.flatMap((one) => (keyOf(one.part) === part ? one.ids : [])));
    for (const id of await drawingsOf(
      archive,
      links.filter((link) => gone.has(link.id)),
    ))
      gone.add(id);
    for (const { id, target } of links) (gone.has(id) ? cutOff : reached).add(keyOf(target));
    if (gone.size > 0) await drop(relationshipsName(part), ({ Id = "" }) => gone.has(Id));
  }

  const dropped = (await partsBelow(archive, cutOff)).filter((part) => !reached.has(part));
  await drop(CONTENT_TYPES, ({ PartName = "" }) => dropped.includes(keyOf(PartName.slice(1))));
  return archive.write(written, [...dropped, ...dropped.map(relationshipsName)]);
}
