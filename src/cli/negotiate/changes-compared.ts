import { differencesIn } from "../../features/negotiate/differences.ts";
import { placeInFull } from "../../features/negotiate/wording.ts";
import type { ComparedMarkups } from "../../hosts/docx/compare/markups.ts";
import { english } from "../../locales/english.ts";
import { indented, issueLines } from "./changes-issue.ts";
import { issueJson } from "../../library/results/issue.ts";

/** A comparison's redline by clause, for programs and for people. */
export function describeCompared(
  { redline, earlier }: ComparedMarkups,
  author: string,
): { clauses: object[]; lines: string[] } {
  const t = english();
  const groups = differencesIn(redline, earlier, author);
  return {
    clauses: groups.flatMap(({ group, issues }) =>
      issues.map((issue) => ({ group, ...issueJson(issue) })),
    ),
    lines: groups.flatMap(({ group, issues }) => [
      `${t(`negotiate.differences.${group}`)}:`,
      ...indented(
        issues.flatMap((issue) => [
          `${placeInFull(issue.place, t)}: ${t(`negotiate.kind.${issue.kind}`)}`,
          ...indented(issueLines(issue)),
        ]),
      ),
    ]),
  };
}
