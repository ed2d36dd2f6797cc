import { understand } from "../../src/core/contract/contract.ts";
import { sidesOf } from "../../src/core/contract/sides.ts";
import type { Snapshot } from "../../src/core/document/snapshot.ts";
import type { PlaybookRule } from "../../src/features/playbook/playbook.ts";
import { runReview } from "../../src/features/review/index.ts";
import type { Model, ModelRequest } from "../../src/model/model.ts";
import type { Outcome } from "../../src/model/outcome.ts";
import { runLocally } from "../../src/model/run-locally.ts";

/** What a role was given, as its model reads it. */
export interface Asked {
  paragraphs: { block: string; text: string }[];
  outline: { block: string; heading: string }[];
  rule: { title: string };
  returned?: { reason: string };
  edits: { quote: string; replacement: string }[];
}

/** An object is sent as JSON, and a string as it is. */
export type Script = Partial<Record<"review" | "critic" | "scan", (asked: Asked) => unknown>>;

export const quoting = ({ paragraphs }: Asked, quote: string) => ({
  block: paragraphs.find(({ text }) => text.includes(quote))?.block ?? "b1",
  quote,
});

/** Quotes the longest paragraph, or finds the clause missing if it was given none. */
export const meets = ({ paragraphs }: Asked) => ({
  status: paragraphs.length > 0 ? "meets" : "missing",
  evidence: paragraphs
    .toSorted((a, b) => b.text.length - a.text.length)
    .slice(0, 1)
    .map(({ block, text }) => ({ block, quote: text })),
  edits: [],
});

export const amends =
  (quote: string, replacement: string, more: object = {}, comment?: string) =>
  (asked: Asked) => ({
    status: "unacceptable",
    evidence: [quoting(asked, quote)],
    edits: [{ ...quoting(asked, quote), replacement, comment }],
    ...more,
  });

export function replyTo(script: Script, role: string, user: string): unknown {
  const roles = {
    review: meets,
    critic: () => ({ verdict: "pass" }),
    scan: () => ({ risks: [] }),
    ...script,
  };
  return roles[role as keyof Script](JSON.parse(user) as Asked);
}

export function scriptedRoles(script: Script) {
  const requests: ModelRequest[] = [];
  const model: Model = async (request) => {
    requests.push(request);
    const reply = await replyTo(script, request.name, request.messages[1].content);
    if (typeof reply === "object" && reply && "kind" in reply) return reply as Outcome<string>;
    return { kind: "value", value: typeof reply === "string" ? reply : JSON.stringify(reply) };
  };
  const sentTo = (role: string) =>
    requests.filter(({ name }) => name === role).map((request) => JSON.stringify(request));
  return { requests, sentTo, run: runLocally(model) };
}

export const briefFor = (
  snapshot: Snapshot,
  as: string,
  rules: PlaybookRule[],
  instructions = "",
) => ({
  sides: sidesOf(understand(snapshot), as)!,
  playbook: { name: "Test", rules },
  instructions,
  language: "en" as const,
  confirmed: [],
});

export async function reviewWith(
  snapshot: Snapshot,
  rules: PlaybookRule[],
  script: Script,
  { as = "Customer", instructions = "", scans = false } = {},
) {
  const roles = scriptedRoles(script);
  const brief = briefFor(snapshot, as, rules, instructions);
  const review = await runReview({ snapshot, brief, scans }, roles.run, { concurrency: 6 });
  return { ...roles, review, result: review.results[0] };
}
