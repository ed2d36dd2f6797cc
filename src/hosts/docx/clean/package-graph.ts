import type { Leftover } from "../../../core/document/removal.ts";
import { folderOf, relationshipsName } from "../../ooxml/parts.ts";
import { element, localName, rewrite, xmlPieces, type XmlElement } from "../../ooxml/xml.ts";
import { keyOf, writeArchive, type Archive } from "../archive.ts";
import {
  CONTENT_TYPES,
  DECLARATION,
  drawingsOf,
  linksOf,
  loadXml,
  RELATIONSHIPS_NAMESPACE,
  type Link,
} from "../package.ts";
import { tellDropped } from "./dropped-parts.ts";
import type { Leave, Ledger } from "./ledger.ts";
import { usersIn, withoutLocalLinks, withPlainIds } from "./links.ts";
import { withNeededNamespaces } from "./namespaces.ts";
import { contentTypesOf, plainName } from "./part-names.ts";
import { withoutMetadata } from "./pictures.ts";
import { vetted } from "./vet.ts";

export interface Plan {
  /** The XML parts that the document needs, as they should be saved, by their names. */
  readonly roots: ReadonlyMap<string, XmlElement>;
  readonly contentTypes: XmlElement;
  readonly isShown: (address: string) => boolean;
}

/** What a part that we cannot look into is listed as. A diagram's other parts go under its data. */
const LISTED_AS: Record<string, Leftover["kind"] | "nothing" | undefined> = {
  chart: "chart",
  chartEx: "chart",
  diagramData: "chart",
  diagramLayout: "nothing",
  diagramQuickStyle: "nothing",
  diagramColors: "nothing",
  diagramDrawing: "nothing",
};

/**
 * A new file of the planned parts and of what their elements name. Nothing else is carried over, so a
 * part of a kind that we have never met is either left behind or, if a page uses it, listed.
 */
export async function repack(
  archive: Archive,
  plan: Plan,
  ledger: Ledger,
): Promise<Uint8Array<ArrayBuffer>> {
  const roots = new Map([...plan.roots].map(([name, root]) => [keyOf(name), root]));
  const files = new Map<string, Uint8Array | string[]>();
  /** The new name of each part that stays, by the key of its old. */
  const names = new Map<string, string>();
  const met = new Set([keyOf(CONTENT_TYPES)]);
  const put = (name: string, root: XmlElement): void =>
    void files.set(name, xmlPieces(root, [DECLARATION]));

  function nameFor({ target, kind }: Link, isListed = false): string {
    const isTaken = (name: string): boolean => archive.has(name) || files.has(name);
    const name = isListed ? target : plainName(target, kind, isTaken);
    names.set(keyOf(target), name);
    files.set(name, []);
    return name;
  }

  /** `follow` saves the part that a link leads to, and `keeps` says which links stay. */
  async function relate(
    was: string,
    name: string,
    links: readonly Link[],
    keeps: (link: Link) => boolean,
    follow: (link: Link) => Promise<void>,
    ids?: ReadonlyMap<string, string>,
  ): Promise<void> {
    met.add(keyOf(was)).add(keyOf(relationshipsName(was)));
    const entries: XmlElement[] = [];
    for (const link of links) {
      if (!keeps(link)) {
        if (!link.isExternal) await markAllBelow(link.target);
        await tellDropped(archive, link, ledger.tell);
        continue;
      }
      if (link.isExternal || !names.has(keyOf(link.target))) await follow(link);
      const [folder, part] = [folderOf(name), names.get(keyOf(link.target)) ?? link.target];
      const Target = part.startsWith(folder) ? part.slice(folder.length) : `/${part}`;
      const where: Record<string, string> = link.isExternal
        ? { Target: link.target, TargetMode: "External" }
        : { Target };
      entries.push(
        element("Relationship", { Id: ids?.get(link.id) ?? link.id, Type: link.type, ...where }),
      );
    }
    if (entries.length > 0)
      put(
        relationshipsName(name),
        element("Relationships", { xmlns: RELATIONSHIPS_NAMESPACE }, entries),
      );
  }

  async function markAllBelow(part: string): Promise<void> {
    if (met.has(keyOf(part))) return;
    met.add(keyOf(part)).add(keyOf(relationshipsName(part)));
    for (const { target, isExternal } of await linksOf(archive, part))
      if (!isExternal) await markAllBelow(target);
  }

  async function savePlanned(link: Link, planned: XmlElement): Promise<void> {
    const name = nameFor(link);
    const links = await linksOf(archive, link.target);
    const unlinked = withoutLocalLinks(planned, links);
    const root = vetted(unlinked, ledger.tell, ledger.leaveIn(link.kind, unlinked));
    const users = usersIn(root);
    const drawings = await drawingsOf(
      archive,
      links.filter(({ id }) => users.has(id)),
    );
    const ids = plainIds([...users.keys(), ...links.map(({ id }) => id)], drawings);
    put(name, withNeededNamespaces(ids.size > 0 ? withPlainIds(root, ids) : root));

    const leave = ledger.leaveIn(link.kind, root);
    const isPlanned = ({ target, kind }: Link): boolean =>
      roots.has(keyOf(target)) && !/^(header|footer)$/.test(kind);
    await relate(
      link.target,
      name,
      links,
      (one) =>
        users.has(one.id) ||
        drawings.includes(one.id) ||
        (link.kind === "officeDocument" && isPlanned(one)),
      (one) =>
        save(one, (kind, text) => {
          leave(kind, text, users.get(one.id));
        }),
      ids,
    );
  }

  async function save(link: Link, leave: Leave, isListed = false): Promise<void> {
    const { kind, target, isExternal } = link;
    if (isExternal) {
      if (!plan.isShown(target)) leave("link", target);
      return;
    }
    const root = roots.get(keyOf(target));
    if (root) return savePlanned(link, root);
    const bytes = await archive.readBytes(target);
    if (!bytes) return;

    const bare = kind === "image" ? withoutMetadata(bytes) : undefined;
    if (bare && bare.length < bytes.length) ledger.tell("property");
    const isKnown = bare !== undefined || kind === "font";
    const name = nameFor(link, !isKnown && kind !== "image");
    files.set(name, bare ?? bytes);
    const listing =
      isKnown || isListed
        ? "nothing"
        : (LISTED_AS[kind] ?? (kind === "image" ? "picture" : "embedded"));
    if (listing !== "nothing") leave(listing, name);

    // A chart is drawn from its own copy of the figures, and needs no workbook.
    const chart = /^chart(Ex)?$/.test(kind) ? await loadXml(archive, target) : undefined;
    if (chart)
      put(
        name,
        rewrite(chart, (node) => (localName(node) === "externalData" ? [] : node)),
      );
    const keeps = (one: Link): boolean =>
      !isKnown && !(chart && /^(package|oleObject)$/.test(one.kind));
    await relate(target, name, await linksOf(archive, target), keeps, (one) =>
      save(one, leave, true),
    );
  }

  const links = await linksOf(archive, "");
  const main = links.find(({ kind, isExternal }) => kind === "officeDocument" && !isExternal);
  files.set(CONTENT_TYPES, []);
  const ids = plainIds(
    links.map(({ id }) => id),
    [],
  );
  await relate(
    "",
    "",
    links,
    (link) => link === main,
    (link) => save(link, () => undefined),
    ids,
  );
  for (const name of archive.names) if (!met.has(name)) ledger.tell("data", name);
  put(CONTENT_TYPES, contentTypesOf(plan.contentTypes, names));
  return writeArchive(files);
}

/** New ids for those that are not like Word's. `fixed` are named from a part that we do not rewrite. */
function plainIds(all: readonly string[], fixed: readonly string[]): Map<string, string> {
  const taken = new Set(all);
  const ids = new Map<string, string>();
  let count = 0;
  for (const id of taken) {
    if (/^(rId\d+)?$/.test(id) || fixed.includes(id)) continue;
    while (taken.has(`rId${String(++count)}`));
    ids.set(id, `rId${String(count)}`);
  }
  return ids;
}
