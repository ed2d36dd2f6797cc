import { blockIndex, blocksAt, type Snapshot } from "../../../core/document/snapshot.ts";
import { amended } from "../../../core/edit/amended.ts";
import type { Edit } from "../../../core/edit/edit.ts";
import { createClaims } from "../../../core/edit/overlap.ts";
import { allVerified, verify, type VerifiedEdit } from "../../../core/edit/verify.ts";
import type { Proposal } from "../../../core/proposal/proposal.ts";
import type { Answered } from "../roles/answer.ts";
import type { Draft } from "./advice.ts";
import type { Advising } from "./advising.ts";
import type { Point } from "./points.ts";

/** A model's answer to one point. With an objection, it goes back. */
export interface Gated {
  readonly point: Point;
  readonly said?: Answered;
  readonly draft?: Draft;
  readonly counter?: Proposal;
  /** In words for the model. */
  readonly objection?: string;
}

export const blocksOf = (edits: readonly VerifiedEdit[]): number[] =>
  edits.flatMap(({ snapshot, place }) =>
    blocksAt(snapshot.blocks, place).map(({ id }) => blockIndex(id)),
  );

/** All of them or, if one no longer fits, none. */
export function verifiedIn(snapshot: Snapshot, edits: readonly Edit[]): VerifiedEdit[] {
  const verified = allVerified(edits.map((edit) => verify(snapshot, edit)));
  return "reason" in verified ? [] : verified;
}

/** The paragraphs that these edits would reword or add, as they would then read. */
export function paragraphsAfter(snapshot: Snapshot, edits: readonly VerifiedEdit[]): string[] {
  const old = new Set(snapshot.blocks.map(({ text }) => text));
  return amended(snapshot, edits).blocks.flatMap(({ text }) => (old.has(text) ? [] : text));
}

/** The contract as it would read with these answers, and those already drafted. One that goes back counts as a rejection. */
export function withAnswers(work: Advising, gated: readonly Gated[]): Snapshot {
  const { snapshot } = work.contract;
  const answers = work.points.map((point) => {
    const one = gated.find((other) => other.point === point && !other.objection);
    const draft = one?.draft ?? work.round.drafts?.[point.id];
    return {
      counter: one?.counter?.edits ?? verifiedIn(snapshot, draft?.counter?.edits ?? []),
      undo: (draft?.answer ?? "reject") === "reject" ? verifiedIn(snapshot, point.undo()) : [],
    };
  });
  const groups = [...answers.map(({ counter }) => counter), ...answers.map(({ undo }) => undo)];
  return amended(snapshot, groups.filter(createClaims()).flat());
}
