import type { Styles } from "./styles.ts";
import { child, elementsOf, isTrue, valueOf, type XmlElement } from "./xml.ts";

export interface CellPosition {
  readonly row: number;
  readonly rows: number;
  readonly column: number;
  readonly columns: number;
}

/** Each switch of `w:tblLook`, with its bit in the older `w:val` (ECMA-376 §17.4.56). */
const SWITCHES = {
  firstRow: 5,
  lastRow: 6,
  firstColumn: 7,
  lastColumn: 8,
  noHBand: 9,
  noVBand: 10,
};

/** The parts of a table's style that reach a cell, the strongest first (§17.7.6). */
export function tableStyleOf(
  table: XmlElement,
  styles: Styles,
): (cell: CellPosition) => XmlElement[] {
  const properties = child(table, "w:tblPr");
  const chain = styles.chainOf(valueOf(properties, "w:tblStyle"));
  const conditional = chain.flatMap((style) => elementsOf(style, "w:tblStylePr"));
  if (conditional.length === 0) return () => chain;

  const look = child(properties, "w:tblLook")?.attributes ?? {};
  const has = (name: keyof typeof SWITCHES): boolean =>
    `w:${name}` in look
      ? isTrue(look[`w:${name}`])
      : ((parseInt(look["w:val"] ?? "04A0", 16) >> SWITCHES[name]) & 1) === 1;
  const band = (index: number, sizeName: string): string => {
    const sizes = [table, ...chain].map((one) => valueOf(child(one, "w:tblPr"), sizeName));
    return `band${String((Math.floor(index / (Number(sizes.find(Boolean)) || 1)) % 2) + 1)}`;
  };

  return ({ row, rows, column, columns }) => {
    const [top, bottom] = [has("firstRow") && row === 0, has("lastRow") && row === rows - 1];
    const first = has("firstColumn") && column === 0;
    const last = has("lastColumn") && column === columns - 1;
    const types = [
      (top || bottom) && (first || last) && `${top ? "n" : "s"}${first ? "w" : "e"}Cell`,
      top && "firstRow",
      bottom && "lastRow",
      first && "firstCol",
      last && "lastCol",
      !has("noHBand") && `${band(row - Number(has("firstRow")), "w:tblStyleRowBandSize")}Horz`,
      !has("noVBand") &&
        `${band(column - Number(has("firstColumn")), "w:tblStyleColBandSize")}Vert`,
      "wholeTable",
    ];
    return [
      ...types.flatMap((type) => conditional.filter((one) => one.attributes["w:type"] === type)),
      ...chain,
    ];
  };
}
