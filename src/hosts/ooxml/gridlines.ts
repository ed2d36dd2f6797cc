import { BLACK, blendsIn, WHITE } from "../../core/document/legibility.ts";
import { measuresOf, type Measures } from "../../core/document/measures.ts";
import type { Palette } from "./colours.ts";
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
  a === NO_LINE || (b !== NO_LINE && (b.points - a.points || b.look.localeCompare(a.look)) > 0)
    ? b
    : a;

const SIDES = {
  top: { names: ["w:top"], inner: "w:insideH", facing: "bottom" },
  bottom: { names: ["w:bottom"], inner: "w:insideH", facing: "top" },
  left: { names: ["w:left", "w:start"], inner: "w:insideV", facing: "right" },
  right: { names: ["w:right", "w:end"], inner: "w:insideV", facing: "left" },
} as const;
type Side = keyof typeof SIDES;

/**
 * The four lines around a cell, as they are drawn. Programs put the same line on the table, on its
 * style, or on either of the two cells that it parts.
 */
export function gridlinesOf(
  table: XmlElement,
  own: GridCell,
  neighbours: Readonly<Record<Side, readonly GridCell[]>>,
  palette: Palette,
): Measures {
  function lineOf({ cell, row, layers }: GridCell, side: Side, isInner: boolean): Line {
    const { names, inner } = SIDES[side];
    const first = (
      holders: readonly (XmlElement | undefined)[],
      list: string,
      wanted: readonly string[],
    ): XmlElement | undefined =>
      holders
        .flatMap((holder) => wanted.map((name) => child(child(holder, list), name)))
        .find(Boolean);
    const ofTable = [
      child(row, "w:tblPrEx"),
      ...[table, ...layers].map((one) => child(one, "w:tblPr")),
    ];
    const ofCell = [cell, ...layers].map((one) => child(one, "w:tcPr"));
    const line =
      first(ofCell, "w:tcBorders", names) ??
      first(ofTable, "w:tblBorders", isInner ? [inner] : names);
    const colour = palette.ofText(line);
    if (!isDrawn(line) || (colour && blendsIn(colour, WHITE))) return NO_LINE;
    return {
      points: Number(line?.attributes["w:sz"] ?? 0) / 8,
      look: [line?.attributes["w:val"], ...(colour ?? BLACK).map((value) => value >> 5)].join(" "),
    };
  }

  return measuresOf(
    ...(["top", "bottom", "left", "right"] as const).flatMap((side) => {
      const others = neighbours[side];
      const { points, look } = [
        lineOf(own, side, others.length > 0),
        ...others.map((other) => lineOf(other, SIDES[side].facing, true)),
      ].reduce(heavier);
      // Half a point is rounding, but a whole one shows in a line.
      return [points * 2, look];
    }),
  );
}
