import { formatNumber } from "./number-formats.ts";
import type { Styles } from "./styles.ts";
import { child, descendants, elementsOf, isOn, valueOf, type XmlElement } from "./xml.ts";

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

interface List {
  /** Lists made from one definition count on from each other. */
  readonly definition: XmlElement;
  readonly levels: readonly (XmlElement | undefined)[];
  readonly formats: readonly string[];
  readonly startOverrides: readonly (number | undefined)[];
  readonly rules: readonly Rule[];
}

/** How one level counts and is labelled. */
interface Rule {
  readonly start: number;
  /** An item at a lesser depth than this starts the count again. */
  readonly restartsAfter: number;
  readonly template: string;
  readonly isLegal: boolean;
}

export interface ListItem {
  readonly listId: string;
  readonly depth: number;
  readonly list: List;
}

export type Numbering = (paragraph: XmlElement) => ListItem | undefined;

const integer = (text: string | undefined): number | undefined =>
  text !== undefined && /^\d+$/.test(text) ? Number(text) : undefined;
const atDepth = (items: readonly XmlElement[], depth: number): XmlElement | undefined =>
  items.find(({ attributes }) => integer(attributes["w:ilvl"]) === depth);

/** Says which list, if any, a paragraph belongs to (ECMA-376 §17.9). */
export function readNumbering(root: XmlElement | undefined, styles: Styles): Numbering {
  const definitions = elementsOf(root, "w:abstractNum");
  const byId = new Map(definitions.map((one) => [one.attributes["w:abstractNumId"], one]));
  const instances = new Map(
    elementsOf(root, "w:num").map((one) => [one.attributes["w:numId"], one]),
  );
  const lists = new Map<string, List | undefined>();

  function readList(instance: XmlElement | undefined): List | undefined {
    const named = instance && byId.get(valueOf(instance, "w:abstractNumId"));
    if (!named) return undefined;
    const link = valueOf(named, "w:numStyleLink");
    const linked = link
      ? definitions.find((one) => valueOf(one, "w:styleLink") === link)
      : undefined;
    const definition = linked ?? named;
    const overrides = LEVELS.map((depth) => atDepth(elementsOf(instance, "w:lvlOverride"), depth));
    const levels = overrides.map(
      (override, depth) =>
        child(override, "w:lvl") ?? atDepth(elementsOf(definition, "w:lvl"), depth),
    );
    const startOverrides = overrides.map((one) => integer(valueOf(one, "w:startOverride")));
    return {
      definition,
      levels,
      formats: levels.map(formatOf),
      startOverrides,
      rules: levels.map((level, depth) => ({
        start: startOverrides[depth] ?? integer(valueOf(level, "w:start")) ?? 0,
        restartsAfter: integer(valueOf(level, "w:lvlRestart")) ?? depth,
        template: valueOf(level, "w:lvlText") ?? "",
        isLegal: isOn(child(level, "w:isLgl")),
      })),
    };
  }

  return (paragraph) => {
    const layers = styles.layersOf(paragraph).map((layer) => child(layer, "w:numPr"));
    const inherited = (name: string): string | undefined =>
      layers.map((layer) => valueOf(layer, name)).find((value) => value !== undefined);
    const listId = inherited("w:numId");
    if (listId === undefined || listId === "0") return undefined;
    if (!lists.has(listId)) lists.set(listId, readList(instances.get(listId)));
    const list = lists.get(listId);
    if (!list) return undefined;
    const style = styles.idOf(paragraph);
    const depth =
      integer(inherited("w:ilvl")) ??
      Math.max(
        list.levels.findIndex((level) => valueOf(level, "w:pStyle") === style),
        0,
      );
    return list.levels[depth] ? { listId, depth, list } : undefined;
  };
}

/** Gives each item its label. Items must come in reading order. */
export function createCounter(): (item: ListItem) => string {
  const counters = new Map<XmlElement, (number | undefined)[]>();
  const restarted = new Set<string>();

  return ({ listId, depth, list }) => {
    const counts = counters.get(list.definition) ?? [];
    counters.set(list.definition, counts);
    const key = list.startOverrides[depth] === undefined ? undefined : `${listId}/${String(depth)}`;
    const restarts = key !== undefined && !restarted.has(key);
    if (restarts) restarted.add(key);

    list.rules.forEach(({ start, restartsAfter }, at) => {
      const previous = counts[at];
      if (at < depth) counts[at] ??= start;
      else if (at === depth) counts[at] = restarts || previous === undefined ? start : previous + 1;
      else if (depth < restartsAfter) counts[at] = undefined;
    });
    return labelOf(list, depth, counts);
  };
}

function labelOf(
  { rules, formats }: List,
  depth: number,
  counts: readonly (number | undefined)[],
): string {
  const { template = "", isLegal } = rules[depth] ?? {};
  // In a symbol font, a bullet is stored as a letter or a private character.
  if (formats[depth] === "bullet") return template.replace(/[\p{L}\p{Co}]/gu, "•");
  return template.replace(/%([1-9])/g, (_, digit: string) => {
    const at = Number(digit) - 1;
    const count = counts[at];
    const format = formats[at] ?? "decimal";
    if (count === undefined || format === "bullet") return "";
    return formatNumber(
      count,
      isLegal && format !== "decimalZero" && format !== "none" ? "decimal" : format,
    );
  });
}

/** A custom format comes first in `mc:AlternateContent`, and its standard stand-in last. */
function formatOf(level: XmlElement | undefined): string {
  return (level && descendants(level, "w:numFmt").at(-1)?.attributes["w:val"]) ?? "decimal";
}
