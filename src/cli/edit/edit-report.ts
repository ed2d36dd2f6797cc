import type { TFunction } from "i18next";
import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import type { ApplyResult } from "../../core/document/host.ts";
import { blockId, type Snapshot } from "../../core/document/snapshot.ts";
import { applyProposals } from "../../core/proposal/apply.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import type { Proposal, Proposed } from "../../core/proposal/proposal.ts";
import { mendOf, type Effect } from "../../features/edit/impact/effect.ts";
import { impactOf } from "../../features/edit/impact/impact.ts";
import { describeEffect } from "../../features/edit/impact/wording.ts";
import type { DocxHost } from "../../hosts/docx/docx-host.ts";
import { takenText } from "../../locales/citation.ts";
import { messages } from "../../locales/en.ts";
import { translator } from "../../locales/translator.ts";
import { workedText } from "../../locales/workings.ts";
import { failureKey, type Failure } from "../../model/outcome.ts";
import { HOW_TO_SWITCH_ON, NEEDS_CONTRACT } from "../model.ts";
import type { Output } from "../output/output.ts";
import { describeResult, EXIT, exitFor, type Report } from "../report.ts";
import { detailsOf } from "./edit-results.ts";

export function reportFailure(outcome: Failure): Report {
  const failure = failureKey(outcome);
  const error = failure === "off" ? HOW_TO_SWITCH_ON : messages.failure[failure];
  return {
    exit: EXIT.incomplete,
    json: { complete: false, results: [], failure, error },
    lines: [],
    notices: [error],
  };
}

export const placeIn = (snapshot: Snapshot, index: number): string =>
  [blockId(index), addressAt(snapshot, index)].filter(Boolean).join(" ");

interface EditResult {
  readonly result: ApplyResult;
  /** The same for edits that stand or fall together. */
  readonly change: number;
  readonly details: Readonly<Record<string, string>>;
  readonly proposal?: Proposal;
}

/** Writes the proposals that are ready, and reports each of them and what they affect. */
export async function writeProposals(
  host: DocxHost,
  { proposals, note, needsContract }: Proposed,
  output: Output,
): Promise<Report> {
  const before = await host.read();
  const written = await applyProposals(host, proposals);
  const after = await host.read();
  const effects = impactOf(before, after);
  const t = translator("en");
  // A result for each edit. What is said of a whole proposal stands with its first.
  const results = written.flatMap((result, index): EditResult[] => {
    const proposal = proposals[index];
    if (!proposal || !isProposal(proposal)) return [{ result, change: index + 1, details: {} }];
    return proposal.edits.map((edit, at) => ({
      result,
      change: index + 1,
      details: {
        ...detailsOf(edit),
        comment: edit.comment,
        explanation: at === 0 ? proposal.reason : "",
      },
      proposal: at === 0 ? proposal : undefined,
    }));
  });
  const lines = results.flatMap(({ result, details, proposal }, index) => [
    describeResult(result, index),
    ...[
      ...Object.entries(details).flatMap(([name, value]) => (value ? `${name}: ${value}` : [])),
      ...(proposal ? remarksOn(proposal, t) : []),
    ].map((line) => `  ${line}`),
  ]);
  return {
    exit: exitFor(written),
    files: [{ output, bytes: await host.save() }],
    json: {
      complete: true,
      results: results.map(({ result, change, details, proposal }) => ({
        ...{ ...result, ...details, change },
        untraced: proposal?.untraced ?? [],
        flips: proposal?.flips ?? [],
        ...{ dropped: proposal?.dropped, workings: proposal?.workings, taken: proposal?.taken },
      })),
      needsContract,
      affects: effects.map((effect) => effectAsJson(effect, describeEffect(effect, t))),
      note,
      output: output.path,
    },
    lines: [
      ...lines,
      ...(note ? [`The AI's note: ${note}`] : []),
      ...effects.map(
        (effect) =>
          `${describeEffect(effect, t)} ${effect.places.map((index) => placeIn(after, index)).join(", ")}`,
      ),
      `Wrote ${output.path}.`,
    ],
    notices: needsContract ? [NEEDS_CONTRACT] : [],
  };
}

const remarksOn = (
  { untraced, flips, dropped, workings = [], taken = [] }: Proposal,
  t: TFunction,
): string[] => [
  ...workings.map((one) => `${t("working.title")}: ${workedText(one, t, "en")}`),
  ...taken.map((one) => takenText(one, t)),
  ...(dropped ? [t("values.goes", { values: dropped.join(" | ") })] : []),
  ...untraced.map(
    ({ text, change }) =>
      change === "private"
        ? `only a private paper has: ${text} (allow it with --confirm, or give the paper as --known-source)`
        : `${change} ${change === "unmatched" ? "in the other language" : "with no source"}: ${text} (allow it with --confirm)`,
  ),
  ...flips.map((flip) => t(`flip.${flip}`)),
];

/** Its edits are for `verbatim apply` on the file that was written. */
function effectAsJson(effect: Effect, message: string): object {
  const mend = mendOf(effect);
  return {
    kind: effect.kind,
    message,
    term: "term" in effect ? effect.term : undefined,
    cited: "cited" in effect ? effect.cited : undefined,
    blocks: effect.places.map(blockId),
    edits: mend ? [detailsOf(mend)] : [],
  };
}
