import { isRunTogether } from "../../../core/contract/clauses/run-in-heads.ts";
import type { Contract } from "../../../core/contract/contract.ts";
import { quoteOf, sentenceOf, textOf } from "../../../core/contract/mention.ts";
import type { Reference } from "../../../core/contract/references/references.ts";
import { groupBy } from "../../../core/group-by.ts";
import { perLanguage, VOCABULARY } from "../../../core/language/patterns.ts";
import type { CheckRule, Fault } from "../finding.ts";

const statute = perLanguage(({ whole, references }) => new RegExp(whole(references.statute)));
/** Below this share of references that resolve, the document is one part of a larger contract. */
const SELF_CONTAINED = 0.5;

export const missingClauses: CheckRule = {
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
    const usage = usageIn(contract);
    const faults = [
      ...groupBy(
        own,
        (reference) =>
          `${textOf(reference.number)} ${reference.kind} ${reference.target?.address ?? ""}`,
      ).values(),
    ].flatMap((same) => faultOf(same, contract, usage));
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

/** How a document speaks of clauses. */
interface Usage {
  /** How many references use the same word as this one, and have that status. */
  readonly countAlike: (reference: Reference, status: Reference["status"]) => number;
  /** What its own clauses are called. */
  readonly kinds: ReadonlySet<string | undefined>;
}

function usageIn({ references, clauses }: Contract): Usage {
  const stem = ({ word }: Reference): string => word.replace(/s$/, "");
  const byWord = groupBy(references, (one) => `${stem(one)} ${one.status}`);
  const byKind = groupBy(references, ({ kind, status }) => `${kind} ${status}`);
  return {
    countAlike: (one, status) =>
      (VOCABULARY[one.line.language].clauses.keepsWordsApart
        ? byWord.get(`${stem(one)} ${status}`)
        : byKind.get(`${one.kind} ${status}`)
      )?.length ?? 0,
    kinds: new Set(clauses.map(({ marker }) => marker.kind)),
  };
}

function faultOf(same: readonly Reference[], contract: Contract, usage: Usage): Fault | [] {
  const [first] = same;
  if (!first) return [];
  const evidence = same.map((one) => ({
    ...one,
    end: Math.max(one.end, one.within?.end ?? 0),
    start: Math.min(one.start, one.within?.start ?? Infinity),
  }));
  return {
    severity: same.some((one) => isCertain(one, contract, usage)) ? "error" : "warning",
    message: { code: "missing-clause", reference: quoteOf(evidence[0] ?? first) },
    evidence,
  };
}

/** It is certain if it names this document, or speaks as this document's own references do. */
function isCertain(
  reference: Reference,
  { clauses, runInHeads }: Contract,
  { countAlike, kinds }: Usage,
): boolean {
  const { line, kind, scope, target, within } = reference;
  // A note to the drafter may speak of wording that was taken out.
  if (line.block.part !== "body" || isRunTogether(runInHeads)) return false;
  if (scope !== "unsaid" || within) return true;
  if (statute(line.language).test(textOf(sentenceOf(reference)).toLowerCase()) && !target)
    return false;
  const count = (status: Reference["status"]): number =>
    countAlike(reference, status) - Number(reference.status === status);
  const isForStatutes =
    count("external") > count("found") && VOCABULARY[line.language].clauses.keepsWordsApart;
  const isOwnWord =
    count("found") > count("missing") ||
    kinds.has(kind) ||
    (count("external") === 0 && kind === "clause");
  if (isForStatutes && !target) return false;
  const isStatuteSized = !target && Number(reference.steps[0]) > Math.max(99, clauses.length * 2);
  return isOwnWord && !isStatuteSized;
}
