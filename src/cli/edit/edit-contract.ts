import { languageOf } from "../../core/language/script.ts";
import type { Source } from "../../core/source/source.ts";
import { draftPlan, planRequest } from "../../features/edit/index.ts";
import type { EditPlan } from "../../features/edit/plan/plan.ts";
import type { Renaming } from "../../features/edit/rename/rename.ts";
import type { DocxHost } from "../../hosts/docx/docx-host.ts";
import { plannedClauses, planResult } from "../../library/results/edits.ts";
import { messages } from "../../locales/en.ts";
import { connect } from "../../model/provider/connect.ts";
import type { RunRole } from "../../model/role.ts";
import {
  announceSending,
  briefingOf,
  modelSettings,
  NEEDS_CONTRACT,
  type BriefingOptions,
} from "../model.ts";
import type { Output } from "../output/output.ts";
import { EXIT, printable, type Report, type Terminal } from "../report.ts";
import { andSources } from "../sources.ts";
import { placeIn, reportFailure, writeProposals } from "./edit-report.ts";
import { checkedRenaming, writeRename } from "./rename.ts";

interface ContractOptions extends BriefingOptions {
  readonly instruction: string;
  readonly output: Output;
  readonly confirm?: readonly string[];
  readonly planOnly?: boolean;
  readonly sources?: readonly Source[];
}

const IS_A_QUESTION = 'This is a question, so nothing was changed. Put it to "verbatim ask".';
const NO_CLAUSE = "No clause was found for this request. Name one with --clause or --block.";

const withFields = (report: Report, fields: object): Report => ({
  ...report,
  json: { ...report.json, ...fields },
});

const unwritten = (exit: number, error?: string): Report => ({
  exit,
  json: { complete: exit === EXIT.done, results: [], error },
  lines: [],
  notices: error === undefined ? [] : [error],
});

/** `edit` with no clause named. A half-made change is worse than none, so a failure writes nothing. */
export async function editContract(
  host: DocxHost,
  options: ContractOptions,
  terminal: Terminal,
): Promise<Report> {
  const { instruction, output, confirm: confirmed, planOnly, sources } = options;
  const snapshot = await host.read();
  const run = connectWhenAsked(options, terminal);
  const language = languageOf(instruction);
  const planned = await planRequest(
    { snapshot, instruction, language, confirmed, sources, ...briefingOf(options) },
    run,
  );
  if (planned.kind !== "value") return reportFailure(planned);
  if (!("kind" in planned.value))
    return editByRenaming(host, checkedRenaming(planned.value), options, terminal);

  const { kind, items, needsContract } = planned.value;
  const plan = planResult(planned.value);
  for (const line of describePlan(planned.value)) terminal.err(`${printable(line)}\n`);
  if (kind === "question") return withFields(unwritten(EXIT.badInput, IS_A_QUESTION), { plan });
  if (needsContract) terminal.err(`${NEEDS_CONTRACT}\n`);
  if (items.length === 0 && kind !== "new-clause")
    return withFields(unwritten(EXIT.incomplete, NO_CLAUSE), { plan });
  if (planOnly) return withFields(unwritten(EXIT.done), { plan });

  const drafted = await draftPlan(planned.value, run, {
    onProgress(done, total) {
      if (done > 0) terminal.err(`Drafted and checked ${String(done)} of ${String(total)}.\n`);
    },
  });
  if (drafted.failure) return withFields(reportFailure(drafted.failure), { plan });
  const report = await writeProposals(host, drafted, output);
  const untouched = drafted.untouched.map(({ index }) => placeIn(snapshot, index));
  return {
    ...withFields(report, { plan, untouched: plannedClauses(snapshot, drafted.untouched) }),
    notices: [
      ...(report.notices ?? []),
      ...(untouched.length > 0
        ? [`${messages.wholeContract.plan.untouched} ${untouched.join(", ")}`]
        : []),
    ],
  };
}

/** A rename needs no model, so it must neither announce one nor fail on its settings. */
function connectWhenAsked({ withContext, sources }: ContractOptions, terminal: Terminal): RunRole {
  let run: RunRole | undefined;
  return (role, input, signal) => {
    if (!run) {
      const settings = modelSettings(terminal);
      if (settings)
        announceSending(
          andSources(
            withContext ? "the whole contract" : "the headings and the clauses concerned",
            sources,
          ),
          settings,
          terminal,
        );
      run = connect(settings);
    }
    return run(role, input, signal);
  };
}

async function editByRenaming(
  host: DocxHost,
  renaming: Renaming,
  { output, planOnly }: ContractOptions,
  terminal: Terminal,
): Promise<Report> {
  const { from, to, mentions } = renaming;
  const said = `Plan: rename "${from}" to "${to}" in ${String(mentions.length)} place(s), with no model.`;
  terminal.err(`${printable(said)}\n`);
  const report = planOnly ? unwritten(EXIT.done) : await writeRename(host, renaming, output);
  return withFields(report, { complete: true, plan: { kind: "rename", from, to }, affects: [] });
}

const describePlan = ({ kind, summary, heading, items, request }: EditPlan): string[] => [
  `Plan: ${[messages.wholeContract.kind[kind], heading, summary].filter(Boolean).join(". ")}`,
  ...items.map(({ index }) => `  ${placeIn(request.snapshot, index)}`),
];
