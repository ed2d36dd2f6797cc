import { verify } from "../../core/edit/verify.ts";
import { applyEach } from "../../core/proposal/apply.ts";
import { openDocument } from "../files.ts";
import { documentOutput, nameBeside } from "../output/plan.ts";
import { describeResult, exitFor, type Report } from "../report.ts";
import { readEdits } from "./edits-file.ts";

export interface WriterOptions {
  readonly output?: string;
  readonly author?: string;
}

export async function apply(
  file: string,
  editsFile: string,
  options: WriterOptions,
): Promise<Report> {
  const output = await documentOutput(options.output, nameBeside(file, "redline"), [
    file,
    editsFile,
  ]);
  const edits = await readEdits(editsFile);
  const host = await openDocument(file, options.author);
  const snapshot = await host.read();
  const results = await applyEach(
    host,
    edits.map((edit) => verify(snapshot, edit)),
  );
  return {
    exit: exitFor(results),
    files: [{ output, bytes: await host.save() }],
    json: { results, output: output.path },
    lines: [...results.map(describeResult), `Wrote ${output.path}.`],
  };
}
