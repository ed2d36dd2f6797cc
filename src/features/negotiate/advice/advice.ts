import type { Evidence } from "../../../core/contract/evidence.ts";
import type { Edit } from "../../../core/edit/edit.ts";
import type { Proposal } from "../../../core/proposal/proposal.ts";
import type { Standing } from "../answers/stance.ts";

// Advice is stored with its round. It goes by the id of an issue or untracked change.

export type Risk = "high" | "medium" | "low";

/** How a change stands with one rule. A rank is 0 for the position, N for fallback N, and one more for none. */
export interface Bearing {
  /** The rule's place in the playbook. */
  readonly rule: number;
  readonly rank: number;
  /** The rank of the next fallback: the one after that which our last wording met, or the last. */
  readonly limit: number;
  /** Their figure, where code could compare it with the rule. */
  readonly figure?: Evidence;
  /** The words of the instructions in which the client accepts the change. */
  readonly allowedBy?: string;
}

/** What a model made of a change, after the gates. It is for our side alone. */
export interface Insight {
  readonly meaning: string;
  readonly risk: Risk;
  /** The place in the playbook of the rule that `standing` is against. */
  readonly rule?: number;
  readonly standing?: Standing;
  /** The gravest first. An explanation that an earlier release stored has none, and is weighed again. */
  readonly bearings?: readonly Bearing[];
  /** The words elsewhere in the received file that give the change its effect. */
  readonly evidence?: readonly Evidence[];
  readonly worksWith?: readonly string[];
  readonly question?: string;
  /** The figures, names and quotations in it that are not in the papers. */
  readonly unverified?: readonly string[];
}

/** How far a drafted answer goes on one rule. */
export interface Offer {
  readonly rule: number;
  readonly limit: number;
  /** Code has compared the answer's figure with the limit. */
  readonly isProved: boolean;
}

/** A counter as plain data, quoting the received file. It is verified again before it is shown. */
export interface Counter extends Pick<Proposal, "untraced" | "flips"> {
  readonly edits: readonly Edit[];
}

/** An answer that is drafted and not yet given. */
export interface Draft {
  readonly answer: "accept" | "reject" | "counter" | "reply";
  /** For our side alone. */
  readonly reason: string;
  readonly unverified?: readonly string[];
  /** Why code, and not the model, chose this answer. */
  readonly ground?: "format" | "unseen" | "no-counter";
  readonly counter?: Counter;
  readonly offers?: readonly Offer[];
  /** For the other side. Undefined until it has been asked for. */
  readonly comment?: string;
}

/** What to concede for what. It is for our side alone. */
export interface Trade {
  readonly give: readonly string[];
  readonly get: readonly string[];
  readonly why: string;
  readonly unverified: readonly string[];
}

export interface CoverNote {
  readonly text: string;
  /** The answers that it describes. */
  readonly answers: Readonly<Record<string, Draft["answer"] | "open">>;
  /** For each counter among them, its paragraphs as it describes them. */
  readonly counters?: Readonly<Record<string, readonly string[]>>;
}

export interface Advice {
  readonly insights: Readonly<Record<string, Insight>>;
  readonly drafts?: Readonly<Record<string, Draft>>;
  readonly trades?: readonly Trade[];
  readonly coverNote?: CoverNote;
}

export const NO_ADVICE: Advice = {
  insights: {},
  drafts: undefined,
  trades: undefined,
  coverNote: undefined,
};
