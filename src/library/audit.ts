import { understand } from "../core/contract/contract.ts";
import type { Snapshot } from "../core/document/snapshot.ts";
import { withoutPages } from "../core/document/tables/attachment.ts";
import { statementIn } from "../core/document/tables/from-snapshot.ts";
import { withMend } from "../features/audit/mend.ts";
import { readStatement, settle } from "../features/audit/read-statement.ts";
import { termsOf } from "../features/audit/terms.ts";
import { auditWording } from "../features/audit/wording.ts";
import { DocxHost } from "../hosts/docx/docx-host.ts";
import { openAttachment } from "../hosts/files/open-attachment.ts";
import { messages } from "../locales/en.ts";
import { inWords } from "./input-error.ts";
import type { Audit, AuditOptions } from "./types.ts";

/**
 * Does the sums in the tables of a .docx, PDF, CSV or scan. Nothing leaves this machine.
 * @throws InputError
 */
export function audit(bytes: Uint8Array, options: AuditOptions): Promise<Audit> {
  return auditFile(bytes, options).catch(inWords);
}

const snapshotOf = async (bytes: Uint8Array): Promise<Snapshot> =>
  (await DocxHost.open(bytes)).read();

async function auditFile(bytes: Uint8Array, { name, contract }: AuditOptions): Promise<Audit> {
  const own = /\.do[ct][xm]?$/i.test(name) ? await snapshotOf(bytes) : undefined;
  const agreed = contract ? await snapshotOf(contract) : own;
  const terms = agreed && termsOf(understand(agreed));
  const attachment = own ? withoutPages(statementIn(own)) : await openAttachment(name, bytes);
  try {
    const read = await readStatement(attachment, { everyPage: true });
    const settled =
      read.kind === "read" ? await settle(attachment, read.statement, { terms }, {}) : read;
    if (settled.kind !== "audited") throw new Error("Only a model can fail, and none was asked.");

    const { checked, findings, unauditable, questions } = settled.audit;
    const wording = auditWording("en");
    const unchecked = [
      ...unauditable.map(
        ({ cell, reason }) => `${wording.place(cell)}. ${messages.audit.unauditable[reason]}`,
      ),
      ...questions.map((question) => wording.question(question).text),
    ];
    return {
      complete: unchecked.length === 0,
      checked,
      findings: findings.map((finding) => ({
        ...(own ? withMend(finding, own) : finding),
        message: wording.finding(finding),
      })),
      unchecked,
    };
  } finally {
    await attachment.close();
  }
}
