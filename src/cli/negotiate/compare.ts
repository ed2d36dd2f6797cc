import { differencesIn } from "../../features/negotiate/differences.ts";
import { compareWithMarkups } from "../../hosts/docx/compare/markups.ts";
import { DEFAULT_AUTHOR } from "../../hosts/docx/docx-host.ts";
import { issueJson } from "../../library/results/issue.ts";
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
  const { bytes, changes, unshown, redline, earlier } = compared;
  const groups = differencesIn(redline, earlier, author);
  const clauses = groups.flatMap(({ group, issues }) =>
    issues.map((issue) => ({ group, ...issueJson(issue) })),
  );
  return {
    exit: EXIT.done,
    files: [{ output, bytes }],
    json: { changes, clauses, unshown, output: output.path },
    get lines() {
      return [...describeCompared(compared, groups), `Wrote ${output.path}.`];
    },
  };
}
