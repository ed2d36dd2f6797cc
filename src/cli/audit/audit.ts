import { parseDate } from "@internationalized/date";
import {
  ATTACHMENT_LIMITS,
  UnreadableAttachment,
  type Attachment,
} from "../../core/document/tables/attachment.ts";
import { readFigure } from "../../core/document/tables/figure.ts";
import type { Statement } from "../../core/document/tables/statement.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { AuditFinding } from "../../features/audit/finding.ts";
import { draftObjection } from "../../features/audit/objection.ts";
import { runAudit } from "../../features/audit/index.ts";
import { auditWording, faultText } from "../../features/audit/wording.ts";
import { isWordFile } from "../../hosts/files/kinds.ts";
import { openStatement } from "../../hosts/files/open-statement.ts";
import { messages } from "../../locales/en.ts";
import { translator } from "../../locales/translator.ts";
import { failureKey, type Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { readContract, readDocx, readInput } from "../files.ts";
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
  readonly meanings: boolean;
  readonly letter?: string;
  readonly language: LanguageCode;
}

export async function audit(
  file: string,
  options: AuditCommandOptions,
  terminal: Terminal,
): Promise<Report> {
  let attachment: Attachment | undefined;
  try {
    const bytes = await (isWordFile(file)
      ? readDocx(file)
      : readInput(file, ATTACHMENT_LIMITS.bytes));
    attachment = await openStatement(file, bytes);
    return await auditOpened(file, attachment, options, terminal);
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

async function auditOpened(
  file: string,
  attachment: Attachment,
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
  const contract = options.contract ? await readContract(options.contract) : undefined;
  const playbook = options.playbook ? await openPlaybook(options.playbook, terminal) : undefined;
  const settings = modelSettings(terminal);
  const run = settings && (await import("../../model/provider/connect.ts")).connect(settings);
  const vision = options.vision && settings?.visionModel ? run : undefined;

  const result = await runAudit(
    attachment,
    { contract, playbook, typed, answers, received, everyPage: options.allPages },
    {
      vision,
      interpreter: options.meanings ? run : undefined,
      onPage(page) {
        if (attachment.pages > 1)
          terminal.err(`Page ${String(page)} of ${String(attachment.pages)}\n`);
      },
      onRead(statement) {
        checkTyped(typed, statement);
      },
    },
  );
  if (result.kind !== "audited") return failed(result);
  if (result.unreadPages > 0)
    return incomplete(`${messages.audit.nothingFirst} Give --all-pages to read them.`);
  const unanswered = result.failure ? [messages.failure[failureKey(result.failure)]] : [];
  const report = { ...auditReport(result, options.language), notices: unanswered };
  if (!letter) return report;
  const { json, files, notices } = await objectionFor(
    letter,
    result.audit.findings,
    options.language,
    run,
  );
  return {
    ...report,
    files,
    notices: [...unanswered, ...notices],
    json: { ...report.json, letter: json },
  };
}

function checkTyped(typed: Record<string, string>, { tables, prose }: Statement): void {
  const cells = [...tables.flatMap(({ rows }) => rows.flat()), ...prose];
  for (const [id, text] of Object.entries(typed)) {
    if (!cells.some((cell) => cell.id === id))
      throw new BadInput(`--value names the cell ${id}, and there is none.`);
    if (!id.startsWith("0.") && !readFigure(text))
      throw new BadInput(`--value ${id} must be one figure, such as 1250.50.`);
  }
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
