import type { Evidence } from "../../core/contract/evidence.ts";
import type { Sides } from "../../core/contract/sides.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { RefusalReason } from "../../core/edit/outcome.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { Call } from "../../model/calls.ts";
import type { failureKey } from "../../model/outcome.ts";
import type { OBJECTIONS } from "../edit/index.ts";
import type { Amendment, Assessment, Playbook } from "../playbook/index.ts";

// A review is plain data, and the pane stores it as it is. A change here needs a migration there.

export interface Brief {
  readonly sides: Sides;
  readonly playbook: Playbook;
  readonly instructions: string;
  /** Of the advice, not of the contract. */
  readonly language: LanguageCode;
  /** Values that the lawyer allows beforehand. They are not sent to the model. */
  readonly confirmed: readonly string[];
}

/** Why a rule, or a part of the contract, is not checked. */
export type Gap =
  | ReturnType<typeof failureKey>
  /** Not yet asked. */
  | "waiting"
  /** The model's quotes were not in the contract, or its answer contradicted itself. */
  | "unproven"
  /** The rule is in another language than the contract, and names no topic. */
  | "unsearchable";

export interface ProposedText {
  readonly quote: string;
  readonly replacement: string;
}

/** A draft's reception, by code or by the critic. */
export interface LogEntry {
  readonly verdict: "pass" | (typeof OBJECTIONS)[number] | "unverified";
  readonly reason: string;
  /** Only edits that were verified. */
  readonly edits: readonly ProposedText[];
}

export interface RuleResult extends Assessment {
  readonly by: "code" | "ai";
  readonly gap?: Gap;
  /** For our side alone. */
  readonly advice: string;
  readonly setAside: readonly RefusalReason[];
  readonly commentsDropped: number;
  readonly log: readonly LogEntry[];
  readonly calls: readonly Call[];
}

export interface Risk {
  readonly title: string;
  readonly advice: string;
  readonly evidence: Evidence;
}

/** A stretch of the contract, read for risks outside the playbook. */
export interface Scan {
  readonly blocks: readonly string[];
  readonly gap?: Gap;
  readonly risks: readonly Risk[];
  readonly calls: readonly Call[];
}

export interface Review {
  /** The document as it was reviewed. Every block id here belongs to it. */
  readonly snapshot: Snapshot;
  readonly brief: Brief;
  /** One for each rule of the playbook, in its order. */
  readonly results: readonly RuleResult[];
  readonly scans: readonly Scan[];
}

export const invents = ({ untraced }: Amendment): boolean =>
  untraced.some(({ change }) => change === "added");

/** False too where the verdict stands but the model's edit for it did not survive the gates. */
export const isFinished = ({ status, setAside, amendments }: RuleResult): boolean =>
  status !== "not-checked" &&
  setAside.every((reason) => reason === "critic") &&
  !amendments.some(invents);

export const isComplete = ({ results, scans }: Review): boolean =>
  results.every(isFinished) && scans.every(({ gap }) => !gap);

export const callsOf = ({ results, scans }: Review): Call[] =>
  [...results, ...scans].flatMap(({ calls }) => calls);
