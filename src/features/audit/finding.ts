import type { Decimal } from "decimal.js";
import type { Severity } from "../../core/contract/evidence.ts";
import type { Cell } from "../../core/document/tables/statement.ts";
import type { Edit } from "../../core/edit/edit.ts";
import type { Equation } from "./equation.ts";

export type AuditRule =
  Equation["rule"] | "cell" | "shares" | "price" | "penalty-cap" | "unit-count";

export type FindingCode = AuditRule | "wrong-key" | "playbook-cap";

/** By their headings. */
export interface CellName {
  readonly row: string;
  readonly column: string;
}

export interface Quotation {
  /** Only in the open document. */
  readonly block?: string;
  readonly quote: string;
}

/** Amounts are exact decimals, such as "-1250.50". */
export interface AuditFinding {
  readonly rule: AuditRule;
  readonly severity: Severity;
  /** Chooses the sentence that explains it. */
  readonly code: FindingCode;
  /** Where the printed figure stands. */
  readonly place: CellName;
  /** Set if that very cell is what is wrong. */
  readonly cell?: CellName;
  readonly printed: string;
  readonly expected: string;
  /** The printed figure less the expected one. */
  readonly difference: string;
  /** In money, where the difference is in percentage points or in units. */
  readonly atStake?: string;
  /** The sum in figures, or the words that it rests on. */
  readonly working?: string;
  /** The ids of the cells to mark. */
  readonly marked: readonly string[];
  readonly evidence: readonly Quotation[];
  readonly edits: readonly Edit[];
}

/** A finding, before it is known whether a scan was read rightly. */
export interface Allegation {
  readonly finding: AuditFinding;
  readonly restsOn: readonly Cell[];
}

interface Details extends Pick<AuditFinding, "rule" | "place"> {
  readonly code?: FindingCode;
  readonly severity?: Severity;
  readonly isLocated?: boolean;
  readonly printed: Decimal;
  readonly expected: Decimal;
  readonly places: number;
  readonly atStake?: string;
  readonly working?: string;
  readonly marked: readonly Cell[];
  readonly restsOn: readonly Cell[];
  /** The words of the contract that it rests on. */
  readonly clause?: Quotation;
}

export function allege(details: Details): Allegation {
  const { rule, place, printed, expected, places, atStake, working, marked, restsOn, clause } =
    details;
  const evidence = marked.map(({ block, text }): Quotation => ({
    block,
    quote: text.split("\n")[0] ?? "",
  }));
  return {
    restsOn,
    finding: {
      rule,
      severity: details.severity ?? "error",
      code: details.code ?? rule,
      place,
      cell: details.isLocated ? place : undefined,
      printed: printed.toFixed(places),
      expected: expected.toFixed(places),
      difference: printed.minus(expected).toFixed(places),
      atStake,
      working,
      marked: marked.map(({ id }) => id),
      evidence: [...evidence, ...(clause ? [clause] : [])].filter(({ quote }) => quote !== ""),
      edits: [],
    },
  };
}
