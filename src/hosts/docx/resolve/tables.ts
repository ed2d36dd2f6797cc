import { continues, skippedBy, spanOf, startsMerge } from "../../ooxml/cells.ts";
import {
  child,
  descendants,
  element,
  withChanged,
  type XmlElement,
  type XmlNode,
} from "../../ooxml/xml.ts";
import { withMerge } from "./properties.ts";

/** What one row of a table needs to know of those above it. */
export interface Grid {
  /** Once its own change is resolved. */
  columns: number;
  /** The columns in which a merge has just lost the row that started it. */
  orphaned: Set<number>;
}

function cellsOf(row: XmlElement): (readonly [cell: XmlElement, column: number])[] {
  let next = skippedBy(row, "w:gridBefore");
  return descendants(row, "w:tc").map((cell) => [cell, (next += spanOf(cell)) - spanOf(cell)]);
}

export function noteRemoved(row: XmlElement, grid: Grid): void {
  const orphans = cellsOf(row).filter(
    ([cell, column]) =>
      startsMerge(cell) || (continues(cell, "w:vMerge") && grid.orphaned.has(column)),
  );
  grid.orphaned = new Set(orphans.map(([, column]) => column));
}

/** The cells that must start their merge anew, or else join the one above. One whose own change says otherwise does not. */
export function takeOrphans(row: XmlElement, grid: Grid): Set<XmlElement> {
  const orphans = (grid.orphaned.size > 0 ? cellsOf(row) : []).filter(
    ([cell, column]) =>
      grid.orphaned.has(column) &&
      continues(cell, "w:vMerge") &&
      !["w:tcPrChange", "w:cellMerge"].some((name) => child(child(cell, "w:tcPr"), name)),
  );
  grid.orphaned.clear();
  return new Set(orphans.map(([cell]) => cell));
}

export const restarted = (cell: XmlElement): XmlElement =>
  withMerge(cell, element("w:vMerge", { "w:val": "restart" }));

/** A row less some cells. Unless their column went from the grid too, the cell before each takes its place. */
export function withoutCells(
  row: XmlElement,
  removed: ReadonlySet<XmlNode>,
  { columns }: Grid,
): XmlElement {
  if (removed.size === 0) return row;
  const left = descendants(row, "w:tc").filter((cell) => !removed.has(cell));
  let room = left.reduce(
    (rest, cell) => rest - spanOf(cell),
    columns - skippedBy(row, "w:gridBefore") - skippedBy(row, "w:gridAfter"),
  );
  const children: XmlNode[] = [];
  for (const node of row.children) {
    if (typeof node === "string" || !removed.has(node)) {
      children.push(node);
      continue;
    }
    const at = children.findLastIndex((one) => typeof one !== "string" && one.name === "w:tc");
    const previous = children[at];
    if (typeof previous !== "object" || room < spanOf(node)) continue;
    room -= spanOf(node);
    children[at] = withMerge(
      previous,
      element("w:gridSpan", { "w:val": String(spanOf(previous) + spanOf(node)) }),
    );
  }
  return withChanged(row, children);
}
