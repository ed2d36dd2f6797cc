import { parseDate } from "@internationalized/date";
import { understand } from "../../core/contract/contract.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import {
  ATTACHMENT_LIMITS,
  UnreadableAttachment,
  withoutPages,
  type Attachment,
} from "../../core/document/tables/attachment.ts";
import { readFigure } from "../../core/document/tables/figure.ts";
import { statementIn } from "../../core/document/tables/from-snapshot.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { deadlineOf } from "../../features/audit/deadline.ts";
import type { AuditFinding } from "../../features/audit/finding.ts";
import { withMend } from "../../features/audit/mend.ts";
import { draftObjection } from "../../features/audit/objection.ts";
import { readStatement, settle } from "../../features/audit/read-statement.ts";
import { termsOf } from "../../features/audit/terms.ts";
import { auditWording, faultText } from "../../features/audit/wording.ts";
import { openAttachment } from "../../hosts/files/open-attachment.ts";
import { messages } from "../../locales/en.ts";
import { translator } from "../../locales/translator.ts";
import { failureKey, type Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { openDocument, readInput } from "../files.ts";
import { modelSettings } from "../model.ts";
import type { Output, OutputFile } from "../output/output.ts";
import { checkOutputs, namedOutput } from "../output/plan.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import { openPlaybook } from "../review/playbooks.ts";
import { auditReport } from "./audit-report.ts";

export interface AuditCommandOptions {
  readonly contract?: string;
  readonly playbook?: string;
  readonly received?: string;
  readonly value?: readonly string[];
  readonly answer?: readonly string[];
  readonly allPages?: boolean;
  readonly vision: boolean;
  readonly letter?: string;
  readonly language: LanguageCode;
}

export async function audit(
  file: string,
  options: AuditCommandOptions,
  terminal: Terminal,
): Promise<Report> {
  const own = /\.do[ct][xm]?$/i.test(file) ? await snapshotOf(file) : undefined;
  let attachment: Attachment | undefined;
  try {
    attachment = own
      ? withoutPages(statementIn(own))
      : await openAttachment(file, await readInput(file, ATTACHMENT_LIMITS.bytes));
    return await auditOpened(file, attachment, own, options, terminal);
  } catch (error) {
    if (!(error instanceof UnreadableAttachment)) throw error;
    const message = faultText(error, translator(options.language));
    return {
      exit: EXIT.badInput,
      json: { error: message, cause: error.why },
      lines: [],
      notices: [message],
    };
  } finally {
    await attachment?.close();
  }
}

const snapshotOf = async (file: string): Promise<Snapshot> => (await openDocument(file)).read();

async function auditOpened(
  file: string,
  attachment: Attachment,
  own: Snapshot | undefined,
  options: AuditCommandOptions,
  terminal: Terminal,
): Promise<Report> {
  const [typed, answers] = [pairsIn(options.value, "--value"), pairsIn(options.answer, "--answer")];
  const received = options.received === undefined ? undefined : dayIn(options.received);
  const letter =
    options.letter === undefined
      ? undefined
      : namedOutput("--letter", options.letter, [file, options.contract, options.playbook]);
  await checkOutputs(letter);
  const contract = understand(
    options.contract ? await snapshotOf(options.contract) : (own ?? { blocks: [], warnings: [] }),
  );
  const terms = termsOf(
    contract,
    options.playbook ? await openPlaybook(options.playbook) : undefined,
  );
  const settings = modelSettings(terminal);
  const run = settings && (await import("../../model/provider/connect.ts")).connect(settings);
  const vision = options.vision && settings?.visionModel ? run : undefined;

  const read = await readStatement(attachment, {
    vision,
    everyPage: options.allPages,
    onPage: (page) => {
      if (attachment.pages > 1)
        terminal.err(`Page ${String(page)} of ${String(attachment.pages)}\n`);
    },
  });
  if (read.kind === "nothing" && read.unreadPages > 0)
    return incomplete(`${messages.audit.nothingFirst} Give --all-pages to read them.`);
  if (read.kind !== "read" && read.kind !== "nothing") return failed(read);
  const statement = read.kind === "read" ? read.statement : { tables: [], prose: [] };
  const ids = new Set(
    [...statement.tables.flatMap(({ rows }) => rows.flat()), ...statement.prose].map(
      ({ id }) => id,
    ),
  );
  for (const [id, text] of Object.entries(typed)) {
    if (!ids.has(id)) throw new BadInput(`--value names the cell ${id}, and there is none.`);
    if (!id.startsWith("0.") && !readFigure(text))
      throw new BadInput(`--value ${id} must be one figure, such as 1250.50.`);
  }

  const settled = await settle(attachment, statement, { terms, typed, answers }, { vision });
  if (settled.kind !== "audited") return failed(settled);
  const findings = settled.audit.findings.map((finding) =>
    own ? withMend(finding, own) : finding,
  );
  const report = auditReport(
    { ...settled.audit, findings },
    deadlineOf(contract, statement, received),
    options.language,
  );
  if (!letter) return report;
  const { json, ...rest } = await objectionFor(letter, findings, options.language, run);
  return { ...report, ...rest, json: { ...report.json, letter: json } };
}

async function objectionFor(
  output: Output,
  findings: readonly AuditFinding[],
  language: LanguageCode,
  run: RunRole | undefined,
): Promise<{ json?: object; files?: OutputFile[]; notices: string[] }> {
  const [wording, said] = [auditWording(language), messages.audit.letter];
  const { paragraphs, by, rejected, failure } = await draftObjection(findings, {
    language,
    describe: (one) => wording.finding(one),
    run,
  });
  if (paragraphs.length === 0) return { notices: [said.none] };
  const { writeLetter } = await import("../../features/audit/write-letter.ts");
  const why = failure
    ? [messages.failure[failureKey(failure)]]
    : by === "template" && rejected.length > 0
      ? [said.rejected]
      : [];
  return {
    files: [{ output, bytes: await writeLetter(wording.letter(paragraphs)) }],
    json: { file: output.path, by, paragraphs, rejected },
    notices: [...why, `Wrote ${output.path}. ${said[by]}`],
  };
}

const incomplete = (message: string): Report => ({
  exit: EXIT.incomplete,
  json: { complete: false, findings: [], unauditable: [], error: message },
  lines: [],
  notices: [message],
});

const failed = (failure: Failure): Report =>
  incomplete(
    `${messages.failure[failureKey(failure)]} Give --no-vision to read the scan on this computer.`,
  );

function pairsIn(given: readonly string[] = [], option: string): Record<string, string> {
  return Object.fromEntries(
    given.map((pair) => {
      const [, id, value] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
      if (id === undefined || value === undefined)
        throw new BadInput(`${option} takes an id, an equals sign and a value.`);
      return [id, value];
    }),
  );
}

function dayIn(text: string): string {
  try {
    // 1405-01-15 is a Solar Hijri date, and would pass for a Gregorian one.
    if (parseDate(text).year > 1900) return text;
  } catch {
    // The message below serves for both.
  }
  throw new BadInput("--received must be a Gregorian date such as 2027-03-31.");
}
