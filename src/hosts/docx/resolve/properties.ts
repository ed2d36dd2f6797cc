import type { Resolution } from "../../../core/document/markup.ts";
import { DELETIONS, INSERTIONS } from "../../ooxml/atoms.ts";
import {
  child,
  element,
  elementsOf,
  withChanged,
  withChildren,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { without } from "../properties.ts";

/** What a format change does not record (ECMA-376 §17.13.5), by whether it stands first or last. */
const OUTSIDE_CHANGE: Record<string, { first?: string[]; last?: string[] } | undefined> = {
  "w:rPr": { first: [...INSERTIONS, ...DELETIONS] },
  "w:sectPr": { first: ["w:headerReference", "w:footerReference"] },
  "w:pPr": { last: ["w:rPr", "w:sectPr"] },
  "w:trPr": { last: ["w:ins", "w:del"] },
  "w:tcPr": { last: ["w:cellIns", "w:cellDel", "w:cellMerge"] },
};
const BEFORE_SPAN = ["w:cnfStyle", "w:tcW"];
const BEFORE_MERGE = [...BEFORE_SPAN, "w:gridSpan", "w:hMerge"];

/** A list of properties without its chosen revisions. Rejected numbering leaves no list at all. */
export function resolveProperties(
  properties: XmlElement,
  resolution: Resolution,
  isChosen: (node: XmlElement) => boolean,
): XmlElement[] {
  const chosen = elementsOf(properties).filter(isChosen);
  const named = (name: string): XmlElement | undefined => chosen.find((one) => one.name === name);
  if (resolution === "reject" && properties.name === "w:numPr" && named("w:ins")) return [];

  let resolved = withChanged(
    properties,
    properties.children.flatMap<XmlElement | string>((node) => {
      if (typeof node === "string") return node;
      if (chosen.includes(node)) return [];
      return node.name.endsWith("Pr") ? resolveProperties(node, resolution, isChosen) : node;
    }),
  );
  const change = named(`${properties.name}Change`);
  if (change && resolution === "reject")
    resolved = restored(resolved, child(change, properties.name));

  const merge =
    named("w:cellMerge")?.attributes[resolution === "accept" ? "w:vMerge" : "w:vMergeOrig"];
  if (merge === undefined) return [resolved];
  const value = { "w:val": merge === "rest" ? "restart" : "continue" };
  return [withCellProperty(resolved, element("w:vMerge", value), BEFORE_MERGE)];
}

function restored(now: XmlElement, old: XmlElement | undefined): XmlElement {
  const { first = [], last = [] } = OUTSIDE_CHANGE[now.name] ?? {};
  const kept = (names: string[]): XmlElement[] =>
    elementsOf(now).filter(({ name }) => names.includes(name));
  const before = elementsOf(old && without(old, ...first, ...last));
  return withChildren(now, [...kept(first), ...before, ...kept(last)]);
}

function withCellProperty(
  properties: XmlElement,
  property: XmlElement,
  after: readonly string[],
): XmlElement {
  const others = elementsOf(without(properties, property.name));
  const at = others.findLastIndex(({ name }) => after.includes(name)) + 1;
  return withChildren(properties, others.toSpliced(at, 0, property));
}

/** A cell with this among its properties: a `w:gridSpan` or a `w:vMerge`. */
export function withMerge(cell: XmlElement, merge: XmlElement): XmlElement {
  const after = merge.name === "w:gridSpan" ? BEFORE_SPAN : BEFORE_MERGE;
  return withChildren(cell, [
    withCellProperty(child(cell, "w:tcPr") ?? element("w:tcPr"), merge, after),
    ...elementsOf(without(cell, "w:tcPr")),
  ]);
}
