import type { Snapshot } from "../document/snapshot.ts";
import { addressAt } from "./clauses/find-clauses.ts";

/** Where a reader would look for a block. What does not apply is left out. */
export interface Whereabouts {
  /** The address of its clause, such as "7.1(a)". */
  readonly clause?: string;
  readonly page?: number;
  readonly sheet?: string;
  /** Of a workbook or a CSV, from 1, as a spreadsheet shows it. */
  readonly row?: number;
}

export function whereabouts(snapshot: Snapshot, index: number): Whereabouts {
  const { page, sheet, cell } = snapshot.blocks[index] ?? {};
  // A figure at the head of a cell is no clause number.
  if (sheet !== undefined) return { ...(sheet && { sheet }), ...(cell && { row: cell.row + 1 }) };
  const clause = addressAt(snapshot, index);
  return { ...(clause && { clause }), ...(page && { page }) };
}
