import { groupBy } from "../../../core/group-by.ts";
import { fixedHeightOf } from "../../ooxml/cell-looks.ts";
import { continues } from "../../ooxml/cells.ts";
import type { Formatting } from "../../ooxml/formatting.ts";
import { boxOf, EMU_A_POINT, pointsIn } from "../../ooxml/frames.ts";
import { indentsOf, layersAround } from "../../ooxml/paragraph-measures.ts";
import { remember } from "../../ooxml/remember.ts";
import {
  child,
  descendants,
  elementsOf,
  isOn,
  serialize,
  twips,
  valueOf,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { HAS_WORDS, wordsIn, type Leave } from "./ledger.ts";
import { isFlat, isPlain } from "./plain.ts";
import { isOffPage, type PageSize } from "./shapes.ts";
import { cellWidthsOf, typeset } from "./typeset.ts";

/** Paragraphs and tables in a space that does not grow. In points. */
interface Room extends PageSize {
  readonly nodes: readonly XmlElement[];
}

/** How a group of shapes stretches its members: points for each of their units, across and down. */
type Scale = readonly [number, number];

/** In points: a text box's usual insets at the left, top, right and bottom. */
const INSETS = [7.2, 3.6, 7.2, 3.6];
const UNSCALED: Scale = [1 / EMU_A_POINT, 1 / EMU_A_POINT];

/** Lists the words that seem to run past the edge of a text box, frame or row of fixed size, or of the page. */
export function listOverflow(
  root: XmlElement,
  formatting: Formatting,
  page: PageSize,
  leave: Leave,
): void {
  function check({ nodes, width, height }: Room): void {
    const lines = typeset(nodes, width, formatting);
    let top = 0;
    // A line can be read while half of it shows.
    const first = lines.findIndex(({ gap, height: own }) => (top += gap + own) - own / 2 > height);
    const wordsFrom = (at: number): string =>
      lines
        .slice(at)
        .map(({ text }) => text)
        .join("")
        .replace(/\s+/g, " ")
        .trim();
    // The cut may come a line sooner than it seems to.
    if (first >= 0 && HAS_WORDS.test(wordsFrom(first)))
      leave("unseen", wordsFrom(Math.max(first - 1, 0)), nodes[0]);
  }

  const offPage = new Map<XmlElement | undefined, boolean>();
  const startsOffPage = (paragraph: XmlElement): boolean =>
    remember(offPage, child(paragraph, "w:pPr"), () => {
      const [near, firstLine] = indentsOf(layersAround(paragraph, formatting).all);
      return [near, near + firstLine].some((x) => isOffPage({ x, y: 0, width: 0 }, page));
    });

  function visit(node: XmlElement, scale: Scale, outer: PageSize): void {
    if (node.name === "w:p" && startsOffPage(node) && HAS_WORDS.test(wordsIn(node)))
      leave("unseen", wordsIn(node), node);
    if (isFlat(node)) return;
    // Word shows the first of the versions kept for different readers.
    const inner = elementsOf(node).slice(0, node.name === "mc:AlternateContent" ? 1 : undefined);
    const size = sizeOf(node, scale) ?? outer;
    const rooms = node.name === "w:tbl" ? cellsOf(node, page) : textBoxOf(node, size, page);
    for (const room of [...rooms, ...framesAmong(inner, formatting, page)]) check(room);
    const scaleInside = scaleIn(node, size) ?? scale;
    for (const one of inner) if (!isPlain(one)) visit(one, scaleInside, size);
  }
  visit(root, UNSCALED, page);
}

const transformOf = (node: XmlElement, name: string): number[] => {
  const properties = child(node, "wps:spPr") ?? child(node, "wpg:grpSpPr");
  const { cx, cy } = child(child(properties, "a:xfrm"), name)?.attributes ?? {};
  return [Number(cx), Number(cy)];
};

function sizeOf(node: XmlElement, [across, down]: Scale): PageSize | undefined {
  if (!/^(wp|wps|wpg|v):/.test(node.name)) return undefined;
  const own = boxOf(node);
  if (own.width >= 0 && own.height >= 0) return own;
  const [width = NaN, height = NaN] = node.name.startsWith("v:")
    ? ["width", "height"].map((side) =>
        Number(new RegExp(`(?:^|;)\\s*${side}:([\\d.]+)`).exec(node.attributes.style ?? "")?.[1]),
      )
    : transformOf(node, "a:ext");
  return width >= 0 && height >= 0 ? { width: width * across, height: height * down } : undefined;
}

function scaleIn(node: XmlElement, { width, height }: PageSize): Scale | undefined {
  if (node.name === "w:txbxContent") return UNSCALED;
  const [across, down] =
    node.name === "v:group"
      ? (node.attributes.coordsize ?? "1000,1000").split(",").map(Number)
      : transformOf(node, "a:chExt");
  return across && down ? [width / across, height / down] : undefined;
}

function textBoxOf(shape: XmlElement, size: PageSize, page: PageSize): Room[] {
  const box = child(shape, "wps:txbx") ?? child(shape, "v:textbox");
  if (!box) return [];
  const body = child(shape, "wps:bodyPr");
  const { style = "", inset = "" } = box.attributes;
  const { vert = "horz", wrap, ...given } = body?.attributes ?? {};
  const [left = 0, top = 0, right = 0] = ["lIns", "tIns", "rIns"].map((side, at) => {
    const length = body ? Number(given[side]) / EMU_A_POINT : pointsIn(inset.split(",")[at]);
    return isNaN(length) ? INSETS[at] : length;
  });
  const isTurned = vert !== "horz" || /layout-flow:\s*vertical/.test(style);
  const [along, across] = isTurned ? [size.height, size.width] : [size.width, size.height];
  const grows =
    child(body, "a:spAutoFit") !== undefined || /mso-fit-shape-to-text:\s*t/.test(style);
  return [
    {
      nodes: elementsOf(child(box, "w:txbxContent")),
      width: wrap === "none" ? page.width : along - left - right,
      height: grows ? page.height : across - top,
    },
  ];
}

/** The cells of rows that have an exact height, or that may not break across pages. */
function cellsOf(table: XmlElement, page: PageSize): Room[] {
  const rooms: Room[] = [];
  // Rows are read upward, so that a merged cell learns how much room lies below it.
  let below = new Map<number, number>();
  for (const row of descendants(table, "w:tr").toReversed()) {
    const properties = child(row, "w:trPr");
    const own =
      fixedHeightOf(row) ?? (isOn(child(properties, "w:cantSplit")) ? page.height : Infinity);
    const widths = own < Infinity ? cellWidthsOf(table, row, page.width) : [];
    const covered: typeof below = new Map();
    let column = Number(valueOf(properties, "w:gridBefore") ?? 0);
    descendants(row, "w:tc").forEach((cell, at) => {
      const [width = page.width, height] = [widths[at], own + (below.get(column) ?? 0)];
      const isTurned = /^(tb|bt)/.test(valueOf(child(cell, "w:tcPr"), "w:textDirection") ?? "");
      const size = isTurned ? { width: height, height: width } : { width, height };
      if (continues(cell, "w:vMerge")) covered.set(column, height);
      else if (height < Infinity) rooms.push({ nodes: elementsOf(cell), ...size });
      column += Number(valueOf(child(cell, "w:tcPr"), "w:gridSpan") ?? 1);
    });
    below = covered;
  }
  return rooms.reverse();
}

/** Neighbouring paragraphs with the same frame properties share one frame (ECMA-376 §17.3.1.11). */
function framesAmong(nodes: readonly XmlElement[], { styles }: Formatting, page: PageSize): Room[] {
  let [last, count] = ["", 0];
  const framed = nodes.flatMap((node) => {
    if (node.name !== "w:p" && node.name !== "w:tbl") return [];
    const frame = node.name === "w:p" ? styles.ofParagraph(node, "w:framePr") : undefined;
    const key = frame ? serialize(frame) : "";
    if (key !== last) [last, count] = [key, count + 1];
    return frame ? { node, frame, count } : [];
  });
  return [...groupBy(framed, (one) => one.count).values()].map((all) => {
    const given = all[0]?.frame.attributes ?? {};
    const length = (name: string): number => twips(given[`w:${name}`]) / 20;
    const width = length("w") || page.width;
    const height = given["w:hRule"] === "exact" && length("h") > 0 ? length("h") : page.height;
    const isOff = isOffPage({ x: length("x"), y: length("y"), width }, page);
    return { nodes: all.map(({ node }) => node), width, height: isOff ? -1 : height };
  });
}
