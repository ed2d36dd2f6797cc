import { forModel } from "../../../core/contract/for-model.ts";
import pLimit from "p-limit";
import { understand } from "../../../core/contract/contract.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { groundedSentences } from "../../../core/proposal/gates/prose.ts";
import { partiesFor, type Ask } from "../../../model/calls.ts";
import type { Failure, Outcome } from "../../../model/outcome.ts";
import { ruleFor } from "../../playbook/index.ts";
import type { RoundAnalysis } from "../analyse-round.ts";
import type { Issue } from "../changes/issues.ts";
import { rewordingOf } from "../changes/rewording.ts";
import { explainRole } from "../roles/explain.ts";
import type { Insight, Round } from "../round.ts";
import type { Side, Stance, Standing } from "./stance.ts";

export interface ExplainOptions {
  readonly language: LanguageCode;
  readonly concurrency: number;
  readonly onInsight: (issueId: string, insight: Insight) => void;
}

export interface IssueToExplain {
  readonly received: Snapshot;
  readonly issue: Issue;
  readonly stance: Stance | undefined;
  readonly side: Side;
  readonly language: LanguageCode;
}

export const isWorthExplaining = ({ kind }: Issue): boolean =>
  kind !== "format" && kind !== "comment";

/** Explains each issue that has no insight yet, and gives the failures. One does not stop the others. */
export async function explainIssues(
  { received, side, insights }: Round,
  { changes, stances }: RoundAnalysis,
  ask: Ask,
  { language, concurrency, onInsight }: ExplainOptions,
): Promise<Failure[]> {
  if (!side) return [];
  const failures: Failure[] = [];
  const waiting = changes.issues.filter((issue) => isWorthExplaining(issue) && !insights[issue.id]);
  await pLimit(concurrency).map(waiting, async (issue) => {
    const outcome = await explain(
      { received: received.snapshot, issue, stance: stances.get(issue.id), side, language },
      ask,
    );
    if (outcome.kind === "value") onInsight(issue.id, outcome.value);
    else failures.push(outcome);
  });
  return failures;
}

/** Sends one issue's clause and the rules that may bear on it. What code has measured outranks the answer. */
export async function explain(
  { received, issue, stance, side, language }: IssueToExplain,
  ask: Ask,
): Promise<Outcome<Insight>> {
  const places = stance?.rules ?? [];
  const rules = places.flatMap((index) => side.playbook.rules[index] ?? []).map(ruleFor);
  const change = rewordingOf(issue, received);
  const comments = issue.threads.flatMap(({ remarks }) =>
    remarks.map(({ text, hiddenWords }) => forModel(text, hiddenWords)),
  );
  const reply = await ask(explainRole, {
    parties: partiesFor(side.sides),
    change,
    comments,
    rules,
    language,
  });
  if (reply.kind !== "value") return reply;

  const { standing: status, risk } = reply.value;
  const [at, fallback] = [(reply.value.rule ?? 0) - 1, reply.value.fallback ?? 0];
  const sources = [
    change.clause,
    change.before,
    change.after,
    ...comments,
    ...rules.flatMap(({ position, fallbacks, walkAway = "", escalateWhen = [], notes = [] }) => [
      position,
      walkAway,
      ...escalateWhen,
      ...notes,
      ...fallbacks,
    ]),
  ];
  const meaning = groundedSentences(reply.value.meaning, sources, understand(received));
  if (meaning === "") return { kind: "invalid" };

  const rule = rules[at];
  const standing: Standing | undefined =
    !rule || status === "outside"
      ? undefined
      : status !== "fallback"
        ? { status }
        : rule.fallbacks[fallback - 1] === undefined
          ? undefined
          : { status, fallback };
  return { kind: "value", value: { meaning, risk, rule: standing && places[at], standing } };
}
