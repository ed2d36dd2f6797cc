import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import { blockId, type Snapshot } from "../../core/document/snapshot.ts";
import { applyProposals } from "../../core/proposal/apply.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import type { Proposal, Proposed } from "../../core/proposal/proposal.ts";
import { mendOf, type Effect } from "../../features/edit/impact/effect.ts";
import { impactOf } from "../../features/edit/impact/impact.ts";
import { describeEffect } from "../../features/edit/impact/wording.ts";
import type { DocxHost } from "../../hosts/docx/docx-host.ts";
import { messages } from "../../locales/en.ts";
import { translator } from "../../locales/translator.ts";
import { failureKey, type Failure } from "../../model/outcome.ts";
import { HOW_TO_SWITCH_ON } from "../model.ts";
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

/** Writes the proposals that are ready, and reports each of them and what they affect. */
export async function writeProposals(
  host: DocxHost,
  { proposals, note }: Proposed,
  output: Output,
): Promise<Report> {
  const before = await host.read();
  const written = await applyProposals(host, proposals);
  const after = await host.read();
  const effects = impactOf(before, after);
  const passed = proposals.map((one) => (isProposal(one) ? one : undefined));
  const details = passed.map(remarksOn);
  const lines = written.flatMap((result, index) => [
    describeResult(result, index),
    ...Object.entries(details[index] ?? {}).flatMap(([name, value]) =>
      value ? `  ${name}: ${value}` : [],
    ),
    ...(passed[index]?.untraced ?? []).map(
      ({ text, change }) => `  ${change} with no source: ${text} (allow it with --confirm)`,
    ),
    ...(passed[index]?.flips ?? []).map((flip) => `  ${messages.flip[flip]}`),
  ]);
  const t = translator("en");
  return {
    exit: exitFor(written),
    files: [{ output, bytes: await host.save() }],
    json: {
      complete: true,
      results: written.map((result, index) => ({
        ...result,
        ...details[index],
        untraced: passed[index]?.untraced ?? [],
        flips: passed[index]?.flips ?? [],
      })),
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
  };
}

function remarksOn(proposal: Proposal | undefined): Record<string, string> {
  const [edit] = proposal?.edits ?? [];
  return proposal && edit
    ? { ...detailsOf(edit), comment: edit.comment, explanation: proposal.reason }
    : {};
}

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
