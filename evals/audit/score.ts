import type { Statement } from "../../src/core/document/tables/statement.ts";
import { spellingKey } from "../../src/core/text/plain.ts";
import type { Audit } from "../../src/features/audit/audit.ts";
import type { AuditFinding } from "../../src/features/audit/finding.ts";
import { runAudit } from "../../src/features/audit/index.ts";
import { openStatement } from "../../src/hosts/files/open-statement.ts";
import type { Generated } from "./generate.ts";

export interface Audited {
  readonly statement: Statement;
  readonly audit: Audit;
  readonly pages: number;
}

/** With no model, as the command line would. */
export async function auditFile(name: string, bytes: Uint8Array): Promise<Audited> {
  const attachment = await openStatement(name, bytes);
  try {
    const result = await runAudit(attachment, {});
    if (result.kind !== "audited") throw new Error(`${name} was not audited.`);
    return { statement: result.statement, audit: result.audit, pages: attachment.pages };
  } finally {
    await attachment.close();
  }
}

export interface Score {
  /** Some finding is about the planted error. */
  readonly isFound: boolean;
  /** It names the cell, and gives the very difference. */
  readonly isExact: boolean;
  /** The planted cell is among those that the user is asked to check. */
  readonly isShown: boolean;
  readonly falseFindings: readonly AuditFinding[];
}

const digitsOf = (text: string) => spellingKey(text).replace(/\D/g, "");

/**
 * A finding is true only if it is about the planted cell, or is a sum through that cell which is
 * off by the planted amount. OCR garbles names, so in a scan the cell is known by its digits.
 */
export function score({ planted, style }: Generated, { statement, audit }: Audited): Score {
  const rows = statement.tables.flatMap((table) => table.rows);
  const twins = rows
    .flat()
    .filter(({ text }) => planted && digitsOf(text) === digitsOf(planted.text));
  const isNamed = ({ row, column }: { row: string; column: string }) =>
    spellingKey(row) === spellingKey(planted!.row) &&
    spellingKey(column).startsWith(spellingKey(planted!.column));
  const isAt = ({ cell, marked }: AuditFinding) =>
    cell !== undefined &&
    twins.some(({ id, box }) => id === marked[0] && (box !== undefined || isNamed(cell)));
  const crosses = ({ marked: [id = ""] }: AuditFinding) =>
    twins.some((twin) => [1, 2].some((part) => twin.id.split(".")[part] === id.split(".")[part]));
  // Where the statement's own totals are rounded, so is a difference from them.
  const drift = style.rounding.endsWith("stated")
    ? 15 / 10 ** style.places
    : 1.01 / 10 ** style.places;
  const isTrue = (finding: AuditFinding) =>
    planted !== undefined &&
    crosses(finding) &&
    Math.abs(Math.abs(Number(finding.difference)) - Math.abs(planted.difference)) <= drift;
  return {
    isFound: audit.findings.some(isTrue),
    isExact: audit.findings.some(
      (one) => isAt(one) && Number(one.difference) === planted?.difference,
    ),
    isShown: audit.unauditable.some(({ id }) => twins.some((twin) => twin.id === id)),
    falseFindings: audit.findings.filter((one) => !isTrue(one)),
  };
}
