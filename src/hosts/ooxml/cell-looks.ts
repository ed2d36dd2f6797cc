import type { Measures } from "../../core/document/measures.ts";
import { revisionsOf } from "./cells.ts";
import type { Formatting } from "./formatting.ts";
import { gridlinesIn, type GridCell } from "./gridlines.ts";
import { tableStyleOf } from "./table-styles.ts";
import { child, descendants, twips, valueOf, type XmlElement } from "./xml.ts";

export interface CellLook {
  /** Undefined where a revision in its row, or one beside it, may move them. */
  readonly gridlines: Measures | undefined;
  /** In points, or 0 if its row grows with its text. */
  readonly height: number;
  /** The paragraph formats of its table's style, the strongest first. */
  readonly formats: readonly XmlElement[];
}

/** In points. Undefined for a row that grows with its text. */
export function fixedHeightOf(row: XmlElement): number | undefined {
  const { "w:val": height, "w:hRule": rule } =
    child(child(row, "w:trPr"), "w:trHeight")?.attributes ?? {};
  return rule === "exact" ? twips(height) / 20 : undefined;
}

export function gridOf(table: XmlElement, { styles }: Formatting): GridCell[][] {
  const styleAt = tableStyleOf(table, styles);
  const rows = descendants(table, "w:tr");
  return rows.map((row, index) => {
    const cells = descendants(row, "w:tc");
    let to = Number(valueOf(child(row, "w:trPr"), "w:gridBefore") ?? 0);
    return cells.map((cell, column) => {
      const from = to;
      to += Number(valueOf(child(cell, "w:tcPr"), "w:gridSpan") ?? 1);
      const layers = styleAt({ row: index, rows: rows.length, column, columns: cells.length });
      return { cell, row, from, to, layers };
    });
  });
}

export function cellLooksIn(table: XmlElement, formatting: Formatting): Map<XmlElement, CellLook> {
  const grid = gridOf(table, formatting);
  const isRevised = grid.map((cells) =>
    cells.some(({ cell, row }) => revisionsOf(cell).length + revisionsOf(row).length > 0),
  );
  const gridlinesOf = gridlinesIn(table, formatting.visibility.palette);
  const looks = new Map<XmlElement, CellLook>();
  grid.forEach((cells, index) => {
    const mayMove = [-1, 0, 1].some((step) => isRevised[index + step]);
    cells.forEach((own, column) => {
      const touching = (step: number): GridCell[] =>
        (grid[index + step] ?? []).filter(({ from, to }) => from < own.to && own.from < to);
      const neighbours = {
        top: touching(-1),
        bottom: touching(1),
        left: cells.slice(Math.max(column - 1, 0), column),
        right: cells.slice(column + 1, column + 2),
      };
      looks.set(own.cell, {
        gridlines: mayMove ? undefined : gridlinesOf(own, neighbours),
        height: fixedHeightOf(own.row) ?? 0,
        formats: own.layers.flatMap((layer) => child(layer, "w:pPr") ?? []),
      });
    });
  });
  return looks;
}
