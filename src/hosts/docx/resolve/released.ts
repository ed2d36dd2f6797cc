import { relationshipsName, type Parts } from "../../ooxml/parts.ts";
import { elementsOf, withChildren, xmlPieces, type XmlElement } from "../../ooxml/xml.ts";
import { keyOf, openArchive } from "../archive.ts";
import {
  CONTENT_TYPES,
  DECLARATION,
  drawingsOf,
  linksOf,
  loadXml,
  relationshipIdsIn,
} from "../package.ts";

/** The relationships that a part named before some of its content was removed, and names no more. */
export interface Released {
  readonly part: string;
  readonly ids: readonly string[];
}

const rootsOf = ({ mainName, main, related }: Parts): Map<string, XmlElement> =>
  new Map([[mainName, main], ...related]);

export function releasedBy(was: Parts, now: Parts): Released[] {
  const roots = rootsOf(now);
  const named = [...rootsOf(was)].flatMap(([part, root]) =>
    roots.get(part) === root ? [] : { part, ids: [...relationshipIdsIn(root)] },
  );
  return stillReleased(named, now);
}

/** A later edit may have named one again. */
export function stillReleased(released: readonly Released[], parts: Parts): Released[] {
  const roots = rootsOf(parts);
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
  const filter = async (name: string, keeps: (entry: XmlElement) => boolean): Promise<void> => {
    const list = await loadXml(archive, name);
    if (list)
      written.set(
        name,
        xmlPieces(withChildren(list, elementsOf(list).filter(keeps)), [DECLARATION]),
      );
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
    if (gone.size > 0)
      await filter(relationshipsName(part), ({ attributes }) => !gone.has(attributes.Id ?? ""));
  }
  for (const part of cutOff)
    for (const { target, isExternal } of await linksOf(archive, part))
      if (!isExternal) cutOff.add(keyOf(target));

  const dropped = [...cutOff].filter((part) => !reached.has(part));
  await filter(
    CONTENT_TYPES,
    ({ attributes }) => !dropped.includes(keyOf(attributes.PartName?.slice(1) ?? "")),
  );
  return archive.write(written, [...dropped, ...dropped.map(relationshipsName)]);
}
