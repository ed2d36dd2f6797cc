import type { Resolution } from "../../../core/document/markup.ts";
import { groupBy } from "../../../core/group-by.ts";
import { DELETIONS, INSERTIONS, isRevision, LIVE_NAMES } from "../../ooxml/atoms.ts";
import { isMarginReference } from "../../ooxml/margins.ts";
import { isPacked, unpack } from "../../ooxml/packed-runs.ts";
import { OWNERS, RANGE_START, isUnrevised, recordsRevision } from "../../ooxml/revision-sites.ts";
import { sectionOf } from "../../ooxml/story.ts";
import { idOf } from "../../ooxml/threads.ts";
import {
  attribute,
  child,
  descendants,
  element,
  elementsOf,
  rewrite,
  withChanged,
  withChildren,
  withEachChild,
  type XmlElement,
  type XmlNode,
} from "../../ooxml/xml.ts";
import { withProperty } from "../properties.ts";
import { joinParagraphs, withLastParagraph } from "./join-paragraphs.ts";
import { resolveProperties } from "./properties.ts";
import { noteRemoved, restarted, takeOrphans, withoutCells, type Grid } from "./tables.ts";

/** Whether the revision that `node` records, in that paragraph, cell, row or table, is to be resolved. */
export type Choice = (node: XmlElement, owner: XmlElement) => boolean;

/** What marks a place outlives the text around it, so that no comment or bookmark loses one end. */
const ANCHOR = /^w:(bookmark|commentRange|perm)(Start|End)$|Range(Start|End)$/;
const PROPERTIES = /^w:(\w+Pr|tblPrEx|tblGrid)$/;
/** Quicker than a walk, and most of a file has none. */
const MAY_HAVE_REVISION = /[<:](?:ins\b|del|move|cell[IDM]|customXml\w+Range)|\wChange\b/;

/**
 * Accepts or rejects the chosen revisions of one part, as Word would.
 * @param hasNone Tells a part, table or paragraph that need not be looked into.
 */
export function resolvePart(
  root: XmlElement,
  resolution: Resolution,
  isChosen: Choice,
  hasNone = isSettled,
): XmlElement {
  const removals =
    resolution === "accept"
      ? [...DELETIONS, "w:cellDel", "w:customXmlDelRangeStart", "w:customXmlMoveFromRangeStart"]
      : [...INSERTIONS, "w:cellIns", "w:customXmlInsRangeStart", "w:customXmlMoveToRangeStart"];
  /** The resolved ranges that have not ended yet, and whether each takes away the tags in it. */
  const openRanges = new Map<string, boolean>();
  const withoutMark = new Set<XmlElement>();
  const grids: Grid[] = [];
  /** The ends of bookmarks that stood in what is removed. */
  const stranded = new Set<XmlElement>();
  /** The headers and footers of removed sections, which the next may have been inheriting. */
  const handedOn = new Map<string, XmlElement>();
  /** The ids of those that the last section to stay has. */
  const inForce = new Map<string, string | undefined>();

  const isRemoved = (properties: XmlElement | undefined, owner: XmlElement): boolean =>
    elementsOf(properties).some((node) => removals.includes(node.name) && isChosen(node, owner));

  function resolveInside(parent: XmlElement, owner: XmlElement, isStruck: boolean): XmlElement {
    const resolved = withEachChild(parent, (node) =>
      isUnrevised(node) ? node : resolve(node, owner, isStruck),
    );
    return withoutMark.size > 0 && elementsOf(resolved).some((one) => withoutMark.has(one))
      ? withChanged(parent, joinParagraphs(resolved.children, withoutMark))
      : resolved;
  }

  function anchorsLeftBy(removed: XmlElement): XmlElement[] {
    const anchors = anchorsIn(removed);
    for (const anchor of anchors) if (anchor.name.startsWith("w:bookmark")) stranded.add(anchor);
    return anchors;
  }

  function resolveRow(row: XmlElement): XmlElement[] {
    const grid = grids.at(-1) ?? { columns: 0, orphaned: new Set() };
    if (isRemoved(child(row, "w:trPr"), row)) {
      noteRemoved(row, grid);
      return anchorsLeftBy(row).filter(isRangeMark);
    }
    const [orphans, removed] = [takeOrphans(row, grid), new Set<XmlNode>()];
    const children = row.children.flatMap((node): XmlNode | XmlNode[] => {
      if (typeof node === "string" || isUnrevised(node)) return node;
      if (node.name !== "w:tc" || !isRemoved(child(node, "w:tcPr"), node))
        return resolve(node, row, false).map((one) =>
          typeof one !== "string" && orphans.has(node) ? restarted(one) : one,
        );
      removed.add(node);
      return [node, ...anchorsLeftBy(node).filter(isRangeMark)];
    });
    const resolved = withoutCells(withChanged(row, children), removed, grid);
    return resolved !== row && descendants(resolved, "w:tc").length === 0 ? [] : [resolved];
  }

  function inheriting(section: XmlElement): XmlElement {
    const needless = new Set<XmlNode>();
    for (const own of elementsOf(section).filter(isMarginReference))
      // It named what it would inherit only because the removed section stood between.
      if (handedOn.delete(slotOf(own)) && inForce.get(slotOf(own)) === attribute(own, "id"))
        needless.add(own);
    const children = [
      ...handedOn.values(),
      ...section.children.filter((one) => !needless.has(one)),
    ];
    const resolved = withChanged(section, children);
    handedOn.clear();
    for (const own of elementsOf(resolved).filter(isMarginReference))
      inForce.set(slotOf(own), attribute(own, "id"));
    return resolved;
  }

  function resolveSection(paragraph: XmlElement): XmlElement {
    const [properties, section] = [child(paragraph, "w:pPr"), sectionOf(paragraph)];
    if (!properties || !section) return paragraph;
    if (withoutMark.has(paragraph)) {
      for (const reference of elementsOf(section).filter(isMarginReference))
        handedOn.set(slotOf(reference), reference);
      return paragraph;
    }
    const resolved = inheriting(section);
    if (resolved === section) return paragraph;
    const own = withProperty(properties, resolved);
    return withChildren(
      paragraph,
      paragraph.children.map((one) => (one === properties ? own : one)),
    );
  }

  function resolveRange(node: XmlElement, owner: XmlElement): XmlElement[] {
    const key = node.name.replace(/Start$|End$/, node.attributes["w:id"] ?? "");
    if (!RANGE_START.test(node.name)) return openRanges.delete(key) ? [] : [node];
    if (!isChosen(node, owner)) return [node];
    openRanges.set(key, removals.includes(node.name));
    return [];
  }

  function resolve(node: XmlElement, outer: XmlElement, isStruck: boolean): readonly XmlNode[] {
    const { name } = node;
    const owner = OWNERS.has(name) ? node : outer;
    if (isPacked(node)) return unpack(node).flatMap((run) => resolve(run, owner, isStruck));
    if ((name === "w:p" || name === "w:tbl") && hasNone(node)) return [resolveSection(node)];
    if (PROPERTIES.test(name)) {
      const resolved = resolveProperties(
        node,
        resolution,
        (one) => recordsRevision(one) && isChosen(one, owner),
      );
      if (name === "w:tblGrid")
        grids.splice(-1, 1, {
          columns: elementsOf(resolved[0], "w:gridCol").length,
          orphaned: new Set(),
        });
      return name === "w:sectPr" ? resolved.map(inheriting) : resolved;
    }
    if (/^w:(move|customXml)\w+Range(Start|End)$/.test(name)) return resolveRange(node, owner);
    if (name === "w:tr") return resolveRow(node);
    const liveName = isStruck ? undefined : LIVE_NAMES.get(name);
    if (liveName && resolution === "reject")
      return [element(liveName, node.attributes, node.children)];

    if (isRevision(node) && isChosen(node, owner)) {
      const resolved = resolveInside(node, owner, isStruck);
      return removals.includes(name) ? anchorsLeftBy(resolved) : resolved.children;
    }
    const losesTags = /^w:(sdt|customXml)$/.test(name) && [...openRanges.values()].includes(true);
    if (name === "w:tbl") grids.push({ columns: 0, orphaned: new Set() });
    const resolved = resolveInside(node, owner, isStruck || name === "w:del");
    if (name === "w:tbl") grids.pop();
    if (losesTags)
      return elementsOf(child(resolved, "w:sdtContent") ?? resolved).filter(
        (one) => !PROPERTIES.test(one.name),
      );
    if (name === "w:p" && isRemoved(child(child(node, "w:pPr"), "w:rPr"), node))
      withoutMark.add(resolved);
    if (name === "w:p") return [resolveSection(resolved)];
    if (resolved === node) return [node];
    return isEmptied(resolved, node)
      ? anchorsIn(resolved).filter(isRangeMark)
      : [withLastParagraph(resolved)];
  }

  if (hasNone(root)) return root;
  const resolved = resolveInside(root, root, false);
  return withLastParagraph(withoutBookmarks(resolved, stranded), root);
}

export const isSettled = ({ source }: XmlElement): boolean =>
  source !== undefined && !MAY_HAVE_REVISION.test(source);

const slotOf = ({ name, attributes }: XmlElement): string =>
  name + (attributes["w:type"] ?? "default");

/** A bookmark goes with the text only if both its ends do. */
function withoutBookmarks(root: XmlElement, ends: ReadonlySet<XmlElement>): XmlElement {
  const whole = new Set(
    [...groupBy(ends, idOf).values()].filter(({ length }) => length > 1).flat(),
  );
  return whole.size > 0 ? rewrite(root, (node) => (whole.has(node) ? [] : node)) : root;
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
