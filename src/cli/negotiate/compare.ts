import { comparisonText, unshownText } from "../../features/negotiate/wording.ts";
import { compareWithMarkups } from "../../hosts/docx/compare/markups.ts";
import { DEFAULT_AUTHOR } from "../../hosts/docx/docx-host.ts";
import { english } from "../../locales/english.ts";
import type { WriterOptions } from "../edit/apply.ts";
import { checkAuthor, readDocx } from "../files.ts";
import { documentOutput, nameBeside } from "../output/plan.ts";
import { EXIT, type Report } from "../report.ts";
import { describeCompared } from "./changes-compared.ts";

export async function compare(
  old: string,
  fresh: string,
  { output: chosen, author = DEFAULT_AUTHOR }: WriterOptions,
): Promise<Report> {
  checkAuthor(author);
  const output = await documentOutput(chosen, nameBeside(old, "redline"), [old, fresh]);
  const compared = await compareWithMarkups(await readDocx(old), await readDocx(fresh), author);
  const { bytes, changes, unshown } = compared;
  const { clauses, lines } = describeCompared(compared, author);
  const t = english();
  return {
    exit: EXIT.done,
    files: [{ output, bytes }],
    json: { changes, clauses, unshown, output: output.path },
    lines: [
      ...lines,
      comparisonText({ changes, unshown }, t),
      ...unshown.map(
        (one) => `Not shown: ${t(`negotiate.unshown.${one.kind}`)}. ${unshownText(one, t)}`,
      ),
      `Wrote ${output.path}.`,
    ],
  };
}
