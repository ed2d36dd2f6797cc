import { Decimal } from "decimal.js";
import { fits, type ValueOf } from "./equation.ts";
import type { Allegation } from "./finding.ts";
import type { Entry } from "./grid/entries.ts";
import type { AuditAnswers, Question } from "./questions.ts";
import { penaltyCap } from "./rules/penalty-cap.ts";
import { price } from "./rules/price.ts";
import { shares } from "./rules/shares.ts";
import { unitCount, type StatedCount } from "./rules/unit-count.ts";
import type { AgreedTerms } from "./terms.ts";
import type { Worked } from "./work-out.ts";

export interface TableContext {
  readonly terms: AgreedTerms;
  readonly answers: AuditAnswers;
  readonly counts: readonly StatedCount[];
  /** Another table has the same headings, and may hold the rest of the rows. */
  readonly isPartial: boolean;
}

export interface TableAudit {
  readonly allegations: readonly Allegation[];
  readonly questions: readonly Question[];
  readonly unreadable: readonly Entry[];
  /** Instalments that come to the contract's price. */
  readonly agreed: readonly Entry[];
}

/**
 * Holds a table to what is stated outside it, once its own sums have been done.
 * @param ofSums What those sums allege against it.
 */
export function auditTable(
  { grid, sums, shared, formulas, doubt }: Worked,
  ofSums: readonly Allegation[],
  valueOf: ValueOf,
  context: TableContext,
): TableAudit {
  // One instalment that is too large upsets the shares, the total and the price, and is at stake once.
  const isNew = ({ finding: { atStake, difference } }: Allegation): boolean =>
    !ofSums.some((one) =>
      new Decimal(one.finding.difference).abs().eq(new Decimal(atStake ?? difference).abs()),
    );
  const ofShares = shares(grid, sums, valueOf, context);
  const ofPrice = context.isPartial ? undefined : price(grid, sums, valueOf, context.terms);
  const allegations = [
    ...ofSums,
    ...shared.allegations,
    ...[
      ...ofShares.filter((one) => "finding" in one),
      ...(ofShares.length > 0 ? [] : (ofPrice?.allegations ?? [])),
    ].filter(isNew),
    ...penaltyCap(grid, sums, valueOf, context.terms),
    ...(context.isPartial ? [] : unitCount(grid, sums, shared.equal, context.counts)),
  ];
  const inFormulas = new Set(
    formulas.flatMap(({ result, operands }) => [result, ...operands].map(({ index }) => index)),
  );
  const blocking = new Set(sums.blocking);
  const inFigures = grid.rows.flatMap(({ entries }) =>
    grid.columns.flatMap(({ index }) => entries[index] ?? []),
  );
  const questions = [
    ...shared.questions
      .filter(({ doubts }) => doubts.some((one) => !fits(one, valueOf)))
      .map(({ question }) => question),
    ...ofShares.filter((one) => "kind" in one),
  ].filter(({ id }) => id !== "");
  return {
    ...(doubt && allegations.length > 0
      ? { allegations: [], questions: [doubt] }
      : { allegations, questions }),
    // A contract's "[●]" matters only where a sum needs it, but any figure lost from a scan may hide an error.
    unreadable: inFigures.filter(
      (entry) =>
        entry.kind === "unreadable" &&
        (blocking.has(entry) ||
          inFormulas.has(entry.column) ||
          (entry.box !== undefined && grid.rows.length > 2)),
    ),
    agreed: ofPrice?.agreed ?? [],
  };
}
