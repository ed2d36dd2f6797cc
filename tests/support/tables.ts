import { understand } from "../../src/core/contract/contract.ts";
import { statementIn } from "../../src/core/document/tables/from-snapshot.ts";
import { audit, type AuditOptions } from "../../src/features/audit/audit.ts";
import { termsOf } from "../../src/features/audit/terms.ts";
import type { Playbook } from "../../src/features/playbook/playbook.ts";
import { docx, p, snapshotOf, table } from "./build.ts";

/** Lines with bars are the rows of a table, and the others, even empty ones, are paragraphs. */
function bodyOf(text: string) {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim());
  const groups: string[][] = [];
  for (const line of lines) {
    if (line.includes("|") && groups.at(-1)?.[0].includes("|")) groups.at(-1)!.push(line);
    else groups.push([line]);
  }
  return groups.map((group) =>
    group[0].includes("|")
      ? table(...group.map((row) => row.split("|").map((cell) => p(cell.trim()))))
      : p(group[0]),
  );
}

export const docxOf = (text: string) => docx(bodyOf(text));
export const contractOf = async (text: string) => understand(await snapshotOf(bodyOf(text)));

export async function auditOf(text: string, options: AuditOptions & { playbook?: Playbook } = {}) {
  const contract = await contractOf(text);
  return audit(statementIn(contract.snapshot), {
    terms: termsOf(contract, options.playbook),
    ...options,
  });
}

/** Each finding as its rule, its cell if it is located, and its difference. */
export const findingsOf = async (...given: Parameters<typeof auditOf>) =>
  (await auditOf(...given)).findings.map(({ code, cell, difference }) =>
    [code, cell?.row, cell?.column, difference].filter(Boolean).join(" | "),
  );
