import type { Evidence } from "../../core/contract/evidence.ts";
import type { Sides } from "../../core/contract/sides.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Edit } from "../../core/edit/edit.ts";
import type { RefusalReason } from "../../core/edit/outcome.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import type { Source } from "../../core/source/source.ts";
import type { Call } from "../../model/calls.ts";
import { failureKey } from "../../model/outcome.ts";
import type { Names } from "../../core/contract/sides.ts";
import type { AssessmentNote } from "../playbook/index.ts";
import type { Playbook, Priority } from "../playbook/index.ts";
import type { Criticism, Manner, Recommendation } from "./roles/fields.ts";

// A review is plain data, and the pane stores it as it is. A change here needs a migration there.

/** What the lawyer asks for. */
export interface Retainer {
  /** The party that we act for, as the lawyer named it. */
  readonly client: string;
  /** It may have no rules. */
  readonly playbook: Playbook;
  readonly instructions: string;
  /** The other papers of the matter. */
  readonly sources?: readonly Source[];
  /** Of the advice, not of the contract. */
  readonly language: LanguageCode;
  /** Values that the lawyer allows beforehand. They are not sent to the model. */
  readonly confirmed: readonly string[];
  /** False where only each rule's clauses may be sent. */
  readonly sendsAll: boolean;
}

/** Why something was not done. */
export type Gap =
  | ReturnType<typeof failureKey>
  /** Not yet asked. */
  | "waiting"
  /** The model's quotes were not in the contract, or its answer contradicted itself. */
  | "unproven"
  /** The rule is in another language than the contract, and only its clauses may be sent. */
  | "unsearchable";

/** The gravest first. `flagged` is for a point outside the playbook, and `agreed` for a shortfall that the client has accepted. */
export const STATUSES = [
  "unacceptable",
  "missing",
  "flagged",
  "fallback",
  "not-checked",
  "agreed",
  "not-applicable",
  "meets",
] as const;
export type Status = (typeof STATUSES)[number];

/** A proposal as plain data. It is verified again before it is shown. */
export interface Amendment extends Omit<Proposal, "edits" | "reason" | "clauseEdits"> {
  /** Not those that place `clause`. */
  readonly edits: readonly Edit[];
  /** For the other side. */
  readonly comment?: string;
}

export interface ProposedText {
  readonly quote: string;
  readonly replacement: string;
}

/** A draft's reception, by code or by the critic. */
export interface LogEntry {
  readonly verdict: Criticism | "unverified";
  readonly reason: string;
  /** Only edits that were verified. */
  readonly edits: readonly ProposedText[];
}

/** How the contract stands against one rule, or one issue outside the playbook. */
export interface Point {
  /** R1 is the first rule, and I1 the first issue. */
  readonly id: string;
  /** Its rule's place in the playbook. */
  readonly rule?: number;
  readonly title: string;
  readonly status: Status;
  /** Which fallback it meets, from 1. */
  readonly fallback?: number;
  readonly priority?: Priority;
  readonly by: "code" | "ai";
  readonly gap?: Gap;
  readonly note?:
    | AssessmentNote
    | { readonly code: "nearest-figure"; readonly figure: string }
    | { readonly code: "nearest" | "usual-words-absent" };
  readonly evidence: readonly Evidence[];
  /** For our side alone, as is `question`. */
  readonly advice: string;
  readonly question?: string;
  /** The figures, names and quotations in these that are not in the papers. */
  readonly unverified?: readonly string[];
  /** The id of the point whose amendment deals with this one too. */
  readonly mendedBy?: string;
  readonly amendments: readonly Amendment[];
  /** Set until its amendments may be offered. */
  readonly awaits?: "critic" | "redraft";
  /** What its second draft must mend, in words for the model. */
  readonly objection?: string;
  readonly isRedraft?: boolean;
  readonly setAside: readonly RefusalReason[];
  readonly log: readonly LogEntry[];
}

/** What the model found the instrument to be. Each quote has been found in it. */
export interface Brief {
  readonly title?: string;
  readonly instrument: string;
  readonly parties: readonly Names[];
  readonly terms: readonly {
    readonly term: string;
    readonly summary: string;
    readonly evidence: readonly Evidence[];
  }[];
  readonly unverified: readonly string[];
}

/** One problem as the client sees it, which may take in several points. */
export interface Concern {
  readonly ids: readonly string[];
  readonly heading: string;
  readonly priority: Priority;
  readonly advice: string;
  /** How far to give way. */
  readonly fallback?: string;
}

/** The advice to the client. */
export interface Summary {
  readonly recommendation: Recommendation;
  readonly overview: string;
  /** The most important first. */
  readonly points: readonly Concern[];
  readonly escalations: readonly {
    readonly id?: string;
    readonly to: string;
    readonly text: string;
  }[];
  readonly questions: readonly string[];

  /** Such as answers to the client's own questions, and next steps. */
  readonly notes: readonly { readonly heading: string; readonly text: string }[];
  /** What we have not changed, and why. */
  readonly leftAlone?: string;
  /** The open points that it deals with. */
  readonly leftAloneIds?: readonly string[];
  readonly unverified: readonly string[];
}

export const STEPS = ["brief", "issues", "critic", "outward", "summary"] as const;
export type Step = (typeof STEPS)[number];

export interface Review {
  /** The document as it was reviewed. Every block id here belongs to it. */
  readonly snapshot: Snapshot;
  readonly retainer: Retainer;
  /** Undefined while neither code nor the model can say which party the client is. */
  readonly sides?: Sides;
  readonly brief?: Brief;
  /** The rules' in the playbook's order, and then the issues. */
  readonly points: readonly Point[];
  readonly manner?: Manner;
  readonly coverNote?: string;
  readonly summary?: Summary;
  /** The steps that are still to do, and why. */
  readonly gaps: Readonly<Partial<Record<Step, Gap>>>;
  /** True once the model has been found too small for the whole contract. */
  readonly isInParts?: boolean;
  readonly calls: readonly Call[];
}

/** From a rule's place in the playbook. */
export const ruleId = (rule: number): string => `R${String(rule + 1)}`;

export const notChecked = (id: string, title: string, gap: Gap): Point => ({
  ...{ id, title, gap, status: "not-checked", by: "ai" },
  ...{ evidence: [], advice: "", amendments: [], setAside: [], log: [] },
});

/** True for a point that the client should hear of. */
export const needsAttention = ({ status }: Point): boolean =>
  STATUSES.indexOf(status) < STATUSES.indexOf("not-checked");

/** False too where the verdict stands but the model's edit for it did not survive the gates. */
export const isFinished = ({ status, awaits, setAside }: Point): boolean =>
  status !== "not-checked" && !awaits && setAside.every((reason) => reason === "critic");

/** True if there is nothing more to ask the model. */
export const isDone = ({ points, gaps }: Review): boolean =>
  points.every(isFinished) && STEPS.every((step) => !gaps[step]);

/** True if, besides, no amendment waits for the lawyer to confirm a value. */
export const isComplete = (review: Review): boolean =>
  isDone(review) &&
  review.points.every(({ amendments }) =>
    amendments.every(({ untraced }) => untraced.length === 0),
  );

/** Whatever was waiting when the work was cut short is no longer on its way. */
export function stopped(review: Review): Review {
  const stop = (gap: Gap | undefined): Gap | undefined => (gap === "waiting" ? "cancelled" : gap);
  return {
    ...review,
    points: review.points.map((point) => ({ ...point, gap: stop(point.gap) })),
    gaps: Object.fromEntries(STEPS.map((step) => [step, stop(review.gaps[step])])),
  };
}
