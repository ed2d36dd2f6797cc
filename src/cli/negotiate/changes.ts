import pLimit from "p-limit";
import { understand } from "../../core/contract/contract.ts";
import type { Markup } from "../../core/document/markup.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { explain, isWorthExplaining } from "../../features/negotiate/answers/explain.ts";
import { stancesOf, type Stance } from "../../features/negotiate/answers/stance.ts";
import { changesIn, type Changes } from "../../features/negotiate/changes/changes.ts";
import { authorsOf } from "../../features/negotiate/changes/this-round.ts";
import { issuesReport } from "../../features/negotiate/issues-report.ts";
import type { Insight, Round } from "../../features/negotiate/round.ts";
import { markupOf } from "../../hosts/docx/docx-markup.ts";
import { messages } from "../../locales/en.ts";
import { recording } from "../../model/calls.ts";
import { failureKey } from "../../model/outcome.ts";
import { connect } from "../../model/provider/connect.ts";
import { openDocument } from "../files.ts";
import { announceSending, modelSettings } from "../model.ts";
import { checkOutputs } from "../output/plan.ts";
import { reportFiles, reportOutputs } from "../output/reports.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import { chooseSide } from "../review/side.ts";
import { describeChanges } from "./changes-output.ts";

export interface ChangesOptions {
  readonly sent?: string;
  readonly ours?: readonly string[];
  readonly as?: string;
  readonly playbook?: string;
  readonly report?: readonly string[];
  readonly language: LanguageCode;
}

export async function readMarkupFile(file: string): Promise<Markup> {
  return markupOf(await openDocument(file)).read();
}

/** A misspelt name would silently put our own changes among theirs. */
export function checkAuthors(ours: readonly string[], ...versions: (Markup | undefined)[]): void {
  const names = new Set(
    versions.flatMap((one) => (one ? authorsOf(one) : [])).map(({ name }) => name),
  );
  const unknown = ours.find((name) => !names.has(name));
  if (unknown !== undefined)
    throw new BadInput(
      `--ours must name an author, and ${unknown} is none. The authors are: ${[...names].join("; ") || "none"}.`,
    );
}

export async function changes(
  file: string,
  options: ChangesOptions,
  terminal: Terminal,
): Promise<Report> {
  const { ours = [], language } = options;
  if (options.playbook && !options.as) throw new BadInput("--playbook needs --as.");
  const reports = reportOutputs(options.report, [file, options.sent, options.playbook]);
  await checkOutputs(...reports);

  const received = await readMarkupFile(file);
  const sent = options.sent === undefined ? undefined : await readMarkupFile(options.sent);
  checkAuthors(ours, received, sent);
  const found = changesIn({ received, sent, ours });
  if (found.isOtherContract) throw new BadInput(`--sent: ${messages.negotiate.otherContract}`);
  const side =
    options.as === undefined
      ? undefined
      : await chooseSide(understand(received.snapshot), options.as, options.playbook);
  const stances = side ? stancesOf(received.snapshot, found, side) : new Map<string, Stance>();
  const begun: Round = { received, sent, ours, side, answers: {}, insights: {} };
  const { insights, failures } = await explainAll(begun, found, stances, language, terminal);
  const round = { ...begun, insights };

  const files = await reportFiles(reports, () =>
    issuesReport(round, found, stances, received, new Date(), language),
  );
  const { json, lines } = describeChanges(round, found, stances);
  return {
    exit:
      failures.length > 0 ? EXIT.incomplete : found.untracked.length > 0 ? EXIT.refused : EXIT.done,
    files,
    json: { complete: failures.length === 0, ...json },
    lines: [...lines, ...reports.map(({ path }) => `Wrote ${path}.`)],
    notices: [...new Set(failures)],
  };
}

async function explainAll(
  { received, side }: Round,
  { issues }: Changes,
  stances: ReadonlyMap<string, Stance>,
  language: LanguageCode,
  terminal: Terminal,
): Promise<{ insights: Record<string, Insight>; failures: string[] }> {
  const [insights, failures]: [Record<string, Insight>, string[]] = [{}, []];
  const settings = side && modelSettings(terminal);
  if (!side || !settings) return { insights, failures };
  announceSending("each changed clause", settings, terminal);
  const ask = recording(connect(settings), []);
  await pLimit(settings.concurrency).map(issues.filter(isWorthExplaining), async (issue) => {
    const outcome = await explain(
      { received: received.snapshot, issue, stance: stances.get(issue.id), side, language },
      ask,
    );
    if (outcome.kind === "value") insights[issue.id] = outcome.value;
    else failures.push(messages.failure[failureKey(outcome)]);
  });
  return { insights, failures };
}
