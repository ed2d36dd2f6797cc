import { BLACK, blendsIn, WHITE } from "../../core/document/legibility.ts";
import { measuresOf, type Measures } from "../../core/document/measures.ts";
import type { Palette } from "./colours.ts";
import { remember } from "./remember.ts";
import { child, isDrawn, type XmlElement } from "./xml.ts";

export interface GridCell {
  readonly cell: XmlElement;
  readonly row: XmlElement;
  /** The columns of the grid that it covers. */
  readonly from: number;
  readonly to: number;
  /** The parts of the table's style that reach it, the strongest first. */
  readonly layers: readonly XmlElement[];
}

interface Line {
  readonly points: number;
  readonly look: string;
}

const NO_LINE: Line = { points: 0, look: "none" };

const heavier = (a: Line, b: Line): Line =>
  a === NO_LINE ||
  (b !== NO_LINE &&
    (b.points === a.points ? b.look.toLowerCase() > a.look.toLowerCase() : b.points > a.points))
    ? b
    : a;

const SIDES = {
  top: { names: ["w:top"], inner: "w:insideH", facing: "bottom" },
  bottom: { names: ["w:bottom"], inner: "w:insideH", facing: "top" },
  left: { names: ["w:left", "w:start"], inner: "w:insideV", facing: "right" },
  right: { names: ["w:right", "w:end"], inner: "w:insideV", facing: "left" },
} as const;
type Side = keyof typeof SIDES;

function borderIn(
  properties: XmlElement | undefined,
  list: string,
  names: readonly string[],
): XmlElement | undefined {
  const borders = child(properties, list);
  return borders && names.map((name) => child(borders, name)).find(Boolean);
}

function drawn(border: XmlElement | undefined, palette: Palette): Line {
  const colour = palette.ofText(border);
  if (!isDrawn(border) || (colour && blendsIn(colour, WHITE))) return NO_LINE;
  return {
    points: Number(border?.attributes["w:sz"] ?? 0) / 8,
    look: [border?.attributes["w:val"], ...(colour ?? BLACK).map((value) => value >> 5)].join(" "),
  };
}

/**
 * Reads the four lines around a cell, as they are drawn. Programs put the same line on the table, on
 * its style, or on either of the two cells that it parts.
 */
export function gridlinesIn(
  table: XmlElement,
  palette: Palette,
): (own: GridCell, neighbours: Readonly<Record<Side, readonly GridCell[]>>) => Measures {
  const lines = new Map<XmlElement | undefined, Line>();

  function lineOf({ cell, row, layers }: GridCell, side: Side, isInner: boolean): Line {
    const { names, inner } = SIDES[side];
    let border = borderIn(child(cell, "w:tcPr"), "w:tcBorders", names);
    for (const layer of layers) border ??= borderIn(child(layer, "w:tcPr"), "w:tcBorders", names);
    const ofTable = isInner ? [inner] : names;
    border ??= borderIn(child(row, "w:tblPrEx"), "w:tblBorders", ofTable);
    border ??= borderIn(child(table, "w:tblPr"), "w:tblBorders", ofTable);
    for (const layer of layers)
      border ??= borderIn(child(layer, "w:tblPr"), "w:tblBorders", ofTable);
    return remember(lines, border, () => drawn(border, palette));
  }

  return (own, neighbours) =>
    (["top", "bottom", "left", "right"] as const)
      .map((side) => {
        const others = neighbours[side];
        const { points, look } = others.reduce(
          (line, other) => heavier(line, lineOf(other, SIDES[side].facing, true)),
          lineOf(own, side, others.length > 0),
        );
        // Half a point is rounding, but a whole one shows in a line.
        return measuresOf(points * 2, look);
      })
      .join();
}
