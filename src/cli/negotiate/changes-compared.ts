import type { Comparison } from "../../core/document/comparison.ts";
import type { Differences } from "../../features/negotiate/differences.ts";
import { comparisonText, placeInFull, unshownText } from "../../features/negotiate/wording.ts";
import { english } from "../../locales/english.ts";
import { indented, issueLines } from "./changes-issue.ts";

/** What `compare` prints for people. */
export function describeCompared(comparison: Comparison, groups: readonly Differences[]): string[] {
  const t = english();
  return [
    ...groups.flatMap(({ group, issues }) => [
      `${t(`negotiate.differences.${group}`)}:`,
      ...indented(
        issues.flatMap((issue) => [
          `${placeInFull(issue.place, t)}: ${t(`negotiate.kind.${issue.kind}`)}`,
          ...indented(issueLines(issue)),
        ]),
      ),
    ]),
    comparisonText(comparison, t),
    ...comparison.unshown.map(
      (one) => `Not shown: ${t(`negotiate.unshown.${one.kind}`)}. ${unshownText(one, t)}`,
    ),
  ];
}
