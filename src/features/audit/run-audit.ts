import { understand } from "../../core/contract/contract.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Attachment } from "../../core/document/tables/attachment.ts";
import type { Statement } from "../../core/document/tables/statement.ts";
import type { Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import type { Playbook } from "../playbook/index.ts";
import { askMeanings } from "./ask-meanings.ts";
import type { Audit, AuditOptions } from "./audit.ts";
import { deadlineOf, type Deadline } from "./deadline.ts";
import { withMend } from "./mend.ts";
import { readStatement, settle, type ScanOptions } from "./read-statement.ts";
import { priceIn, termsOf } from "./terms.ts";

export interface AuditRequest extends Omit<AuditOptions, "terms"> {
  /** By default, a Word document is its own contract. */
  readonly contract?: Snapshot;
  readonly playbook?: Playbook;
  /** The day on which the statement came, as YYYY-MM-DD. */
  readonly received?: string;
  /** Reads a scan even if its first page has nothing to audit. */
  readonly everyPage?: boolean;
  /** Given where the attachment has been read already. */
  readonly statement?: Statement;
}

export interface AuditEvents {
  /** Given only if a model may be asked what the words mean, where lines are left unchecked. */
  readonly interpreter?: RunRole;
  readonly onPage?: (page: number) => void;
  /** Before any sum is done. */
  readonly onRead?: (statement: Statement) => void;
}

export interface Audited {
  readonly kind: "audited";
  readonly statement: Statement;
  readonly audit: Audit;
  readonly deadline?: Deadline;
  /** For the next request, so that no cell is read a third time. */
  readonly secondReadings: ReadonlyMap<string, string>;
  /** Pages that were left because the first had nothing to audit. */
  readonly unreadPages: number;
  /** Set if a model said what the columns and rows mean. */
  readonly meanings?: AuditOptions["meanings"];
  /** Why it did not, though it was asked. The audit is then the one that code alone can do. */
  readonly failure?: Failure;
}

/**
 * Reads a statement, and holds it to its own sums, the contract and the playbook.
 * @throws UnreadableAttachment
 */
export async function runAudit(
  attachment: Attachment,
  request: AuditRequest,
  { onRead, interpreter, ...scanning }: ScanOptions & AuditEvents = {},
): Promise<Audited | Failure> {
  const read = request.statement
    ? ({ kind: "read", statement: request.statement } as const)
    : await readStatement(attachment, { ...scanning, everyPage: request.everyPage });
  if (read.kind !== "read" && read.kind !== "nothing") return read;
  const statement = read.kind === "read" ? read.statement : { tables: [], prose: [] };
  const unreadPages = read.kind === "read" ? 0 : read.unreadPages;
  if (unreadPages === 0) onRead?.(statement);

  const own = attachment.snapshot;
  const contract = understand(request.contract ?? own ?? { blocks: [], warnings: [] });
  const agreed = termsOf(contract, request.playbook);
  const terms = { ...agreed, ...(own || agreed.price ? {} : priceIn(statement)) };
  const alone = await settle(
    attachment,
    statement,
    { ...request, terms, meanings: undefined },
    scanning,
  );
  if (alone.kind !== "audited") return alone;
  const asked =
    interpreter && !request.meanings && alone.audit.unchecked.length > 0
      ? await askMeanings(statement, alone.audit, interpreter, scanning.signal)
      : undefined;
  const meanings = asked?.kind === "value" ? asked.value : request.meanings;
  const { secondReadings } = alone;
  const told =
    meanings &&
    (await settle(
      attachment,
      statement,
      { ...request, terms, meanings, secondReadings },
      scanning,
    ));
  if (told && told.kind !== "audited") return told;
  const settled = told && keepsFindings(told.audit, alone.audit) ? told : alone;
  const findings = settled.audit.findings.map((one) => (own ? withMend(one, own) : one));
  return {
    ...settled,
    statement,
    audit: { ...settled.audit, findings },
    deadline: deadlineOf(contract, statement, request.received),
    unreadPages,
    meanings,
    failure: asked?.kind === "value" ? undefined : asked,
  };
}

/** The statement's words were written by the other side, so a model that reads them may add findings and remove none. */
const keepsFindings = ({ findings }: Audit, alone: Audit): boolean =>
  alone.findings.every((one) =>
    findings.some(
      ({ difference }) => difference.replace("-", "") === one.difference.replace("-", ""),
    ),
  );
