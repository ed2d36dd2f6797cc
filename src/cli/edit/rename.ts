import { planRename, type Renaming } from "../../features/edit/rename/rename.ts";
import type { DocxHost } from "../../hosts/docx/docx-host.ts";
import { writeRenaming } from "../../library/results/rename.ts";
import { messages } from "../../locales/en.ts";
import { openDocument } from "../files.ts";
import type { Output } from "../output/output.ts";
import { documentOutput, nameBeside } from "../output/plan.ts";
import { BadInput, describeResult, exitFor, type Report } from "../report.ts";
import type { WriterOptions } from "./apply.ts";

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
  const { snapshot, cautions } = renaming;
  const { result, bytes } = await writeRenaming(host, renaming, takesLookAlikes);
  const { results, renamed, lookAlikes: left, leftIn } = result;
  const remarks = results.flatMap((one, at) =>
    one.status === "applied" && one.cautions.length === 0
      ? []
      : `${describeResult(one, at)} ${one.block}: ${one.quote}`,
  );
  return {
    exit: exitFor(results),
    files: [{ output, bytes }],
    json: { ...result, output: output.path },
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
