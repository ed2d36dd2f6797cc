import { openDocx } from "../../hosts/docx/docx-file.ts";
import { resolveBy } from "../../library/results/resolve.ts";
import { COMMAND_LINE } from "../caller.ts";
import type { WriterOptions } from "../edit/apply.ts";
import { readDocx } from "../files.ts";
import { documentOutput, nameBeside } from "../output/plan.ts";
import { BadInput, EXIT, type Report } from "../report.ts";

export interface ResolveOptions extends WriterOptions {
  readonly accept?: boolean;
  readonly reject?: boolean;
  readonly by?: readonly string[];
}

export async function resolve(
  path: string,
  { accept, reject, by, output: chosen }: ResolveOptions,
): Promise<Report> {
  if (!accept && !reject) throw new BadInput("Give --accept or --reject.");
  const verdict = accept ? "accept" : "reject";
  const output = await documentOutput(chosen, nameBeside(path, `${verdict}ed`), [path]);
  const file = await openDocx(await readDocx(path));
  const { bytes, removed } = await resolveBy(file, verdict, by, COMMAND_LINE);
  return {
    exit: EXIT.done,
    files: [{ output, bytes }],
    json: { removed, output: output.path },
    lines: [`Revisions ${verdict}ed: ${String(removed[0]?.count ?? 0)}.`, `Wrote ${output.path}.`],
  };
}
