import { runAudit } from "../features/audit/index.ts";
import { auditWording } from "../features/audit/wording.ts";
import { DocxHost } from "../hosts/docx/docx-host.ts";
import { openStatement } from "../hosts/files/open-statement.ts";
import { messages } from "../locales/en.ts";
import { inWords } from "./input-error.ts";
import type { Audit, AuditOptions } from "./types.ts";

/**
 * Does the sums in the tables of a .docx, PDF, .xlsx, CSV or scan. Nothing leaves this machine.
 * @throws InputError
 */
export function audit(bytes: Uint8Array, options: AuditOptions): Promise<Audit> {
  return auditFile(bytes, options).catch(inWords);
}

async function auditFile(bytes: Uint8Array, { name, contract }: AuditOptions): Promise<Audit> {
  const attachment = await openStatement(name, bytes);
  try {
    const result = await runAudit(attachment, {
      contract: contract && (await (await DocxHost.open(contract)).read()),
      everyPage: true,
    });
    if (result.kind !== "audited") throw new Error("Only a model can fail, and none was asked.");

    const { checked, findings, unauditable, questions } = result.audit;
    const wording = auditWording("en");
    const unchecked = [
      ...unauditable.map(
        ({ cell, reason }) => `${wording.place(cell)}. ${messages.audit.unauditable[reason]}`,
      ),
      ...questions.map((question) => wording.question(question).text),
      ...result.audit.unchecked.map((line) => wording.unchecked(line)),
    ];
    return {
      complete: unchecked.length === 0,
      checked,
      findings: findings.map((finding) => ({ ...finding, message: wording.finding(finding) })),
      unchecked,
    };
  } finally {
    await attachment.close();
  }
}
