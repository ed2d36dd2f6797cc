import { isRunTogether } from "../../../core/contract/clauses/run-in-heads.ts";
import type { Contract } from "../../../core/contract/contract.ts";
import { before, quoteOf, sentenceOf, textOf } from "../../../core/contract/mention.ts";
import type { Reference } from "../../../core/contract/references/references.ts";
import { groupBy } from "../../../core/group-by.ts";
import { perLanguage, VOCABULARY } from "../../../core/language/patterns.ts";
import type { CheckRule, Fault } from "../finding.ts";

const patterns = perLanguage(({ whole, references }) => ({
  statute: new RegExp(whole(references.statute)),
  amending: new RegExp(whole(references.amending)),
}));
/** In characters: where a document says what it is. */
const TITLE_LENGTH = 600;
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
    // An amendment quotes the clauses that it changes, with their own references.
    const title = contract.lines
      .slice(0, 8)
      .map(({ lower }) => lower)
      .join(" ")
      .slice(0, TITLE_LENGTH);
    const isAmending = missing.some(({ line }) => patterns(line.language).amending.test(title));
    const byCertainty = groupBy(missing, (one) =>
      one.scope === "unsaid"
        ? isPart || isAmending || (!one.target && isBesideStatute(one))
        : isAmending && before(one, 5) === "this ",
    );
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

const isBesideStatute = (reference: Reference): boolean =>
  patterns(reference.line.language).statute.test(textOf(sentenceOf(reference)).toLowerCase());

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
  { runInHeads }: Contract,
  { countAlike, kinds }: Usage,
): boolean {
  const { line, kind, scope, target, within } = reference;
  // A note to the drafter may speak of wording that was taken out.
  if (line.block.part !== "body" || isRunTogether(runInHeads)) return false;
  // In "Section 8(d) and (e)", the second may be a limb of the sentence itself.
  if (textOf(reference).startsWith("(")) return false;
  if (scope !== "unsaid" || within) return true;
  const count = (status: Reference["status"]): number =>
    countAlike(reference, status) - Number(reference.status === status);
  const isForStatutes =
    count("external") > count("found") && VOCABULARY[line.language].clauses.keepsWordsApart;
  const isOwnWord =
    count("found") > count("missing") ||
    kinds.has(kind) ||
    (count("external") === 0 && kind === "clause");
  if (isForStatutes && !target) return false;
  return isOwnWord;
}
