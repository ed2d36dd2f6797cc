import { FORMAT_CHANGE } from "./revision-sites.ts";
import { child, descendants, elementsOf, valueOf, type XmlElement } from "./xml.ts";

export interface CellPlace {
  /** Which cell of how many in its row, and how many rows it covers. */
  readonly place: string;
  /** The tracked changes that may have altered that, or its shading. */
  readonly revisions: readonly XmlElement[];
}

export const continues = (cell: XmlElement, merge: string): boolean =>
  child(child(cell, "w:tcPr"), merge) !== undefined &&
  valueOf(child(cell, "w:tcPr"), merge) !== "restart";

export const spanOf = (cell: XmlElement): number =>
  Number(valueOf(child(cell, "w:tcPr"), "w:gridSpan") ?? 1);

export const startsMerge = (cell: XmlElement): boolean =>
  valueOf(child(cell, "w:tcPr"), "w:vMerge") === "restart";

/** The columns of the grid that a row leaves empty on one side. */
export const skippedBy = (row: XmlElement, side: "w:gridBefore" | "w:gridAfter"): number =>
  Number(valueOf(child(row, "w:trPr"), side) ?? 0);

const LAYOUTS = new Set(["w:tblPr", "w:tblPrEx", "w:trPr", "w:tcPr"]);

export function revisionsOf(holder: XmlElement): XmlElement[] {
  const revisions: XmlElement[] = [];
  for (const layout of elementsOf(holder))
    if (LAYOUTS.has(layout.name)) revisions.push(...elementsOf(layout).filter(isOfLayout));
  return revisions;
}

const isOfLayout = ({ name }: XmlElement): boolean =>
  FORMAT_CHANGE.test(name) || /^w:(ins|del|cell(Ins|Del|Merge))$/.test(name);

/** Where each cell of a table stands. The grid is passed over, since every program draws its own. */
export function placesIn(table: XmlElement): Map<XmlElement, CellPlace> {
  const places = new Map<XmlElement, CellPlace>();
  const ofTable = revisionsOf(table);
  // Rows are read upward, so that a merged cell learns what lies below it.
  let below = new Map<number, { rows: number; revisions: XmlElement[] }>();
  for (const row of descendants(table, "w:tr").toReversed()) {
    const cells = descendants(row, "w:tc");
    const shown = cells.filter((cell) => !continues(cell, "w:hMerge"));
    // LibreOffice fills a row that is short of the grid with an empty cell.
    const [before, after] = [skippedBy(row, "w:gridBefore"), skippedBy(row, "w:gridAfter")];
    const count = Math.sign(before) + shown.length + Math.sign(after);
    const ofRow = [row, ...cells].flatMap(revisionsOf);
    const covered: typeof below = new Map();
    let column = before;
    for (const cell of cells) {
      const { rows = 0, revisions: lower = [] } = below.get(column) ?? {};
      const revisions = ofRow.length > 0 ? ofRow : lower;
      const isCovered = continues(cell, "w:vMerge");
      if (isCovered) covered.set(column, { rows: rows + 1, revisions });
      places.set(cell, {
        place: [
          Math.sign(before) + shown.indexOf(cell),
          count,
          isCovered ? "covered" : rows,
        ].join(),
        revisions: [...ofTable, ...revisions],
      });
      column += spanOf(cell);
    }
    below = covered;
  }
  return places;
}
