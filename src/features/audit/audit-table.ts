import type { Decimal } from "decimal.js";
import type { Table } from "../../core/document/tables/statement.ts";
import { says } from "../../core/language/audit/cues.ts";
import { fits, holds } from "./equation.ts";
import type { Allegation, CellName } from "./finding.ts";
import { gridOf, type Entry, type Grid, type GridOptions } from "./grid.ts";
import { integrityOf, nameOf } from "./integrity.ts";
import type { AuditAnswers, Question } from "./questions.ts";
import { allocations } from "./rules/allocation.ts";
import { levies } from "./rules/levies.ts";
import { penaltyCap } from "./rules/penalty-cap.ts";
import { price } from "./rules/price.ts";
import { shares } from "./rules/shares.ts";
import { unitCount, type StatedCount } from "./rules/unit-count.ts";
import { columnSums, isAddable } from "./sums/column-sums.ts";
import { rowFormulas } from "./sums/row-formulas.ts";
import type { AgreedTerms } from "./terms.ts";

/** What the rest of the document, the contract and the user add to a table. */
export interface TableContext extends GridOptions {
  readonly terms: AgreedTerms;
  readonly answers: AuditAnswers;
  readonly prose: readonly string[];
  readonly rates: readonly Decimal[];
  readonly counts: readonly StatedCount[];
  readonly statesRounding: boolean;
  /** Another table has the same headings, and may hold the rest of the rows. */
  readonly isPartial: boolean;
}

/** Something that the audit saw, and does not call an error. */
export interface AuditNote {
  readonly code: "rounding" | "unexplained";
  readonly place: CellName;
}

export interface TableAudit {
  readonly grid: Grid;
  readonly allegations: readonly Allegation[];
  readonly questions: readonly Question[];
  readonly notes: readonly AuditNote[];
  readonly unreadable: readonly Entry[];
  readonly vouched: readonly Entry[];
  /** How many sums were done, and how many came out right. */
  readonly checked: number;
  readonly held: number;
}

export function auditTable(table: Table, context: TableContext): TableAudit {
  const grid = gridOf(table, context);
  const sums = columnSums(grid, context.rates);
  const across = rowFormulas(grid, sums);
  const shared = allocations(grid, sums, across.formulas, context);
  const equations = [
    ...sums.equations,
    ...across.equations,
    ...levies(grid, sums),
    ...shared.equations,
  ];
  const statesRounding =
    context.statesRounding || grid.rows.some(({ label }) => says(label, "rounding"));
  const { allegations, valueOf, unsettled, vouched, isRounded } = integrityOf(
    grid,
    equations,
    statesRounding,
  );

  const ofShares = shares(grid, sums, valueOf, context);
  const isNew = ({ finding }: Allegation): boolean =>
    allegations.every((one) => one.finding.difference !== finding.difference);
  const ofTerms = [
    ...ofShares.filter((one) => "finding" in one),
    // Instalments that miss 100% miss the price by as much, and need not be told twice.
    ...(context.isPartial || ofShares.length > 0
      ? []
      : price(grid, sums, valueOf, context.terms).filter(isNew)),
    ...penaltyCap(grid, sums, valueOf, context.terms),
    ...(context.isPartial ? [] : unitCount(grid, sums, shared.equal, context.counts)),
  ];
  const addable = grid.columns.filter(isAddable).map(({ index }) => index);
  const doubtfulTotals = unsettled.filter(
    ({ rule, result }) => rule !== "allocation" && addable.includes(result.column),
  );
  const inFormulas = new Set(
    across.formulas.flatMap(({ result, operands }) =>
      [result, ...operands].map(({ index }) => index),
    ),
  );
  const blocking = new Set(sums.blocking);
  const inFigures = grid.rows.flatMap(({ entries }) =>
    grid.columns.flatMap(({ index }) => entries[index] ?? []),
  );
  return {
    grid,
    allegations: [...allegations, ...shared.allegations, ...ofTerms],
    questions: [
      ...shared.questions
        .filter(({ doubts }) => doubts.some((one) => !fits(one, valueOf)))
        .map(({ question }) => question),
      ...ofShares.filter((one) => "kind" in one),
    ].filter(({ id }) => id !== ""),
    notes: [
      ...(isRounded && !statesRounding
        ? [{ code: "rounding", place: { row: "", column: "" } } as const]
        : []),
      ...sums.unexplained.map(({ name }): AuditNote => ({
        code: "unexplained",
        place: { row: name, column: "" },
      })),
      ...doubtfulTotals.map(({ result }): AuditNote => ({
        code: "unexplained",
        place: nameOf(grid, result),
      })),
    ],
    // A contract's "[●]" matters only where a sum needs it, but any figure lost from a scan may hide an error.
    unreadable: inFigures.filter(
      (entry) =>
        entry.kind === "unreadable" &&
        (blocking.has(entry) ||
          inFormulas.has(entry.column) ||
          (entry.box !== undefined && grid.rows.length > 2)),
    ),
    vouched,
    checked: equations.length,
    held: equations.filter((one) => holds(one)).length,
  };
}
