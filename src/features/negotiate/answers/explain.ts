import { understand } from "../../../core/contract/contract.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { groundedSentences } from "../../../core/proposal/gates/prose.ts";
import { partiesFor, type Ask } from "../../../model/calls.ts";
import type { Outcome } from "../../../model/outcome.ts";
import { ruleFor } from "../../playbook/index.ts";
import type { Issue } from "../changes/issues.ts";
import { forModel, rewordingOf } from "../changes/rewording.ts";
import { explainRole } from "../roles/explain.ts";
import type { Insight } from "../round.ts";
import type { Side, Stance, Standing } from "./stance.ts";

export interface Question {
  readonly received: Snapshot;
  readonly issue: Issue;
  readonly stance: Stance | undefined;
  readonly side: Side;
  readonly language: LanguageCode;
}

export const isWorthExplaining = ({ kind }: Issue): boolean =>
  kind !== "format" && kind !== "comment";

/** Sends one issue's clause and the rules that may bear on it. What code has measured outranks the answer. */
export async function explain(
  { received, issue, stance, side, language }: Question,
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
    ...rules.flatMap(({ position, fallbacks, walkAway = "" }) => [
      position,
      walkAway,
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
