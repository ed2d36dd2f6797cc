import type { Markup } from "../../core/document/markup.ts";
import type { Secrets } from "../../core/proposal/gates/leaks.ts";
import { privateTextsOf } from "../playbook/index.ts";
import type { Side, Stance, Standing } from "./answers/stance.ts";
import { snapshotBefore, type Exchange } from "./changes/changes.ts";
import type { Issue } from "./changes/issues.ts";
import type { Place } from "./changes/place.ts";

// A round is plain data, and the pane stores it as it is. A change here needs a migration there.

export type Risk = "high" | "medium" | "low";

/** What a model made of an issue, after the gates. It is for our side alone. */
export interface Insight {
  readonly meaning: string;
  readonly risk: Risk;
  /** The place in the playbook of the rule that `standing` is against. */
  readonly rule?: number;
  readonly standing?: Standing;
}

/** "settled" is a change with no words that was accepted or rejected, with nothing to say which. */
export type Decision =
  "accepted" | "rejected" | "countered" | "settled" | "parked" | "replied" | "noted";

export interface Answer {
  readonly decision?: Decision;
  /** What we wrote to the other side. */
  readonly replies?: readonly string[];
  /** For the client. It never enters the document. */
  readonly note?: string;
}

/** One turn of a negotiation, from the file's arrival. Answers and insights go by the id of an issue or untracked change. */
export interface Round extends Exchange {
  readonly side?: Side;
  readonly answers: Readonly<Record<string, Answer>>;
  readonly insights: Readonly<Record<string, Insight>>;
  /** Comments that Verbatim wrote for the other side, besides the answers' replies. */
  readonly written?: readonly string[];
  /** The authors whom the user has put on the other side. */
  readonly theirs?: readonly string[];
  /** The user's word on whether a comment goes out. */
  readonly ticks?: Readonly<Record<string, boolean>>;
  /** The open points that the user has agreed to show as accepted in the clean copy. */
  readonly cleanAccepts?: readonly string[];
  /** Notes from the round before, on points that were open and have not come back. */
  readonly earlierNotes?: readonly { readonly place: Place; readonly note: string }[];
}

/** An issue is named for its first revision, and may take in an earlier one when the sent version is changed. */
export const answerTo = ({ id, revisions }: Issue, { answers }: Round): Answer =>
  [id, ...revisions.map((one) => `r${one.id}`)].map((key) => answers[key]).find(Boolean) ?? {};

/** The comments that this round wrote for the other side. */
export const writtenIn = ({ written = [], answers }: Round): string[] => [
  ...written,
  ...Object.values(answers).flatMap(({ replies = [] }) => replies),
];

export interface Assessed {
  readonly rule?: number;
  readonly standing?: Standing;
  readonly isMeasured: boolean;
  readonly risk?: Risk;
}

const RISK_OF: Readonly<Record<Standing["status"], Risk>> = {
  unacceptable: "high",
  missing: "high",
  fallback: "medium",
  meets: "low",
};

/** Code's measure where there is one, and otherwise the model's view. */
export function assess(
  issue: Issue,
  stance: Stance | undefined,
  insight: Insight | undefined,
): Assessed {
  const [rule] = stance?.rules ?? [];
  const { standing } = stance ?? {};
  if (standing) {
    // The figure may be fine and the words around it not.
    const isWorse = insight && insight.risk !== "low" && RISK_OF[standing.status] !== "high";
    return {
      rule,
      standing,
      isMeasured: true,
      risk: isWorse ? insight.risk : RISK_OF[standing.status],
    };
  }
  const risk = insight?.risk ?? (issue.kind === "format" ? "low" : undefined);
  return { rule: insight?.rule ?? rule, standing: insight?.standing, isMeasured: false, risk };
}

/** All that a comment must keep from the other side. */
export function secretsOf({ side, answers, insights, earlierNotes = [] }: Round): string[] {
  return [
    ...(side ? privateTextsOf(side.playbook) : []),
    ...Object.values(insights).map(({ meaning }) => meaning),
    ...[...Object.values(answers), ...earlierNotes].map(({ note = "" }) => note),
  ];
}

/** The secrets, beside all that both sides have read: the contract in each version, and their comments. */
export function secretsBeside(round: Round, now: Markup): Secrets {
  const { received, sent, ours } = round;
  return {
    texts: secretsOf(round),
    shared: [
      ...new Set([
        ...[sent, received, now]
          .flatMap((one) => one?.snapshot.blocks ?? [])
          .map(({ text }) => text),
        ...snapshotBefore(received.snapshot, received).blocks.map(({ text }) => text),
        ...received.threads.flatMap(({ remarks }) =>
          remarks.flatMap(({ author, text }) => (ours.includes(author) ? [] : text)),
        ),
      ]),
    ].join("\n"),
  };
}
