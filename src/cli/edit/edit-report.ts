import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import { blockId, type Snapshot } from "../../core/document/snapshot.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { applyEach } from "../../core/proposal/apply.ts";
import { mendOf, type Effect } from "../../features/edit/impact/effect.ts";
import { impactOf } from "../../features/edit/impact/impact.ts";
import { describeEffect } from "../../features/edit/impact/wording.ts";
import type { Proposal, Proposals } from "../../features/edit/propose-edits.ts";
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
  { proposals, note }: Proposals,
  output: Output,
): Promise<Report> {
  const before = await host.read();
  const written = await applyEach(
    host,
    proposals.map(({ verdict, untraced }) => (untraced.length > 0 ? refuse("untraced") : verdict)),
  );
  const after = await host.read();
  const effects = impactOf(before, after);
  const details = proposals.map(remarksOn);
  const lines = written.flatMap((result, index) => [
    describeResult(result, index),
    ...Object.entries(details[index] ?? {}).flatMap(([name, value]) =>
      value ? `  ${name}: ${value}` : [],
    ),
    ...(proposals[index]?.untraced ?? []).map(
      ({ text, change }) => `  ${change} with no source: ${text} (allow it with --confirm)`,
    ),
    ...(proposals[index]?.flips ?? []).map((flip) => `  ${messages.flip[flip]}`),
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
        untraced: proposals[index]?.untraced,
        flips: proposals[index]?.flips,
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

const remarksOn = ({ verdict, explanation }: Proposal): Record<string, string> =>
  verdict.status === "refused"
    ? {}
    : { ...detailsOf(verdict), comment: verdict.edit.comment, explanation };

/** Its edits are for `verbatim apply` on the file that was written. */
function effectAsJson(effect: Effect, message: string): object {
  const mend = mendOf(effect);
  return {
    kind: effect.kind,
    message,
    term: "term" in effect ? effect.term : undefined,
    cited: "cited" in effect ? effect.cited : undefined,
    blocks: effect.places.map(blockId),
    edits: mend ? [detailsOf({ status: "verified", edit: mend })] : [],
  };
}
