import { groupBy } from "../../../../core/group-by.ts";
import type { ListItem } from "../../../ooxml/numbering.ts";
import { partOfKind, rootsByName } from "../../../ooxml/parts.ts";
import { remember } from "../../../ooxml/remember.ts";
import {
  descendants,
  element,
  elementsOf,
  rewrite,
  withChildren,
  type XmlElement,
} from "../../../ooxml/xml.ts";
import { contentOf } from "../read/content.ts";
import { levelKey } from "../read/formats.ts";
import type { Version } from "../read/version.ts";

/** Which of the earlier file's lists each of the later one's is. Every save may number them anew. */
export interface Lists {
  /** Undefined for one that the earlier file lacks. */
  twinOf(freshId: string): string | undefined;
  /** Its twin, or else a copy that the earlier file gains. */
  idFor(freshId: string): string;
  readonly gained: readonly XmlElement[];
}

/** What ties a definition to the styles of its own file, or would make Word take two for one. */
const TIES = /^w:(nsid|tmpl|name|pStyle|styleLink|numStyleLink)$/;

function itemsIn(version: Version): { item: ListItem; text: string }[] {
  return [...rootsByName(version.parts)].flatMap(([partName, root]) =>
    descendants(root, "w:p").flatMap((paragraph) => {
      const { item } = version.formatting.lookOf(paragraph);
      return item ? { item, text: contentOf(paragraph, [], { version, partName }).text } : [];
    }),
  );
}

export function createLists(
  old: Version,
  fresh: Version,
  adopt: (properties: XmlElement) => XmlElement,
): Lists {
  const itemIn = ({ formatting }: Version, id: string): ListItem | undefined =>
    formatting.lookOf(
      element("w:p", {}, [
        element("w:pPr", {}, [element("w:numPr", {}, [element("w:numId", { "w:val": id })])]),
      ]),
    ).item;
  const [oldItems, freshItems] = [itemsIn(old), itemsIn(fresh)];
  const deepest = new Map<XmlElement, number>();
  for (const { item } of freshItems)
    deepest.set(item.list.definition, Math.max(item.depth, deepest.get(item.list.definition) ?? 0));
  const countAlike = (a: ListItem, b: ListItem): boolean =>
    b.list.levels
      .slice(0, (deepest.get(b.list.definition) ?? 0) + 1)
      .every(
        (_, depth) =>
          levelKey(a, depth) === levelKey(b, depth) &&
          a.list.startOverrides[depth] === b.list.startOverrides[depth],
      );

  // Lists are known by the paragraphs that both have, and failing that by their ids.
  const byText = groupBy(oldItems, ({ text }) => text);
  const votes = groupBy(
    freshItems.flatMap(({ item, text }) => {
      const twin = byText.get(text)?.shift()?.item;
      return twin ? [[twin, item] as const] : [];
    }),
    ([a, b]) => `${a.listId} ${b.listId}`,
  );
  const used = new Map(freshItems.map(({ item }) => [item.listId, item]));
  const candidates = [
    ...[...votes.values()]
      .sort((a, b) => b.length - a.length)
      .flatMap((pairs) => pairs.slice(0, 1)),
    ...[...used].map(([id, item]) => [itemIn(old, id), item] as const),
  ];
  const twins = new Map<string, string>();
  const definitions = new Map<XmlElement, XmlElement>();
  const claimed = new Set<string | XmlElement>();
  for (const [a, b] of candidates) {
    if (!a || twins.has(b.listId) || claimed.has(a.listId) || !countAlike(a, b)) continue;
    // Lists made from one definition count on from each other, so definitions pair one to one as well.
    const known = definitions.get(b.list.definition);
    if (known ? known !== a.list.definition : claimed.has(a.list.definition)) continue;
    twins.set(b.listId, a.listId);
    definitions.set(b.list.definition, a.list.definition);
    claimed.add(a.listId).add(a.list.definition);
  }

  const gained: XmlElement[] = [];
  const copies = new Map<string, string>();
  const ids = elementsOf(partOfKind(old.parts, "numbering")).map(
    ({ attributes }) => Number(attributes["w:numId"] ?? attributes["w:abstractNumId"]) || 0,
  );
  let lastId = ids.reduce((a, b) => Math.max(a, b), 0);
  const untied = (node: XmlElement): XmlElement =>
    adopt(rewrite(node, (one) => (TIES.test(one.name) ? [] : one)));
  const gain = (node: XmlElement): XmlElement => (gained.push(node), node);

  function copy(freshId: string): string {
    const instance = elementsOf(partOfKind(fresh.parts, "numbering"), "w:num").find(
      ({ attributes }) => attributes["w:numId"] === freshId,
    );
    const { list } = used.get(freshId) ?? itemIn(fresh, freshId) ?? {};
    if (!instance || !list) return "0";
    const definition = remember(definitions, list.definition, () =>
      gain(
        element(
          "w:abstractNum",
          { "w:abstractNumId": String(++lastId) },
          untied(list.definition).children,
        ),
      ),
    );
    const id = String(++lastId);
    const shared = element("w:abstractNumId", {
      "w:val": definition.attributes["w:abstractNumId"] ?? "",
    });
    gain(
      withChildren(element("w:num", { "w:numId": id }), [
        shared,
        ...elementsOf(instance, "w:lvlOverride").map(untied),
      ]),
    );
    return id;
  }

  return {
    gained,
    twinOf: (id) => twins.get(id),
    idFor: (id) => twins.get(id) ?? remember(copies, id, copy),
  };
}
