import {
  ATTACHMENT_LIMITS,
  UnreadableAttachment,
  type Attachment,
  type ReaderOptions,
  type Transcribe,
} from "../../core/document/tables/attachment.ts";
import { ILLEGIBLE, type Statement } from "../../core/document/tables/statement.ts";
import type { Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { audit, type Audit, type AuditOptions } from "./audit.ts";
import { transcribeRole } from "./roles/transcribe.ts";
import { triageRole } from "./roles/triage.ts";

export interface ScanOptions {
  /** Given only if scans are to be read by the vision model. */
  readonly vision?: RunRole;
  readonly signal?: AbortSignal;
}

export type StatementOutcome =
  | { readonly kind: "read"; readonly statement: Statement }
  /** The first page has nothing to audit, and no other was looked at. */
  | { readonly kind: "nothing"; readonly unreadPages: number }
  | Failure;

type Reread =
  | {
      readonly kind: "audited";
      readonly audit: Audit;
      readonly secondReadings: ReadonlyMap<string, string>;
    }
  | Failure;

/** Carries a model's failure out through the readers, which know of no model. */
class Failed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

async function unlessFailed<Result>(
  { signal }: ScanOptions,
  work: () => Promise<Result>,
): Promise<Result | Failure> {
  try {
    return await work();
  } catch (error) {
    if (signal?.aborted) return { kind: "unavailable", cause: "cancelled" };
    if (error instanceof Failed) return error.failure;
    throw error;
  }
}

function readerOptions({ vision, signal }: ScanOptions): ReaderOptions {
  const transcribe: Transcribe | undefined =
    vision &&
    (async (picture, strips) => {
      // With a strip missing, every text after it would land in the wrong cell.
      for (let tries = 0; tries < 2; tries++) {
        const outcome = await vision(transcribeRole, { picture, strips }, signal);
        if (outcome.kind !== "value") throw new Failed(outcome);
        if (outcome.value.strips.length === strips)
          return outcome.value.strips.map((text) => text ?? ILLEGIBLE);
      }
      throw new Failed({ kind: "invalid" });
    });
  return { transcribe, signal };
}

/**
 * Transcribes a statement. A scan's first page gets a quick look first, unless `everyPage` is set.
 * @throws UnreadableAttachment
 */
export function readStatement(
  attachment: Attachment,
  scanning: ScanOptions & {
    readonly everyPage?: boolean;
    readonly onPage?: (page: number) => void;
  },
): Promise<StatementOutcome> {
  const { vision, signal, everyPage, onPage = () => undefined } = scanning;
  return unlessFailed(scanning, async (): Promise<StatementOutcome> => {
    const glance = everyPage ? undefined : await attachment.glance();
    const verdict = glance && (await vision?.(triageRole, { picture: glance.picture() }, signal));
    if (verdict && verdict.kind !== "value") return verdict;
    if (glance && !(verdict?.value.isAuditable ?? glance.hasFigures))
      return { kind: "nothing", unreadPages: attachment.pages - 1 };

    const statement = await attachment.read(onPage, readerOptions(scanning));
    const sizes = statement.tables.map(({ rows }) => ({
      rows: rows.length,
      columns: rows[0]?.length ?? 0,
    }));
    const cells = sizes.reduce((count, { rows, columns }) => count + rows * columns, 0);
    if (
      cells > ATTACHMENT_LIMITS.cells ||
      sizes.some(({ columns }) => columns > ATTACHMENT_LIMITS.columns)
    )
      throw new UnreadableAttachment("too-many-cells");
    return { kind: "read", statement };
  });
}

/** Audits a statement, and has each scanned cell that a finding would rest on read a second time. */
export function settle(
  attachment: Attachment,
  statement: Statement,
  options: AuditOptions,
  scanning: ScanOptions,
): Promise<Reread> {
  return unlessFailed(scanning, async (): Promise<Reread> => {
    const secondReadings = new Map(options.secondReadings);
    for (;;) {
      const result = audit(statement, { ...options, secondReadings });
      if (result.suspects.length === 0) return { kind: "audited", audit: result, secondReadings };
      for (const { id, box } of result.suspects)
        secondReadings.set(
          id,
          box ? await attachment.reread(box, readerOptions(scanning)) : ILLEGIBLE,
        );
    }
  });
}
