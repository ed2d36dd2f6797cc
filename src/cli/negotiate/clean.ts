import { cleanCopy } from "../../hosts/docx/clean/clean.ts";
import { english } from "../../locales/english.ts";
import { leftoverInWords } from "../../reports/leftovers.ts";
import type { WriterOptions } from "../edit/apply.ts";
import { readDocx } from "../files.ts";
import { documentOutput, nameBeside } from "../output/plan.ts";
import { EXIT, type Report } from "../report.ts";

export async function clean(file: string, options: WriterOptions): Promise<Report> {
  const output = await documentOutput(options.output, nameBeside(file, "clean"), [file]);
  const { bytes, removed, left: leftovers } = await cleanCopy(await readDocx(file));
  const t = english();
  const left = leftovers.map((one) => leftoverInWords(one, t));
  return {
    exit: EXIT.done,
    files: [{ output, bytes }],
    json: { removed, left, output: output.path },
    lines: [
      ...removed.flatMap(({ kind, count, details }) => [
        t(`negotiate.removed.${kind}`, { count }),
        ...details.map((detail) => `  ${detail}`),
      ]),
      `Wrote ${output.path}.`,
    ],
    notices: left.length > 0 ? [t("negotiate.left"), ...left] : [],
  };
}
