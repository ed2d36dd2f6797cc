import type { Statement, Table } from "../../core/document/tables/statement.ts";
import { groupBy } from "../../core/group-by.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import type { Audit } from "./audit.ts";
import { arranged } from "./grid/arranged.ts";
import { tidy } from "./grid/grid.ts";
import { headingCellsOf, headingDepth } from "./grid/headings.ts";
import { COLUMN_MEANINGS, ROW_MEANINGS, type Meanings } from "./grid/meanings.ts";
import { meaningsRole, MOST } from "./roles/meanings.ts";

/** A table with no figure in it. Rows that then read alike are one, which lists their places. */
interface Outline {
  readonly place: number;
  readonly headings: string[];
  readonly rows: { readonly cells: string[]; readonly places: number[] }[];
}

/** Not even a figure's length is kept. */
const masked = (text: string): string =>
  tidy(text.replace(/\p{Nd}(?:[.,٫٬،'/ ]?\p{Nd})*/gu, "#"))
    .slice(0, MOST.letters)
    .toWellFormed();

function outlineOf(table: Table, place: number): Outline {
  const depth = headingDepth(table);
  const head = table.rows.slice(0, depth);
  const body = table.rows
    .map((row, at) => ({ at, cells: row.map(({ text }) => masked(text)) }))
    .slice(depth);
  const rows = [...groupBy(body, ({ cells }) => cells.join("\t")).values()].map((alike) => ({
    cells: alike[0]?.cells ?? [],
    places: alike.map(({ at }) => at),
  }));
  return {
    place,
    headings: (table.rows[0] ?? []).map((_, column) =>
      masked(
        headingCellsOf(head, column)
          .map(({ text }) => text)
          .join(" "),
      ),
    ),
    // A long table's totals are at its end.
    rows: rows.toSpliced(MOST.rows / 4, Math.max(rows.length - MOST.rows, 0)),
  };
}

/** Asks a model what the words mean in the tables that have lines left unchecked. */
export async function askMeanings(
  { tables }: Statement,
  { unchecked }: Audit,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Map<number, Meanings>>> {
  const open = new Set(unchecked.map(({ id }) => Number.parseInt(id) - 1));
  // A table's totals may stand in the next one.
  const outlines = tables
    .flatMap((table, place) =>
      open.has(place) || open.has(place - 1) ? outlineOf(arranged(table), place) : [],
    )
    .slice(0, MOST.tables);
  const input = outlines.map(({ headings, rows }) => ({
    headings,
    rows: rows.map(({ cells }) => cells),
  }));
  const outcome = await run(meaningsRole, { tables: input }, signal);
  if (outcome.kind !== "value") return outcome;

  const meanings = outcome.value.tables.flatMap(({ number, columns, rows }) => {
    const outline = outlines[number - 1];
    if (!outline) return [];
    const ofColumns = columns.flatMap((one) =>
      COLUMN_MEANINGS.filter((known) => known === one.meaning).map(
        (known) => [one.number - 1, known] as const,
      ),
    );
    const ofRows = rows.flatMap((one) =>
      ROW_MEANINGS.filter((known) => known === one.meaning).flatMap((known) =>
        (outline.rows[one.number - 1]?.places ?? []).map((at) => [at, known] as const),
      ),
    );
    return [[outline.place, { columns: new Map(ofColumns), rows: new Map(ofRows) }] as const];
  });
  return { kind: "value", value: new Map(meanings) };
}
