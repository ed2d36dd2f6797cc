import { isRunTogether } from "../../contract/clauses/run-in-heads.ts";
import type { Contract } from "../../contract/contract.ts";
import { quoteOf, sentenceOf, textOf } from "../../contract/mention.ts";
import type { Reference } from "../../contract/references/references.ts";
import { groupBy } from "../../group-by.ts";
import { perLanguage } from "../../language/patterns.ts";
import type { Fault, Rule } from "../finding.ts";

const statute = perLanguage(({ whole, references }) => new RegExp(whole(references.statute)));
/** Below this share of references that resolve, the document is one part of a larger contract. */
const SELF_CONTAINED = 0.5;

export const missingClauses: Rule = {
  name: "missing-clause",
  check(contract) {
    const cited = contract.references.filter(
      ({ kind, status }) =>
        kind !== "schedule" && kind !== "division" && (status === "found" || status === "missing"),
    );
    const missing = cited.filter(({ status }) => status === "missing");
    const isPart = missing.length > 2 && 1 - missing.length / cited.length < SELF_CONTAINED;
    const byCertainty = groupBy(missing, ({ scope }) => isPart && scope === "unsaid");
    const [own = [], doubtful = []] = [byCertainty.get(false), byCertainty.get(true)];
    const faults = [
      ...groupBy(
        own,
        (reference) =>
          `${textOf(reference.number)} ${reference.kind} ${reference.target?.address ?? ""}`,
      ).values(),
    ].flatMap((same) => faultOf(same, contract));
    return doubtful.length === 0
      ? faults
      : [
          ...faults,
          {
            severity: "info",
            message: { code: "unresolved-references", count: doubtful.length },
            evidence: doubtful,
          },
        ];
  },
};

function faultOf(same: readonly Reference[], contract: Contract): Fault | [] {
  const [first] = same;
  if (!first) return [];
  const evidence = same.map((one) => ({
    ...one,
    end: Math.max(one.end, one.within?.end ?? 0),
    start: Math.min(one.start, one.within?.start ?? Infinity),
  }));
  return {
    severity: same.some((one) => isCertain(one, contract)) ? "error" : "warning",
    message: { code: "missing-clause", reference: quoteOf(evidence[0] ?? first) },
    evidence,
  };
}

/** It is certain if it names this document, or speaks as this document's own references do. */
function isCertain(reference: Reference, { references, clauses, runInHeads }: Contract): boolean {
  const { line, kind, scope, target, within } = reference;
  // A note to the drafter may speak of wording that was taken out.
  if (line.block.part !== "body" || isRunTogether(runInHeads)) return false;
  if (scope !== "unsaid" || within) return true;
  if (statute(line.language).test(textOf(sentenceOf(reference)).toLowerCase()) && !target)
    return false;
  const stem = (word: string): string => word.replace(/s$/, "");
  const alike = references.filter(
    (other) =>
      other !== reference &&
      (line.language === "en" ? stem(other.word) === stem(reference.word) : other.kind === kind),
  );
  const count = (status: Reference["status"]): number =>
    alike.filter((other) => other.status === status).length;
  const isForStatutes = count("external") > count("found") && line.language === "en";
  const isOwnWord =
    count("found") > count("missing") ||
    clauses.some(({ marker }) => marker.kind === kind) ||
    (count("external") === 0 && kind === "clause");
  if (isForStatutes && !target) return false;
  const isStatuteSized = !target && Number(reference.steps[0]) > Math.max(99, clauses.length * 2);
  return isOwnWord && !isStatuteSized;
}
