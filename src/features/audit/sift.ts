import type { Cell } from "../../core/document/tables/statement.ts";
import type { TableAudit } from "./audit-table.ts";
import type { AuditFinding, CellName } from "./finding.ts";
import type { Entry } from "./grid/entries.ts";
import type { Grid } from "./grid/grid.ts";
import { nameOf } from "./integrity.ts";

/** A cell whose value is not known. Nothing that depends on it is a finding. */
export interface Unauditable extends Cell {
  readonly reason: "unreadable" | "readings-differ" | "poor-scan";
  readonly cell: CellName;
  readonly secondReading?: string;
}

/** Lets an allegation stand as a finding only if the scanned cells that it rests on were read rightly. */
export function sifted(
  audits: readonly (TableAudit & { readonly grid: Grid })[],
  vouched: readonly Entry[],
  disputed: ReadonlySet<string>,
  secondReadings: ReadonlyMap<string, string>,
): { findings: AuditFinding[]; unauditable: Unauditable[]; suspects: Cell[] } {
  const cleared = new Set(vouched.map(({ id }) => id));
  const [findings, suspects]: [AuditFinding[], Cell[]] = [[], []];
  const unauditable = new Map<string, Unauditable>();
  for (const { grid, allegations, unreadable } of audits) {
    const isPoor = isTooPoor(grid, unreadable);
    const entries = new Map(
      grid.rows.flatMap((row) => row.entries).map((entry) => [entry.id, entry]),
    );
    const list = ({ id, text, block, box }: Cell, reason: Unauditable["reason"]): void => {
      const entry = entries.get(id);
      const cell = entry ? nameOf(grid, entry) : { row: "", column: "" };
      if (!unauditable.has(id))
        unauditable.set(id, {
          id,
          text,
          block,
          box,
          reason,
          cell,
          secondReading: secondReadings.get(id),
        });
    };
    for (const entry of entries.values())
      if (disputed.has(entry.id)) list(entry, "readings-differ");
    for (const entry of unreadable) list(entry, "unreadable");
    for (const { finding, restsOn } of allegations) {
      // The marked cell is always read twice, and so is any other that no correct sum vouches for.
      const doubtful = restsOn.filter(
        ({ id, box }) => box && (!cleared.has(id) || finding.marked[0] === id),
      );
      const contested = doubtful.filter(({ id }) => disputed.has(id));
      const unread = doubtful.filter(({ id }) => !secondReadings.has(id));
      if (contested.length > 0) for (const cell of contested) list(cell, "readings-differ");
      else if (isPoor && doubtful.length > 0)
        for (const cell of doubtful.slice(0, 1)) list(cell, "poor-scan");
      else if (unread.length > 0) suspects.push(...unread);
      else findings.push(finding);
    }
  }
  return {
    findings,
    unauditable: [...unauditable.values()],
    suspects: [...new Map(suspects.map((cell) => [cell.id, cell])).values()],
  };
}

/** Where more figures than this are lost, the readers may well agree on a wrong one. */
const MOST_LOST = 0.08;

function isTooPoor({ rows, columns }: Grid, unreadable: readonly Entry[]): boolean {
  return (
    unreadable.filter(({ box }) => box).length >
    Math.max(rows.length * columns.length * MOST_LOST, 2)
  );
}
