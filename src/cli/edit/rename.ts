import { blockId } from "../../core/document/snapshot.ts";
import { applyEach } from "../../core/proposal/apply.ts";
import type { Occurrence } from "../../features/edit/rename/find-name.ts";
import {
  inContext,
  planRename,
  renameEdits,
  type Renaming,
} from "../../features/edit/rename/rename.ts";
import type { DocxHost } from "../../hosts/docx/docx-host.ts";
import { nameBeyondText } from "../../hosts/docx/name-beyond-text.ts";
import { messages } from "../../locales/en.ts";
import { openDocument } from "../files.ts";
import type { Output } from "../output/output.ts";
import { documentOutput, nameBeside } from "../output/plan.ts";
import { BadInput, describeResult, exitFor, type Report } from "../report.ts";
import type { WriterOptions } from "./apply.ts";
import { detailsOf } from "./edit-results.ts";

export interface RenameOptions extends WriterOptions {
  readonly from: string;
  readonly to: string;
  readonly lookAlikes?: boolean;
}

export async function rename(file: string, options: RenameOptions): Promise<Report> {
  const output = await documentOutput(options.output, nameBeside(file, "redline"), [file]);
  const host = await openDocument(file, options.author);
  const renaming = checkedRenaming(planRename(await host.read(), options.from, options.to));
  return writeRename(host, renaming, output, options.lookAlikes);
}

export function checkedRenaming(renaming: ReturnType<typeof planRename>): Renaming {
  if ("problem" in renaming) throw new BadInput(messages.wholeContract.problem[renaming.problem]);
  return renaming;
}

export async function writeRename(
  host: DocxHost,
  renaming: Renaming,
  output: Output,
  takesLookAlikes = false,
): Promise<Report> {
  const { snapshot, lookAlikes, cautions } = renaming;
  const edits = renameEdits(renaming, takesLookAlikes ? lookAlikes : []);
  const written = await applyEach(
    host,
    edits.map(({ verdict }) => verdict),
  );
  const bytes = await host.save();
  const leftIn = await nameBeyondText(bytes, renaming.from);

  const quoted = (one: Occurrence): string => inContext(snapshot, one).join("");
  const results = edits.map(({ index, occurrences, verdict }, at) => ({
    ...written[at],
    block: blockId(index),
    part: snapshot.blocks[index]?.part,
    mentions: occurrences.length,
    quote: occurrences.map(quoted).join(" … "),
    ...("edit" in verdict && detailsOf(verdict.edit)),
  }));
  const left = (takesLookAlikes ? [] : lookAlikes).map((one) => ({
    block: blockId(one.index),
    quote: quoted(one),
    doubt: one.doubt,
  }));
  const renamed = results.reduce(
    (sum, { mentions }, at) => sum + (written[at]?.status === "applied" ? mentions : 0),
    0,
  );
  const remarks = written.flatMap((result, at) =>
    result.status === "applied" && result.cautions.length === 0
      ? []
      : `${describeResult(result, at)} ${results[at]?.block ?? ""}: ${results[at]?.quote ?? ""}`,
  );
  return {
    exit: exitFor(written),
    files: [{ output, bytes }],
    json: {
      results,
      renamed,
      lookAlikes: left,
      leftIn,
      cautions,
      warnings: snapshot.warnings,
      output: output.path,
    },
    lines: [
      `Renamed ${String(renamed)} mention(s).`,
      ...remarks,
      ...left.map(({ block, quote }) => `Left a look-alike in ${block}: ${quote}`),
      `Wrote ${output.path}.`,
    ],
    notices: [
      ...cautions.map((caution) => messages.wholeContract.caution[caution]),
      ...leftIn.map((place) => messages.wholeContract.leftIn[place]),
      ...new Set(snapshot.warnings.map(({ code }) => messages.warning[code])),
    ],
  };
}
