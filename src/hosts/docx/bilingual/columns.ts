import type { Formatting } from "../../ooxml/formatting.ts";
import {
  child,
  descendants,
  element,
  elementsOf,
  replaceElements,
  rewrite,
  twips,
  withChildren,
  type Replacements,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { atomsOf, liveText } from "../../ooxml/atoms.ts";
import { isObject } from "../../ooxml/spans.ts";
import { without, withProperty } from "../properties.ts";
import { indentOf } from "./twin-paragraph.ts";

export interface Layout {
  /** Each paragraph's translation. */
  readonly twins: ReadonlyMap<XmlElement, XmlElement>;
  /** Puts each translation under its paragraph, for where there can be no columns. */
  readonly stacked: Replacements;
  /** Paragraphs in a field that runs over several, which must not be parted between cells. */
  readonly tied: ReadonlySet<XmlElement>;
  readonly formatting: Formatting;
  /** True to put the original on the right. */
  readonly isRtl: boolean;
}

/** In twips: A4 less margins of an inch. */
const USUAL_WIDTH = 9026;
const CELL_MARGIN = "115";

const isPageBreak = ({ name, attributes }: XmlElement): boolean =>
  name === "w:br" && attributes["w:type"] === "page";
const PAGE_BREAK = element("w:p", {}, [
  element("w:r", {}, [element("w:br", { "w:type": "page" })]),
]);

/** The body, with each paragraph and its translation in a row. Its own tables keep the page's width. */
export function inColumns(body: XmlElement, layout: Layout): XmlElement {
  const width = textWidthOf(child(body, "w:sectPr"));
  // The page is parted by the table now.
  return rewrite(withChildren(body, laidOut(elementsOf(body), layout, width)), (node) =>
    node.name === "w:cols" ? [] : node,
  );
}

function textWidthOf(section: XmlElement | undefined): number {
  const margins = child(section, "w:pgMar")?.attributes ?? {};
  const page = twips(child(section, "w:pgSz")?.attributes["w:w"]);
  const width = page - twips(margins["w:left"]) - twips(margins["w:right"]);
  return width > 0 ? width : USUAL_WIDTH;
}

function laidOut(nodes: readonly XmlElement[], layout: Layout, width: number): XmlElement[] {
  const done: XmlElement[] = [];
  let rows: XmlElement[] = [];
  const push = (node: XmlElement): void => {
    // Word joins two tables that touch, and ends no section with one.
    if (done.at(-1)?.name === "w:tbl" && node.name !== "w:p") done.push(element("w:p"));
    done.push(node);
  };
  const endTable = (): void => {
    if (rows.length > 0) push(tableOf(rows, width, layout.isRtl));
    rows = [];
  };
  const atFullWidth = (node: XmlElement): void => {
    endTable();
    for (const one of elementsOf(replaceElements(element("", {}, [node]), layout.stacked)))
      push(one);
  };

  for (const node of nodes) {
    const twin = layout.tied.has(node) ? undefined : layout.twins.get(node);
    const content = child(node, "w:sdtContent");
    if (twin) {
      const { before, paragraph, after } = breaksOf(node);
      before.forEach(atFullWidth);
      const pair = [replaceElements(paragraph, layout.stacked), twin];
      rows.push(rowOf(pair.map((one) => halved(one, node, layout.formatting))));
      after.forEach(atFullWidth);
    } else if (content) {
      endTable();
      const inner = withChildren(content, laidOut(elementsOf(content), layout, width));
      push(
        withChildren(
          node,
          elementsOf(node).map((one) => (one === content ? inner : one)),
        ),
      );
    } else if (rows.length > 0 && isSpacer(node) && !layout.tied.has(node))
      rows.push(rowOf([node, element("w:p")]));
    else if (rows.length > 0 && /^w:(bookmark|commentRange)/.test(node.name)) rows.push(node);
    else atFullWidth(node);
  }
  endTable();
  return done.at(-1)?.name === "w:tbl" ? [...done, element("w:p")] : done;
}

function isSpacer(node: XmlElement): boolean {
  const atoms = node.name === "w:p" ? atomsOf([node]) : [];
  return (
    atoms.length > 0 &&
    liveText(atoms).trim() === "" &&
    !atoms.some((atom) => isObject(atom) || isPageBreak(atom.node)) &&
    descendants(node, "w:sectPr").length === 0
  );
}

/** A cell can end neither a page nor a section, so those breaks get paragraphs of their own. */
function breaksOf(node: XmlElement): {
  before: XmlElement[];
  paragraph: XmlElement;
  after: XmlElement[];
} {
  const atoms = atomsOf([node]);
  const at = atoms.findIndex((atom) => isPageBreak(atom.node));
  const isBefore = at >= 0 && liveText(atoms.slice(0, at)).trim() === "";
  const section = child(child(node, "w:pPr"), "w:sectPr");
  return {
    before: isBefore ? [PAGE_BREAK] : [],
    paragraph: rewrite(node, (one) => (one === section || isPageBreak(one) ? [] : one)),
    after: [
      ...(at >= 0 && !isBefore ? [PAGE_BREAK] : []),
      ...(section ? [element("w:p", {}, [element("w:pPr", {}, [section])])] : []),
    ],
  };
}

/** With the indents and tab stops of `original`, set for half the page. */
function halved(paragraph: XmlElement, original: XmlElement, formatting: Formatting): XmlElement {
  const own = without(child(paragraph, "w:pPr") ?? element("w:pPr"), "w:framePr");
  const properties = rewrite(own, (node) =>
    node.name === "w:tab" && node.attributes["w:val"] !== "clear"
      ? element(node.name, {
          ...node.attributes,
          "w:pos": String(Math.round(twips(node.attributes["w:pos"]) / 2)),
        })
      : node,
  );
  return withChildren(paragraph, [
    withProperty(properties, indentOf(original, formatting, 1 / 2)),
    ...elementsOf(without(paragraph, "w:pPr")),
  ]);
}

const share = (name: string, percent: number): XmlElement =>
  element(name, { "w:w": String(percent * 50), "w:type": "pct" });

const rowOf = (paragraphs: readonly XmlElement[]): XmlElement =>
  element(
    "w:tr",
    {},
    paragraphs.map((one) =>
      element("w:tc", {}, [element("w:tcPr", {}, [share("w:tcW", 50)]), one]),
    ),
  );

function tableOf(rows: readonly XmlElement[], width: number, isRtl: boolean): XmlElement {
  const column = element("w:gridCol", { "w:w": String(Math.round(width / 2)) });
  const rule = { "w:val": "single", "w:sz": "4", "w:space": "0", "w:color": "BFBFBF" };
  const margin = { "w:w": CELL_MARGIN, "w:type": "dxa" };
  return element("w:tbl", {}, [
    element("w:tblPr", {}, [
      ...(isRtl ? [element("w:bidiVisual")] : []),
      share("w:tblW", 100),
      element("w:tblBorders", {}, [element("w:insideV", rule)]),
      element("w:tblLayout", { "w:type": "fixed" }),
      element("w:tblCellMar", {}, [element("w:left", margin), element("w:right", margin)]),
    ]),
    element("w:tblGrid", {}, [column, column]),
    ...rows,
  ]);
}
