import { isRunTogether } from "../../../core/contract/clauses/run-in-heads.ts";
import type { Contract } from "../../../core/contract/contract.ts";
import { quoteOf } from "../../../core/contract/mention.ts";
import type { Reference } from "../../../core/contract/references/references.ts";
import { groupBy } from "../../../core/group-by.ts";
import { VOCABULARY } from "../../../core/language/patterns.ts";
import { spellingKey } from "../../../core/text/plain.ts";
import type { CheckRule, Fault } from "../finding.ts";

export const missingSchedules: CheckRule = {
  name: "missing-schedule",
  check(contract) {
    const missing = contract.references.filter(
      ({ kind, status }) => kind === "schedule" && status === "missing",
    );
    const byFellows = groupBy(missing, (reference) => hasFellows(reference, contract));
    const unattached = byFellows.get(false) ?? [];
    const faults = [
      ...groupBy(byFellows.get(true) ?? [], ({ steps }) => steps.join()).values(),
    ].flatMap((same): Fault | [] =>
      same[0]
        ? {
            severity:
              same.some(({ line }) => line.block.part === "body") &&
              !isRunTogether(contract.runInHeads)
                ? "error"
                : "warning",
            message: { code: "missing-schedule", reference: quoteOf(same[0]) },
            evidence: same,
          }
        : [],
    );
    // Schedules often travel as files of their own, so with none here nothing is certain.
    const count = new Set(unattached.map(({ steps }) => steps.join())).size;
    return count === 0
      ? faults
      : [
          ...faults,
          {
            severity: "warning",
            message: { code: "unattached-schedules", count },
            evidence: unattached,
          },
        ];
  },
};

/** True if the document has, or lists, others of the same name and series. */
function hasFellows({ word, designator, line }: Reference, { markers }: Contract): boolean {
  const stem = (text: string): string => spellingKey(text).slice(0, 4);
  return markers.some(
    (marker) =>
      marker.kind === "schedule" &&
      marker.line.language === line.language &&
      (!VOCABULARY[line.language].clauses.keepsWordsApart || stem(marker.word) === stem(word)) &&
      (marker.designator?.form === "letters") === (designator.form === "letters") &&
      marker.designator?.steps.length === designator.steps.length &&
      !/\S \S/.test(marker.word),
  );
}
