import { DELETIONS, INSERTIONS } from "./atoms.ts";
import { isPacked } from "./packed-runs.ts";
import { remember } from "./remember.ts";
import { child, elementsOf, type XmlElement } from "./xml.ts";

/** An element that records a revision. */
export interface Site {
  readonly node: XmlElement;
  readonly parent: XmlElement;
  /** The paragraph, cell, row or table around it. Equal formats are shared, so `node` alone is not a place. */
  readonly owner: XmlElement;
}

export const OWNERS = new Set(["w:p", "w:tc", "w:tr", "w:tbl"]);
export const FORMAT_CHANGE = /^w:(\w+Pr|tblPrEx|tblGrid|numbering)Change$/;
export const RANGE_START = /^w:(move|customXml)\w+RangeStart$/;
const MARKS = new Set([...INSERTIONS, ...DELETIONS, "w:cellIns", "w:cellDel", "w:cellMerge"]);

export function recordsRevision({ name }: XmlElement): boolean {
  return (
    MARKS.has(name) ||
    (name.endsWith("Change") && FORMAT_CHANGE.test(name)) ||
    (name.endsWith("Start") && RANGE_START.test(name))
  );
}

const FORMATS = new Set(["w:rPr", "w:pPr", "w:tcPr", "w:trPr"]);
const searched = new WeakMap<XmlElement, boolean>();
const holdsRevision = (node: XmlElement): boolean =>
  recordsRevision(node) || elementsOf(node).some(holdsRevision);

/** True for a format, or packed runs, with no revision. Equal formats are shared, and searched once. */
export function isUnrevised(node: XmlElement): boolean {
  return isPacked(node)
    ? node.formats.every((format) => !format || isUnrevised(format))
    : FORMATS.has(node.name) && !remember(searched, node, holdsRevision);
}

function search(root: XmlElement, owner: XmlElement, sites: Site[], boxes: XmlElement[]): Site[] {
  for (const node of isPacked(root) ? root.formats : root.children) {
    if (typeof node !== "object" || isUnrevised(node)) continue;
    if (recordsRevision(node)) sites.push({ node, parent: root, owner });
    if (node.name === "w:txbxContent") boxes.push(node);
    // A format change holds the old format, with copies of whatever marks that had.
    else if (!node.name.endsWith("Change"))
      search(node, OWNERS.has(node.name) ? node : owner, sites, boxes);
  }
  return sites;
}

/** The revisions below `root` in document order, less those in text boxes. */
export const sitesIn = (root: XmlElement, owner = root): Site[] => search(root, owner, [], []);

export function allSitesIn(root: XmlElement): Site[] {
  const boxes: XmlElement[] = [];
  return search(root, root, [], boxes).concat(boxes.flatMap(allSitesIn));
}

/** True for a change of a table's properties that is there only to sign the new grid of its new columns. */
export function signsColumns({ node, parent, owner }: Site): boolean {
  if (node.name !== "w:tblPrChange") return false;
  const grid = child(owner, "w:tblGrid");
  const oldGrid = child(child(grid, "w:tblGridChange"), "w:tblGrid");
  const shape = (properties: XmlElement | undefined): string =>
    JSON.stringify(
      elementsOf(properties).flatMap((one) =>
        one === node ? [] : [one.name, one.attributes, shape(one)],
      ),
    );
  return (
    oldGrid !== undefined &&
    elementsOf(oldGrid, "w:gridCol").length !== elementsOf(grid, "w:gridCol").length &&
    shape(parent) === shape(child(node, "w:tblPr"))
  );
}

const STRUCTURE: Readonly<Record<string, readonly string[]>> = {
  "w:pPrChange": ["w:numPr"],
  "w:tcPrChange": ["w:vMerge", "w:hMerge", "w:gridSpan"],
};

/** True for a change of format that moves a paragraph in a list, or merges or splits cells. */
export function isStructural({ node, parent }: Site): boolean {
  const shape = (one: XmlElement | undefined): string =>
    one ? `${one.attributes["w:val"] ?? "on"}(${elementsOf(one).map(shape).join()})` : "";
  const old = child(node, parent.name);
  return (STRUCTURE[node.name] ?? []).some(
    (name) => shape(child(old, name)) !== shape(child(parent, name)),
  );
}
