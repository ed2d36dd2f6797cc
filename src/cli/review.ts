import path from "node:path";
import { MAX_INSTRUCTION_LENGTH } from "../ai/fields.ts";
import { connect } from "../ai/provider/connect.ts";
import { proposalsOf } from "../ai/workflows/review/proposals.ts";
import { isComplete, type Brief, type Review } from "../ai/workflows/review/review.ts";
import { beginReview, continueReview } from "../ai/workflows/review/run-review.ts";
import { understand, type Contract } from "../core/contract/contract.ts";
import type { Snapshot } from "../core/document/snapshot.ts";
import { applyVerified } from "../core/edit/batch.ts";
import { refuse } from "../core/edit/outcome.ts";
import type { Verdict } from "../core/edit/verify.ts";
import type { LanguageCode } from "../core/language/language.ts";
import type { Playbook } from "../core/playbook/playbook.ts";
import { suggestPlaybook } from "../core/playbook/suggest.ts";
import { profileOf } from "../core/review/profile.ts";
import { partiesOf, sidesOf, type Sides } from "../core/review/sides.ts";
import { translator } from "../locales/translator.ts";
import { reviewReport } from "../reports/review-report.ts";
import { statusText } from "../reports/review-wording.ts";
import { WRITERS } from "../reports/writers.ts";
import type { WriterOptions } from "./apply.ts";
import { openDocument, outputPath, writeAtomically } from "./files.ts";
import { HOW_TO_SWITCH_ON, modelSettings } from "./model.ts";
import { builtInPlaybooks, openPlaybook } from "./playbooks.ts";
import {
  BadInput,
  describeResult,
  EXIT,
  exitFor,
  printable,
  type Report,
  type Terminal,
} from "./report.ts";
import { describeReview, holdOn } from "./review-findings.ts";

export interface ReviewOptions extends WriterOptions {
  readonly as: string;
  readonly playbook?: string;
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
  const instructions = options.instruction?.trim() ?? "";
  if (instructions.length > MAX_INSTRUCTION_LENGTH)
    throw new BadInput(
      `--instruction may have up to ${String(MAX_INSTRUCTION_LENGTH)} characters.`,
    );
  const reports = (options.report ?? []).map((target) => {
    const writer = Object.entries(WRITERS).find(
      ([ending]) => `.${ending}` === path.extname(target).toLowerCase(),
    )?.[1];
    if (!writer) throw new BadInput("--report must name a .docx or .xlsx file.");
    if (options.output && path.resolve(options.output) === path.resolve(target))
      throw new BadInput("-o and --report must name different files.");
    return { target, writer };
  });
  for (const target of [options.output ?? [], ...(options.report ?? [])].flat())
    await outputPath(target, file, options.playbook ?? file);

  const host = await openDocument(file, options.author);
  const snapshot = await host.read();
  const contract = understand(snapshot);
  const sides = chooseSides(contract, options.as);
  const playbook = await choosePlaybook(contract, sides, options.playbook);
  const brief: Brief = {
    sides,
    playbook,
    instructions,
    language: options.language,
    confirmed: options.confirm ?? [],
  };
  const done = await run(snapshot, brief, options.scan, terminal);

  const proposals = proposalsOf(done);
  const { findings, json, lines } = describeReview(done, proposals, options.showSent ?? false);
  const verdicts = proposals.map((proposal): Verdict => {
    const hold = holdOn(proposal, proposals);
    return hold ? refuse(hold) : { status: "verified", edit: proposal.edit };
  });
  const results = options.output ? await applyVerified(verdicts, (edits) => host.write(edits)) : [];
  if (options.output) await writeAtomically(options.output, await host.save());
  for (const { target, writer } of reports)
    await writeAtomically(target, await writer(reviewReport(done, new Date())));

  const written = [options.output ?? [], ...reports.map(({ target }) => target)].flat();
  const hasError = findings.some(({ severity }) => severity === "error");
  return {
    exit: isComplete(done) ? (hasError ? EXIT.refused : exitFor(results)) : EXIT.incomplete,
    json: {
      complete: isComplete(done),
      findings,
      ...json,
      ...(options.output && { results, output: options.output }),
    },
    lines: [
      ...lines,
      ...results.map(describeResult),
      ...written.map((target) => `Wrote ${target}.`),
    ],
    notices: done.results.some(({ gap }) => gap === "off") ? [HOW_TO_SWITCH_ON] : [],
  };
}

function chooseSides(contract: Contract, party: string): Sides {
  if (contract.lines.length === 0) throw new BadInput("This document has no text to review.");
  const sides = sidesOf(contract, party);
  if (sides) return sides;
  const names = partiesOf(contract).map((one) => one.join(" / "));
  throw new BadInput(
    `--as must name one party to this contract${names.length > 0 ? `: ${names.join("; ")}` : ""}.`,
  );
}

async function choosePlaybook(
  contract: Contract,
  { us }: Sides,
  chosen: string | undefined,
): Promise<Playbook> {
  return openPlaybook(
    chosen ?? suggestPlaybook(await builtInPlaybooks(), profileOf(contract), us)?.name ?? "general",
  );
}

async function run(
  snapshot: Snapshot,
  brief: Brief,
  scans: boolean,
  terminal: Terminal,
): Promise<Review> {
  const [settings, t] = [modelSettings(terminal), translator("en")];
  let seen = beginReview(snapshot, brief, { hasModel: settings !== undefined, scans });
  if (!settings) return seen;
  const announce = (now: Review, before?: Review): void => {
    now.results.forEach((result, index) => {
      if (result.gap !== "waiting" && result !== before?.results[index])
        terminal.err(
          `${printable(brief.playbook.rules[index]?.title ?? "")}: ${statusText(result, t)}\n`,
        );
    });
    seen = now;
  };
  terminal.err(
    `Sending ${scans ? "the contract" : "each rule's clauses"} to ${settings.model} at ${new URL(settings.baseUrl).host}.\n`,
  );
  announce(seen);
  return continueReview(seen, connect(settings), {
    concurrency: settings.concurrency,
    onUpdate(update) {
      announce(update(seen), seen);
    },
  });
}
