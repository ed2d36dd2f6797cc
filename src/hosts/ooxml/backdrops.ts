import { WHITE, type Colour } from "../../core/document/legibility.ts";
import { parseColour, type Palette } from "./colours.ts";
import { isPacked } from "./packed-runs.ts";
import type { Parts } from "./parts.ts";
import { remember } from "./remember.ts";
import type { Styles } from "./styles.ts";
import { tableStyleOf } from "./table-styles.ts";
import { child, descendants, elementsOf, serialize, valueOf, type XmlElement } from "./xml.ts";

/** What a paragraph stands on. */
export interface Backdrop {
  /** Undefined where it cannot be told, as over a picture. */
  readonly colour?: Colour;
  /** In a drawing that is switched off. */
  readonly isHidden?: boolean;
  /** The run formats of its table's style, the strongest first. */
  readonly tableFormats: readonly XmlElement[];
}

export const UNKNOWN_BACKDROP: Backdrop = { tableFormats: [] };

/** Nothing here lays out pages, so a floating picture is taken to reach this many paragraphs, or a page break. */
const PICTURE_REACH = 25;
/** Half a page, in EMU. */
const TALL = 5_000_000;

/** Records the backdrop of every paragraph in the document. */
export function surveyBackdrops(
  parts: Parts,
  styles: Styles,
  palette: Palette,
  backdrops: Map<XmlElement, Backdrop>,
): void {
  const background = child(parts.main, "w:background");
  const page: Backdrop = {
    colour: elementsOf(background).some((one) => child(one, "v:fill"))
      ? undefined
      : (palette.ofText(background) ?? WHITE),
    tableFormats: [],
  };
  const overPicture = new Map<Backdrop, Backdrop>();
  const inTables = new Map<Backdrop, Map<string, Backdrop>>();
  let onPage: XmlElement[] = [];
  let reach = 0;

  function unsettle(paragraph: XmlElement): void {
    const known = backdrops.get(paragraph);
    if (!known || known.colour !== page.colour) return;
    const unknown = overPicture.get(known) ?? { ...known, colour: undefined };
    overPicture.set(known, unknown);
    backdrops.set(paragraph, unknown);
  }

  function readTable(table: XmlElement, around: Backdrop): void {
    const styleAt = tableStyleOf(table, styles);
    const shadingIn = (holder: XmlElement, name: string): XmlElement | undefined =>
      child(child(holder, name), "w:shd");
    // Tables that look alike share their backdrops, and so the verdicts on their runs.
    const shared = remember(inTables, around, () => new Map<string, Backdrop>());
    const properties = child(table, "w:tblPr");
    const look = [valueOf(properties, "w:tblStyle"), serialize(child(properties, "w:shd") ?? "")];
    const rows = descendants(table, "w:tr");
    rows.forEach((tr, row) => {
      const cells = descendants(tr, "w:tc");
      cells.forEach((cell, column) => {
        const layers = styleAt({ row, rows: rows.length, column, columns: cells.length });
        const own = shadingIn(cell, "w:tcPr") ?? shadingIn(tr, "w:tblPrEx");
        const types = layers.map(({ attributes }) => attributes["w:type"]).join();
        const key = `${look.join()} ${types} ${own ? serialize(own) : ""}`;
        const backdrop = remember(shared, key, () => {
          const shading = [
            own,
            ...layers.map((layer) => shadingIn(layer, "w:tcPr")),
            ...[table, ...layers].map((layer) => shadingIn(layer, "w:tblPr")),
          ].find(Boolean);
          return {
            ...around,
            colour: palette.ofShading(shading) ?? around.colour,
            tableFormats: layers.flatMap((layer) => child(layer, "w:rPr") ?? []),
          };
        });
        read(cell, backdrop);
      });
    });
  }

  function read(parent: XmlElement, around: Backdrop): void {
    for (const node of parent.children) {
      if (typeof node === "string" || isPacked(node) || node.name.endsWith("Pr")) continue;
      if (node.name === "w:p") {
        backdrops.set(node, around);
        onPage.push(node);
        if (reach-- > 0) unsettle(node);
      } else if (node.name === "w:br" && node.attributes["w:type"] === "page")
        [onPage, reach] = [onPage.slice(-1), 0];
      else if (liesUnderText(node)) {
        onPage.slice(-PICTURE_REACH).forEach(unsettle);
        [onPage, reach] = [[], PICTURE_REACH];
      }
      if (node.name === "w:tbl") readTable(node, around);
      else if (node.children.length > 0) read(node, insideShape(node, around, palette));
    }
  }

  const rootsOf = (...kinds: string[]): XmlElement[] =>
    parts.relationships.flatMap(
      ({ kind, target }) => (kinds.includes(kind) && parts.related.get(target)) || [],
    );
  // A cover's picture is often kept in a header.
  const hasCover = rootsOf("header")
    .flatMap((root) => descendants(root, "wp:anchor"))
    .some((anchor) => Number(child(anchor, "wp:extent")?.attributes.cy) > TALL);
  for (const root of [parts.main, ...rootsOf("header", "footer", "footnotes", "endnotes")]) {
    [onPage, reach] = [[], root === parts.main && hasCover ? PICTURE_REACH : 0];
    read(root, page);
  }
}

/** A watermark is only faint words, and hides nothing. */
function liesUnderText(node: XmlElement): boolean {
  if (node.name === "wp:anchor") return ["1", "true"].includes(node.attributes.behindDoc ?? "");
  const { style } = node.attributes;
  return style !== undefined && /z-index:\s*-/.test(style) && !child(node, "v:textpath");
}

/** A text box with no plain fill of its own may lie over anything. */
function insideShape(node: XmlElement, around: Backdrop, palette: Palette): Backdrop {
  if (node.name.startsWith("w:")) return around;
  const { style = "", filled = "t", fillcolor = "white" } = node.attributes;
  const isHidden =
    around.isHidden === true ||
    /visibility:\s*hidden/.test(style) ||
    ["1", "true"].includes(child(node, "wp:docPr")?.attributes.hidden ?? "");
  if (child(node, "v:textbox")) {
    const isPlain = filled.startsWith("t") && !child(node, "v:fill");
    return { colour: isPlain ? parseColour(fillcolor) : undefined, isHidden, tableFormats: [] };
  }
  if (child(node, "wps:txbx")) {
    const colour = palette.ofFill(child(child(node, "wps:spPr"), "a:solidFill"));
    return { colour, isHidden, tableFormats: [] };
  }
  return isHidden ? { ...around, isHidden } : around;
}
