import type { TFunction } from "i18next";
import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import { blockId, blockIndex, type Snapshot } from "../../core/document/snapshot.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import type { DocxHost } from "../../hosts/docx/docx-host.ts";
import { writeReady, type WrittenEdit } from "../../library/results/edits.ts";
import { takenText } from "../../locales/citation.ts";
import { messages } from "../../locales/en.ts";
import { english } from "../../locales/english.ts";
import { workedText } from "../../locales/workings.ts";
import { failureKey, type Failure } from "../../model/outcome.ts";
import { HOW_TO_SWITCH_ON, NEEDS_CONTRACT } from "../model.ts";
import type { Output } from "../output/output.ts";
import { describeResult, EXIT, exitFor, type Report } from "../report.ts";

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

const DETAILS = ["block", "quote", "replacement", "comment", "explanation"] as const;

/** Writes the proposals that are ready, and reports each of them and what they affect. */
export async function writeProposals(
  host: DocxHost,
  proposed: Proposed,
  output: Output,
): Promise<Report> {
  const written = await writeReady(host, proposed);
  const { results, affects, note, needsContract } = written;
  const [after, t] = [await host.read(), english()];
  return {
    exit: exitFor(results),
    files: [{ output, bytes: await host.save() }],
    json: { ...written, output: output.path },
    lines: [
      ...results.flatMap((result, index) => [
        describeResult(result, index),
        ...[
          ...DETAILS.flatMap((name) => (result[name] ? `${name}: ${result[name]}` : [])),
          ...remarksOn(result, t),
        ].map((line) => `  ${line}`),
      ]),
      ...(note ? [`The AI's note: ${note}`] : []),
      ...affects.map(
        ({ message, blocks }) =>
          `${message} ${blocks.map((id) => placeIn(after, blockIndex(id))).join(", ")}`,
      ),
      `Wrote ${output.path}.`,
    ],
    notices: needsContract ? [NEEDS_CONTRACT] : [],
  };
}

const remarksOn = (
  { untraced, flips, dropped, workings = [], taken = [] }: WrittenEdit,
  t: TFunction,
): string[] => [
  ...workings.map((one) => `${t("working.title")}: ${workedText(one, t, "en")}`),
  ...taken.map((one) => takenText(one, t)),
  ...(dropped ? [t("values.goes", { values: dropped.join(" | ") })] : []),
  ...untraced.map(({ text, change }) =>
    change === "private"
      ? `only a private paper has: ${text} (allow it with --confirm, or give the paper as --known-source)`
      : `${change} ${change === "unmatched" ? "in the other language" : "with no source"}: ${text} (allow it with --confirm)`,
  ),
  ...flips.map((flip) => t(`flip.${flip}`)),
];
