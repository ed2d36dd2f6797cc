import pLimit from "p-limit";
import { understand, type Contract } from "../../core/contract/contract.ts";
import { sentencesOn } from "../../core/contract/deal/statements.ts";
import { evidenceOf } from "../../core/contract/evidence.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { topicCues } from "../../core/language/deal/deal.ts";
import { LANGUAGE_CODES } from "../../core/language/language.ts";
import { plain } from "../../core/text/plain.ts";
import { recording, type Call } from "../../model/calls.ts";
import type { RunRole } from "../../model/role.ts";
import { measure, topicOf, type PlaybookRule } from "../playbook/index.ts";
import { BLANK, notChecked, reviewRule } from "./review-rule.ts";
import { isFinished, type Brief, type Review, type RuleResult } from "./review.ts";
import { planScans, scan } from "./scan.ts";

export interface ReviewRequest {
  readonly snapshot: Snapshot;
  readonly brief: Brief;
  /** Whether the whole contract may be sent, to look for risks outside the playbook. */
  readonly scans: boolean;
}

export interface Reviewing {
  readonly concurrency?: number;
  readonly signal?: AbortSignal;
  /** The place of one rule, to try it alone. */
  readonly only?: number;
  /** Gets the review so far, as each result comes. */
  readonly onUpdate?: (review: Review) => void;
}

/** Reviews a contract. With no model to `run`, only what code can decide is checked. */
export async function runReview(
  request: ReviewRequest,
  run: RunRole | undefined,
  reviewing: Reviewing = {},
): Promise<Review> {
  const begun = beginReview(request, run !== undefined);
  reviewing.onUpdate?.(begun);
  return run ? continueReview(begun, run, reviewing) : begun;
}

/** All that code can decide. The rest is "not checked" until `continueReview` has asked the model. */
export function beginReview({ snapshot, brief, scans }: ReviewRequest, hasModel: boolean): Review {
  const contract = understand(snapshot);
  const results = brief.playbook.rules.map((rule): RuleResult => {
    const measured = measure(contract, brief.sides, rule);
    // A model is the better judge of the client's own words, and may find a clause that lacks the usual words.
    const needsModel = measured?.evidence.length === 0 || isInstructed(brief, rule);
    if (measured && !(hasModel && needsModel)) return { ...BLANK, ...measured, by: "code" };
    return hasModel ? notChecked("waiting") : withPointer(notChecked("off"), contract, rule);
  });
  return { snapshot, brief, results, scans: hasModel && scans ? planScans(contract) : [] };
}

function isInstructed({ instructions }: Brief, rule: PlaybookRule): boolean {
  const [topic, lower] = [topicOf(rule), plain(instructions).toLowerCase()];
  return lower !== "" && LANGUAGE_CODES.some((code) => topic && topicCues(code)[topic].test(lower));
}

/** Where a rule was not checked, or is met for want of a clause, the lawyer is shown the nearest thing to one. */
function withPointer(result: RuleResult, contract: Contract, rule: PlaybookRule): RuleResult {
  const topic =
    result.status !== "missing" && result.evidence.length === 0 ? topicOf(rule) : undefined;
  const [sentence] = topic ? sentencesOn(contract, topic) : [];
  return sentence ? { ...result, evidence: [evidenceOf(contract, sentence)] } : result;
}

/** Asks the model about whatever is unfinished. Finished results are never asked for again. */
export async function continueReview(
  start: Review,
  run: RunRole,
  { concurrency = 1, signal, only, onUpdate }: Reviewing,
): Promise<Review> {
  const { brief } = start;
  const contract = understand(start.snapshot);
  let review = start;
  const report = (change: Partial<Review>): void => {
    review = { ...review, ...change };
    onUpdate?.(review);
  };

  const rules = brief.playbook.rules.flatMap((rule, index) => {
    const old = start.results[index];
    if (!old || isFinished(old) || (only ?? index) !== index) return [];
    return async (): Promise<void> => {
      const calls: Call[] = [...old.calls];
      const fresh = await reviewRule(contract, brief, rule, recording(run, calls, signal));
      // A second try that fails must not take away the first one's verdict.
      const best =
        fresh.status === "not-checked" && old.status !== "not-checked"
          ? old
          : withPointer(fresh, contract, rule);
      report({ results: review.results.with(index, { ...best, calls }) });
    };
  });
  const scans = start.scans.flatMap((old, index) => {
    if (!old.gap || only !== undefined) return [];
    return async (): Promise<void> => {
      const calls: Call[] = [...old.calls];
      const fresh = await scan(contract, brief, old, recording(run, calls, signal));
      const risks = fresh.gap && fresh.risks.length === 0 ? old.risks : fresh.risks;
      report({ scans: review.scans.with(index, { ...fresh, risks, calls }) });
    };
  });
  await pLimit(concurrency).map([...rules, ...scans], (task) => task());
  return review;
}
