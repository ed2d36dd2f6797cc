import type { Markup } from "../../core/document/markup.ts";
import type { Secrets } from "../../core/proposal/gates/leaks.ts";
import { privateTextsOf } from "../playbook/index.ts";
import type { Advice, Insight, Risk } from "./advice/advice.ts";
import type { Side, Stance, Standing } from "./answers/stance.ts";
import { snapshotBefore, type Exchange } from "./changes/changes.ts";
import { isCosmetic, type Issue } from "./changes/issues.ts";
import type { Place } from "./changes/place.ts";
import type { History } from "./history/history.ts";

// A round is plain data, and the pane stores it as it is. A change here needs a migration there.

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

/** One turn of a negotiation, from the file's arrival. Answers go by the id of an issue or untracked change. */
export interface Round extends Exchange, Advice {
  readonly side?: Side;
  readonly answers: Readonly<Record<string, Answer>>;
  /** The client's. */
  readonly instructions?: string;
  /** False where only the changed clauses may be sent to a model. */
  readonly sendsAll?: boolean;
  /** The rounds before this one. */
  readonly history?: History;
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

const severityOf = (standing: Standing): number =>
  standing.status === "fallback" ? standing.fallback : standing.status === "meets" ? 0 : Infinity;

/** Code's measure where there is one, unless the model has found worse. */
export function assess(
  change: { readonly kind: string },
  stance: Stance | undefined,
  insight: Insight | undefined,
): Assessed {
  const { rule, standing } = stance ?? {};
  if (!standing || (insight?.standing && severityOf(insight.standing) > severityOf(standing)))
    return {
      // A rule that code guessed from its words does not outrank the model's finding of none.
      rule: insight?.bearings ? insight.rule : (insight?.rule ?? rule),
      standing: insight?.standing,
      isMeasured: false,
      risk: insight?.risk ?? (isCosmetic(change) ? "low" : undefined),
    };
  // The figure may be fine and the words around it not.
  const isWorse = insight && insight.risk !== "low" && RISK_OF[standing.status] !== "high";
  return {
    rule,
    standing,
    isMeasured: true,
    risk: isWorse ? insight.risk : RISK_OF[standing.status],
  };
}

/** All that a comment must keep from the other side. */
export function secretsOf(round: Round): string[] {
  const {
    side,
    instructions = "",
    answers,
    insights,
    drafts = {},
    trades = [],
    earlierNotes = [],
  } = round;
  return [
    instructions,
    ...(side ? privateTextsOf(side.playbook) : []),
    ...Object.values(insights).map(({ meaning }) => meaning),
    ...Object.values(drafts).map(({ reason }) => reason),
    ...trades.map(({ why }) => why),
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
