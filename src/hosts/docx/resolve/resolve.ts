import type { Resolution } from "../../../core/document/markup.ts";
import { DELETIONS, INSERTIONS, isRevision } from "../../ooxml/atoms.ts";
import { isPacked, unpack } from "../../ooxml/packed-runs.ts";
import { OWNERS, RANGE_START, recordsRevision, sitesIn } from "../../ooxml/revision-sites.ts";
import {
  child,
  descendants,
  element,
  elementsOf,
  withChanged,
  withChildren,
  type XmlElement,
  type XmlNode,
} from "../../ooxml/xml.ts";
import { joinParagraphs, withLastParagraph } from "./join-paragraphs.ts";
import { resolveProperties, widened } from "./properties.ts";

/** Whether the revision that `node` records, in that paragraph, cell, row or table, is to be resolved. */
export type Choice = (node: XmlElement, owner: XmlElement) => boolean;

/** What marks a place outlives the text around it, so that no comment or bookmark loses an end. */
const ANCHOR = /^w:(bookmark|commentRange|perm)(Start|End)$|Range(Start|End)$/;
const PROPERTIES = /^w:(\w+Pr|tblPrEx|tblGrid)$/;
export const LIVE_NAMES = new Map([
  ["w:delText", "w:t"],
  ["w:delInstrText", "w:instrText"],
]);

/** Accepts or rejects the chosen revisions of one part, as Word would. */
export function resolvePart(
  root: XmlElement,
  resolution: Resolution,
  isChosen: Choice,
): XmlElement {
  const removals =
    resolution === "accept"
      ? [...DELETIONS, "w:cellDel", "w:customXmlDelRangeStart", "w:customXmlMoveFromRangeStart"]
      : [...INSERTIONS, "w:cellIns", "w:customXmlInsRangeStart", "w:customXmlMoveToRangeStart"];
  /** The resolved ranges that have not ended yet, and whether each takes away the tags in it. */
  const openRanges = new Map<string, boolean>();
  const withoutMark = new Set<XmlElement>();

  const isRemoved = (properties: XmlElement | undefined, owner: XmlElement): boolean =>
    elementsOf(properties).some((node) => removals.includes(node.name) && isChosen(node, owner));

  function childrenOf(parent: XmlElement, owner: XmlElement, isStruck: boolean): XmlNode[] {
    const children = parent.children.flatMap((node) =>
      typeof node === "string" ? node : resolve(node, owner, isStruck),
    );
    return children.some((node) => typeof node !== "string" && withoutMark.has(node))
      ? joinParagraphs(children, withoutMark)
      : children;
  }

  function resolveRow(row: XmlElement): XmlElement[] {
    if (isRemoved(child(row, "w:trPr"), row)) return anchorsIn(row).filter(isRangeMark);
    const children: XmlNode[] = [];
    for (const node of row.children) {
      if (typeof node === "string") children.push(node);
      else if (node.name !== "w:tc" || !isRemoved(child(node, "w:tcPr"), node))
        children.push(...resolve(node, row, false));
      else {
        const at = children.findLastIndex((one) => typeof one !== "string" && one.name === "w:tc");
        const previous = children[at];
        if (typeof previous === "object") children[at] = widened(previous, node);
      }
    }
    const resolved = withChanged(row, children);
    return resolved !== row && descendants(resolved, "w:tc").length === 0 ? [] : [resolved];
  }

  function resolveRange(node: XmlElement, owner: XmlElement): XmlElement[] {
    const key = node.name.replace(/Start$|End$/, node.attributes["w:id"] ?? "");
    if (!RANGE_START.test(node.name)) return openRanges.delete(key) ? [] : [node];
    if (!isChosen(node, owner)) return [node];
    openRanges.set(key, removals.includes(node.name));
    return [];
  }

  function resolve(node: XmlElement, outer: XmlElement, isStruck: boolean): XmlNode[] {
    const { name } = node;
    const owner = OWNERS.has(name) ? node : outer;
    if (isPacked(node))
      return sitesIn(node).length === 0
        ? [node]
        : unpack(node).flatMap((run) => resolve(run, owner, isStruck));
    if (PROPERTIES.test(name))
      return resolveProperties(
        node,
        resolution,
        (one) => recordsRevision(one) && isChosen(one, owner),
      );
    if (/^w:(move|customXml)\w+Range(Start|End)$/.test(name)) return resolveRange(node, owner);
    if (name === "w:tr") return resolveRow(node);
    const liveName = isStruck ? undefined : LIVE_NAMES.get(name);
    if (liveName && resolution === "reject")
      return [element(liveName, node.attributes, node.children)];

    if (isRevision(node) && isChosen(node, owner)) {
      const inner = childrenOf(node, owner, isStruck);
      return removals.includes(name) ? anchorsIn(withChildren(node, inner)) : inner;
    }
    const losesTags = /^w:(sdt|customXml)$/.test(name) && [...openRanges.values()].includes(true);
    const resolved = withChanged(node, childrenOf(node, owner, isStruck || name === "w:del"));
    if (losesTags)
      return elementsOf(child(resolved, "w:sdtContent") ?? resolved).filter(
        (one) => !PROPERTIES.test(one.name),
      );
    if (resolved === node) return [node];
    if (name === "w:p" && isRemoved(child(child(node, "w:pPr"), "w:rPr"), node))
      withoutMark.add(resolved);
    return isEmptied(resolved, node)
      ? anchorsIn(resolved).filter(isRangeMark)
      : [withLastParagraph(resolved)];
  }

  return withLastParagraph(withChanged(root, childrenOf(root, root, false)), root);
}

const isRangeMark = ({ name }: XmlElement): boolean => ANCHOR.test(name);

function anchorsIn(parent: XmlElement): XmlElement[] {
  return elementsOf(parent).flatMap((node) => {
    if (node.name !== "w:r") return isRangeMark(node) ? node : anchorsIn(node);
    const references = elementsOf(node, "w:commentReference");
    return references.length > 0 ? withChildren(node, references) : [];
  });
}

/** A table with no rows, a control with no paragraphs, or a link or revision with no text. */
function isEmptied(now: XmlElement, was: XmlElement): boolean {
  const lost = (name: string): boolean =>
    descendants(now, name).length === 0 && descendants(was, name).length > 0;
  if (now.name === "w:tbl") return lost("w:tr");
  if (now.name === "w:sdt") return lost("w:p");
  const isWrapper = isRevision(now) || /^w:(hyperlink|fldSimple|smartTag)$/.test(now.name);
  return isWrapper && elementsOf(now).every(isRangeMark);
}
