import {
  ATTACHMENT_LIMITS,
  UnreadableAttachment,
  type Attachment,
} from "../../core/document/tables/attachment.ts";
import type { AuditRequest } from "../../features/audit/index.ts";
import { readStatement } from "../../features/audit/read-statement.ts";
import { openAttachment } from "../../hosts/files/open-attachment.ts";
import type { Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { dropJobs, runJob } from "../shell/jobs.ts";
import { usePane } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import type { Attached } from "./attached.ts";

/** Opens, reads or audits the statement. Each step takes the place of the one before. */
export const AUDIT_JOB = "check.statement";

function change(part: Partial<Attached>): void {
  usePane.setState(({ attached }) => ({ attached: attached && { ...attached, ...part } }));
}

function runStep(step: (signal: AbortSignal) => Promise<Failure | undefined>): void {
  runJob(AUDIT_JOB, (signal) =>
    step(signal).catch((error: unknown) => {
      if (!(error instanceof UnreadableAttachment)) throw error;
      if (!signal.aborted) change({ problem: error });
      return undefined;
    }),
  );
}

export function detach(): void {
  dropJobs(AUDIT_JOB);
  usePane.setState({ attached: undefined, audited: undefined });
}

export function attach(file: File, vision: Attached["vision"]): void {
  usePane.setState({ attached: { name: file.name, vision }, audited: undefined });
  runStep(async (signal) => {
    if (file.size > ATTACHMENT_LIMITS.bytes) throw new UnreadableAttachment("too-large");
    const bytes = new Uint8Array(await file.arrayBuffer());
    const attachment = await openAttachment(file.name, bytes, signal);
    if (!signal.aborted) return read(attachment, false, signal);
    await attachment.close();
    return undefined;
  });
}

export function readEveryPage(attachment: Attachment): void {
  runStep((signal) => read(attachment, true, signal));
}

/** It stops short of the audit, since what the user typed earlier is found by what the statement says. */
async function read(
  attachment: Attachment,
  everyPage: boolean,
  signal: AbortSignal,
): Promise<Failure | undefined> {
  change({ attachment, page: 1, unreadPages: undefined });
  const result = await readStatement(attachment, {
    vision: usePane.getState().attached?.vision,
    signal,
    everyPage,
    onPage(page) {
      if (!signal.aborted) change({ page });
    },
  });
  if (result.kind !== "read" && result.kind !== "nothing") return result;
  if (!signal.aborted) change(result);
  return undefined;
}

export function startAudit(
  attachment: Attachment,
  request: AuditRequest,
  interpreter?: RunRole,
): void {
  runStep(async (signal) => {
    const { attached, audited } = usePane.getState();
    const meanings =
      audited && audited.statement === request.statement ? audited.meanings : undefined;
    const result = await worker.audit.runAudit(
      attachment,
      { ...request, meanings, secondReadings: audited?.secondReadings },
      { vision: attached?.vision, interpreter, signal },
    );
    const isDone = result.kind === "audited";
    // The statement comes back as a copy, and is known by the object that it is here.
    const now = isDone
      ? { ...result, statement: request.statement ?? result.statement }
      : undefined;
    if (!signal.aborted) usePane.setState({ audited: now });
    return isDone ? undefined : result;
  });
}

// A scan's readers are let go when it is removed or replaced, or another document is opened.
usePane.subscribe(({ attached }, { attached: earlier }) => {
  if (earlier?.attachment !== attached?.attachment) void earlier?.attachment?.close();
});
