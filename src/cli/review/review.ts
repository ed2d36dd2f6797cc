import { understand } from "../../core/contract/contract.ts";
import { partiesOf } from "../../core/contract/sides.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { refuse } from "../../core/edit/outcome.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { applyProposals } from "../../core/proposal/apply.ts";
import { NO_PLAYBOOK } from "../../features/playbook/playbook.ts";
import { findingsOf } from "../../features/review/findings.ts";
import { runReview } from "../../features/review/index.ts";
import { holdOn, proposalsOf } from "../../features/review/proposals.ts";
import { reviewReport } from "../../features/review/report.ts";
import { isComplete, type Retainer, type Review } from "../../features/review/review.ts";
import { statusText } from "../../features/review/wording.ts";
import { english } from "../../locales/english.ts";
import type { Call } from "../../model/calls.ts";
import { connect } from "../../model/provider/connect.ts";
import type { WriterOptions } from "../edit/apply.ts";
import { openDocument, readContract, scanNotices } from "../files.ts";
import { announceSending, HOW_TO_SWITCH_ON, instructionsOf, modelSettings } from "../model.ts";
import { checkOutputs, namedOutput } from "../output/plan.ts";
import { reportFiles, reportOutputs } from "../output/reports.ts";
import {
  BadInput,
  describeResult,
  EXIT,
  exitFor,
  printable,
  type Report,
  type Terminal,
} from "../report.ts";
import { andSources, readSources, sourcePaths, type SourceOptions } from "../sources.ts";
import { describeReview } from "./review-output.ts";
import { choosePlaybook, chooseSides, unknownParty, type PlaybookOptions } from "./side.ts";

const NONE = "none";

export interface ReviewOptions extends WriterOptions, SourceOptions, PlaybookOptions {
  readonly as: string;
  readonly instruction?: string;
  readonly confirm?: readonly string[];
  readonly report?: readonly string[];
  readonly language: LanguageCode;
  readonly scan: boolean;
  readonly showSent?: boolean;
}

export async function review(
  file: string,
  options: ReviewOptions,
  terminal: Terminal,
): Promise<Report> {
  const instructions = instructionsOf(options);
  const inputs = [file, options.playbook, ...sourcePaths(options)];
  const redline =
    options.output === undefined ? undefined : namedOutput("-o", options.output, inputs);
  const reports = reportOutputs(options.report, inputs);
  await checkOutputs(redline, ...reports);

  const host = redline && (await openDocument(file, options.author));
  const snapshot = await (host?.read() ?? readContract(file));
  const [contract, settings] = [understand(snapshot), modelSettings(terminal)];
  const sources = await readSources(options);
  if (options.playbook === NONE && !options.scan)
    throw new BadInput("--no-scan sends each rule's clauses, so it needs a playbook.");
  const sides = chooseSides(contract, options.as, settings !== undefined);
  const calls: Call[] = [];
  const playbook =
    options.playbook === NONE
      ? NO_PLAYBOOK
      : await choosePlaybook(contract, sides, options, terminal, calls);
  const { language, confirm: confirmed = [], scan: sendsAll } = options;
  const done = await runAloud(
    snapshot,
    { client: options.as, playbook, instructions, language, confirmed, sendsAll, sources },
    terminal,
  );
  if (!done.sides) throw unknownParty(done.brief?.parties ?? partiesOf(contract));

  const proposals = proposalsOf(done);
  const findings = findingsOf(done, proposals);
  const { json, lines } = describeReview(
    { ...done, calls: [...calls, ...done.calls] },
    findings,
    options.showSent ?? false,
  );
  const offered = proposals.map((proposal) => {
    const hold = holdOn(proposal, proposals);
    return hold ? refuse(hold) : proposal;
  });
  const results = host ? await applyProposals(host, offered) : [];
  const files = [
    ...(host ? [{ output: redline, bytes: await host.save() }] : []),
    ...(await reportFiles(reports, () => reviewReport(done, new Date()))),
  ];

  const hasError = findings.some(({ severity }) => severity === "error");
  return {
    exit: isComplete(done) ? (hasError ? EXIT.refused : exitFor(results)) : EXIT.incomplete,
    files,
    json: {
      complete: isComplete(done),
      findings,
      ...json,
      ...(redline && { results, output: redline.path }),
    },
    lines: [
      ...lines,
      ...results.map(describeResult),
      ...files.map(({ output }) => `Wrote ${output.path}.`),
    ],
    notices: [
      ...scanNotices(snapshot),
      ...(!settings && !isComplete(done) ? [HOW_TO_SWITCH_ON] : []),
    ],
  };
}

/** Says what is sent where, and then each rule's result as it comes. */
function runAloud(snapshot: Snapshot, retainer: Retainer, terminal: Terminal): Promise<Review> {
  const [settings, t] = [modelSettings(terminal), english()];
  if (!settings) return runReview(snapshot, retainer, undefined, { concurrency: 1 });
  announceSending(
    andSources(retainer.sendsAll ? "the contract" : "each rule's clauses", retainer.sources),
    settings,
    terminal,
  );
  const said = new Set<string>();
  return runReview(snapshot, retainer, connect(settings), {
    concurrency: settings.concurrency,
    onUpdate({ points }) {
      for (const point of points.filter(({ gap }) => gap !== "waiting")) {
        const line = `${printable(point.title)}: ${statusText(point, t)}\n`;
        if (!said.has(line)) terminal.err(line);
        said.add(line);
      }
    },
  });
}
