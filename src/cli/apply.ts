import { applyVerified } from "../core/edit/batch.ts";
import { verify } from "../core/edit/verify.ts";
import { readEdits } from "./edits-file.ts";
import { openDocument, outputPath, writeAtomically } from "./files.ts";
import { describeResult, exitFor, type Report } from "./report.ts";

export interface WriterOptions {
  readonly output?: string;
  readonly author?: string;
}

export async function apply(
  file: string,
  editsFile: string,
  options: WriterOptions,
): Promise<Report> {
  const output = await outputPath(options.output, file, editsFile);
  const edits = await readEdits(editsFile);
  const host = await openDocument(file, options.author);
  const snapshot = await host.read();
  const results = await applyVerified(
    edits.map((edit) => verify(snapshot, edit)),
    (verified) => host.write(verified),
  );
  await writeAtomically(output, await host.save());
  return {
    exit: exitFor(results),
    json: { results, output },
    lines: [...results.map(describeResult), `Wrote ${output}.`],
  };
}
