import { understand } from "../../core/contract/contract.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { analyseRound } from "../../features/negotiate/index.ts";
import type { Round } from "../../features/negotiate/round.ts";
import { createVersionReader } from "../../hosts/docx/read-versions.ts";
import { checkAuthors } from "../../library/choices.ts";
import { changesResult } from "../../library/results/changes.ts";
import { messages } from "../../locales/en.ts";
import { COMMAND_LINE } from "../caller.ts";
import { readDocx } from "../files.ts";
import { announceSending, instructionsOf, modelSettings } from "../model.ts";
import { checkOutputs } from "../output/plan.ts";
import { reportFiles, reportOutputs } from "../output/reports.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import type { PlaybookOptions } from "../review/side.ts";
import { describeChanges } from "./changes-output.ts";

export interface ChangesOptions extends PlaybookOptions {
  readonly sent?: string;
  readonly ours?: readonly string[];
  readonly as?: string;
  readonly instruction?: string;
  readonly scan: boolean;
  readonly report?: readonly string[];
  readonly language: LanguageCode;
}

export async function changes(
  file: string,
  options: ChangesOptions,
  terminal: Terminal,
): Promise<Report> {
  const { ours = [], language } = options;
  if (options.playbook && !options.as) throw new BadInput("--playbook needs --as.");
  if (options.instruction && !options.as) throw new BadInput("--instruction needs --as.");
  const instructions = instructionsOf(options);
  const reports = reportOutputs(options.report, [file, options.sent, options.playbook]);
  await checkOutputs(...reports);

  const read = createVersionReader();
  const received = await read(await readDocx(file));
  const sent = options.sent === undefined ? undefined : await read(await readDocx(options.sent));
  checkAuthors(ours, [received, sent], COMMAND_LINE);
  // Playbooks, the model's client and the reports are loaded only if they are asked for.
  const side =
    options.as === undefined
      ? undefined
      : await (
          await import("../review/side.ts")
        ).chooseSide(understand(received.snapshot), options.as, options, terminal);
  const analysis = analyseRound({ received, sent, ours }, side);
  const { changes: found, stances } = analysis;
  if (found.isOtherContract) throw new BadInput(`--sent: ${messages.negotiate.otherContract}`);
  const begun: Round = {
    ...{ received, sent, ours, side, instructions, sendsAll: options.scan },
    ...{ answers: {}, insights: {} },
  };
  const settings = side && modelSettings(terminal);
  if (settings && found.issues.length + found.untracked.length > 0)
    announceSending(
      options.scan ? "the contract and their changes" : "the changed clauses",
      settings,
      terminal,
    );
  const { round, failure } = settings
    ? await (await import("./changes-model.ts")).advised(begun, analysis, settings, language)
    : { round: begun };

  const files = await reportFiles(reports, async () => {
    const { issuesReport } = await import("../../features/negotiate/issues-report.ts");
    return issuesReport(round, found, stances, received, new Date(), language);
  });
  return {
    exit: failure ? EXIT.incomplete : found.untracked.length > 0 ? EXIT.refused : EXIT.done,
    files,
    json: { complete: !failure, ...changesResult(round, analysis) },
    get lines() {
      return [...describeChanges(round, analysis), ...reports.map(({ path }) => `Wrote ${path}.`)];
    },
    notices: failure ? [failure] : [],
  };
}
