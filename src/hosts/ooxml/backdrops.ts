import { WHITE, type Colour } from "../../core/document/legibility.ts";
import { parseColour, type Palette } from "./colours.ts";
import { marginsInUse } from "./margins.ts";
import { isSeparator, noteKey, notesByKey } from "./notes.ts";
import { isPacked } from "./packed-runs.ts";
import { partsOfKinds, type Parts } from "./parts.ts";
import { remember } from "./remember.ts";
import type { Styles } from "./styles.ts";
import { isHiddenRow, isHiddenShape } from "./switched-off.ts";
import { tableStyleOf } from "./table-styles.ts";
import {
  child,
  descendants,
  elementsOf,
  isOn,
  isTrue,
  serialize,
  valueOf,
  type XmlElement,
} from "./xml.ts";

/** What a paragraph stands on. */
export interface Backdrop {
  /** Undefined where it cannot be told, as over a picture. */
  readonly colour?: Colour;
  /** In a row, shape or header that is switched off, or a note or text box whose anchor is hidden. */
  readonly isConcealed?: boolean;
  /** The run formats of its table's style, the strongest first. */
  readonly tableFormats: readonly XmlElement[];
  readonly tableParagraphFormats?: readonly XmlElement[];
}

export const UNKNOWN_BACKDROP: Backdrop = { tableFormats: [] };

/** Comments are shown beside the page, whatever its colour. */
const PAPER: Backdrop = { colour: WHITE, tableFormats: [] };

/** Nothing here lays out pages, so a floating picture is taken to reach this many paragraphs, or a page break. */
const PICTURE_REACH = 25;
/** Half a page, in EMU. */
const TALL = 5_000_000;

/** Later states of a document are given the same backdrops, and so keep the verdicts on their runs. */
export interface Backdrops {
  readonly byParagraph: Map<XmlElement, Backdrop>;
  /** By what each lies on, and then by how it differs from that. */
  readonly made: Map<Backdrop, Map<string, Backdrop>>;
}

/** Records the backdrop of every paragraph in the document. */
export function surveyBackdrops(
  parts: Parts,
  styles: Styles,
  palette: Palette,
  { byParagraph: backdrops, made }: Backdrops,
): void {
  const madeOn = (around: Backdrop): Map<string, Backdrop> =>
    remember(made, around, () => new Map<string, Backdrop>());
  const background = child(parts.main, "w:background");
  const colour = elementsOf(background).some((one) => child(one, "v:fill"))
    ? undefined
    : (palette.ofText(background) ?? WHITE);
  const page = remember(madeOn(UNKNOWN_BACKDROP), String(colour), () => ({
    colour,
    tableFormats: [],
  }));
  const conceal = (around: Backdrop): Backdrop =>
    remember(madeOn(around), "concealed", () => ({ ...around, isConcealed: true }));
  const sections: XmlElement[] = [];
  const shownNotes = new Set<string>();
  let onPage: XmlElement[] = [];
  let reach = 0;

  function unsettle(paragraph: XmlElement): void {
    const known = backdrops.get(paragraph);
    if (!known || known.colour !== page.colour) return;
    backdrops.set(
      paragraph,
      remember(madeOn(known), "over a picture", () => ({ ...known, colour: undefined })),
    );
  }

  function readTable(table: XmlElement, around: Backdrop): void {
    const styleAt = tableStyleOf(table, styles);
    const shadingIn = (holder: XmlElement, name: string): XmlElement | undefined =>
      child(child(holder, name), "w:shd");
    // Tables that look alike share their backdrops, and so the verdicts on their runs.
    const shared = madeOn(around);
    const properties = child(table, "w:tblPr");
    const look = `${valueOf(properties, "w:tblStyle") ?? ""},${serialize(child(properties, "w:shd") ?? "")}`;
    const rows = descendants(table, "w:tr");
    rows.forEach((tr, row) => {
      const cells = descendants(tr, "w:tc");
      const isHidden = isHiddenRow(tr);
      const rowShading = shadingIn(tr, "w:tblPrEx");
      cells.forEach((cell, column) => {
        const layers = styleAt({ row, rows: rows.length, column, columns: cells.length });
        const own = shadingIn(cell, "w:tcPr") ?? rowShading;
        const types = layers.map(({ attributes }) => attributes["w:type"]).join();
        const key = `${look} ${types} ${own ? serialize(own) : ""}`;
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
            tableParagraphFormats: layers.flatMap((layer) => child(layer, "w:pPr") ?? []),
          };
        });
        read(cell, isHidden ? conceal(backdrop) : backdrop);
      });
    });
  }

  function read(parent: XmlElement, around: Backdrop, paragraph?: XmlElement): void {
    for (const node of parent.children) {
      if (typeof node === "string" || isPacked(node) || node.name === "w:t") continue;
      const { name, attributes } = node;
      if (name === "w:p") {
        backdrops.set(node, around);
        onPage.push(node);
        if (reach-- > 0) unsettle(node);
        read(node, around, node);
      } else if (name === "w:pPr" || name === "w:sectPr") {
        const section = name === "w:sectPr" ? node : child(node, "w:sectPr");
        if (section) sections.push(section);
      } else if (name.endsWith("Pr")) continue;
      else if (name === "w:tbl") readTable(node, around);
      else if (name === "w:br") {
        if (attributes["w:type"] === "page") [onPage, reach] = [onPage.slice(-1), 0];
      } else if (name.endsWith("noteReference")) {
        if (!around.isConcealed && !isHiddenRun(parent, paragraph, around))
          shownNotes.add(noteKey(node));
      } else if (node.children.length > 0 || !name.startsWith("w:")) {
        if (liesUnderText(node)) {
          onPage.slice(-PICTURE_REACH).forEach(unsettle);
          [onPage, reach] = [[], PICTURE_REACH];
        }
        const isOff = isHiddenShape(node) || isHiddenRun(parent, paragraph, around);
        read(node, insideShape(node, isOff ? conceal(around) : around, palette), paragraph);
      }
    }
  }

  const isHiddenRun = (
    node: XmlElement,
    paragraph: XmlElement | undefined,
    { tableFormats }: Backdrop,
  ): boolean =>
    node.name === "w:r" &&
    paragraph !== undefined &&
    isOn(styles.ofRun(child(node, "w:rPr"), paragraph, "w:vanish", tableFormats));

  function readStory(root: XmlElement, around: Backdrop, pictureReach = 0): void {
    [onPage, reach] = [[], pictureReach];
    read(root, around);
  }

  // A cover's picture is often kept in a header.
  const hasCover = partsOfKinds(parts, "header")
    .flatMap((root) => descendants(root, "wp:anchor"))
    .some((anchor) => Number(child(anchor, "wp:extent")?.attributes.cy) > TALL);
  readStory(parts.main, page, hasCover ? PICTURE_REACH : 0);
  const inUse = marginsInUse(parts, sections);
  for (const root of partsOfKinds(parts, "header", "footer"))
    readStory(root, inUse.has(root) ? page : conceal(page));
  for (const [key, note] of notesByKey(parts))
    readStory(note, isSeparator(note) || shownNotes.has(key) ? page : conceal(page));
  for (const root of partsOfKinds(parts, "comments")) readStory(root, PAPER);
}

/** A watermark is only faint words, and hides nothing. */
function liesUnderText(node: XmlElement): boolean {
  if (node.name === "wp:anchor") return isTrue(node.attributes.behindDoc);
  const { style } = node.attributes;
  return style !== undefined && /z-index:\s*-/.test(style) && !child(node, "v:textpath");
}

/** A text box with no plain fill of its own may lie over anything. */
function insideShape(node: XmlElement, around: Backdrop, palette: Palette): Backdrop {
  if (node.name.startsWith("w:")) return around;
  const { filled = "t", fillcolor = "white" } = node.attributes;
  const { isConcealed } = around;
  if (child(node, "v:textbox")) {
    const isPlain = filled.startsWith("t") && !child(node, "v:fill");
    return { colour: isPlain ? parseColour(fillcolor) : undefined, isConcealed, tableFormats: [] };
  }
  if (child(node, "wps:txbx")) {
    const colour = palette.ofFill(child(child(node, "wps:spPr"), "a:solidFill"));
    return { colour, isConcealed, tableFormats: [] };
  }
  return around;
}
