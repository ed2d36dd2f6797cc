import type { Snapshot } from "../../src/core/document/snapshot.ts";
import type { PlaybookRule } from "../../src/features/playbook/playbook.ts";
import { runReview } from "../../src/features/review/index.ts";
import type { Retainer } from "../../src/features/review/review.ts";
import type { Model, ModelRequest } from "../../src/model/model.ts";
import type { Outcome } from "../../src/model/outcome.ts";
import { runLocally } from "../../src/model/run-locally.ts";

/** What a role was given, as its model reads it. */
export interface Asked {
  paragraphs: { block: string; text: string }[];
  rules: { id: string; title: string }[];
  /** The one that the script is being asked about. */
  rule: { title: string };
  /** Set if that point was sent back. */
  returned?: { objection: string };
  changes: { id: string | number; edits: Asked["edits"] }[];
  edits: { quote: string; replacement: string }[];
}

/**
 * `review` answers for one rule and `critic` for one change, and the others for a whole call. An
 * object is sent as JSON, and a string as it is.
 */
export type Script = Partial<
  Record<
    | "review"
    | "issues"
    | "points"
    | "critic"
    | "review-critic"
    | "brief"
    | "look-up"
    | "outward"
    | "summary"
    | "memo"
    | "precedents",
    (asked: Asked) => unknown
  >
>;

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

/** A failure, or text that is not JSON, spoils the whole reply. */
const isWhole = (reply: unknown) =>
  typeof reply !== "object" || (reply !== null && "kind" in reply);

export async function replyTo(script: Script, role: string, user: string): Promise<unknown> {
  const asked = JSON.parse(user);
  const { review = meets, issues = () => [], critic = () => ({ verdict: "pass" }) } = script;
  const each = async (items, answer, whole) => {
    const replies = await Promise.all(items.map(answer));
    return (
      replies.find(isWhole) ?? whole(replies.map((reply, at) => ({ id: items[at].id, ...reply })))
    );
  };
  const returnedOf = ({ id }) => asked.returned?.find((one) => one.id === id);
  const raisesIssues = () =>
    asked.findsIssues || asked.concerns || asked.returned?.some(({ id }) => id.startsWith("I"));
  const roles = {
    critic,
    points: () =>
      each(
        asked.rules,
        (rule) => review({ ...asked, rule, returned: returnedOf(rule) }),
        (points) => ({
          points: [...points, ...(raisesIssues() ? (issues(asked) as object[]) : [])],
        }),
      ),
    "review-critic": () =>
      each(
        asked.changes,
        (change) => critic({ ...asked, ...change }),
        (verdicts) => ({ verdicts }),
      ),
    brief: () => ({ instrument: "A contract.", parties: [], terms: [] }),
    outward: () => ({ comments: [], coverNote: "" }),
    summary: () => ({
      overview: "",
      recommendation: "sign",
      points: [],
      escalations: [],
      questions: [],

      notes: [],
    }),
    ...script,
  };
  return roles[role === "review" ? "points" : role](asked);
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

export const retainerFor = (
  client: string,
  rules: PlaybookRule[],
  more: Partial<Retainer> = {},
): Retainer => ({
  client,
  playbook: { name: "Test", rules },
  instructions: "",
  language: "en",
  confirmed: [],
  sendsAll: true,
  ...more,
});

export async function reviewWith(
  snapshot: Snapshot,
  rules: PlaybookRule[],
  script: Script,
  { client = "Customer", ...more }: Partial<Retainer> = {},
) {
  const roles = scriptedRoles(script);
  const review = await runReview(snapshot, retainerFor(client, rules, more), roles.run, {
    concurrency: 6,
  });
  return { ...roles, review, result: review.points[0] };
}
