import { forModel } from "../../../core/contract/for-model.ts";
import type { Markup, Remark } from "../../../core/document/markup.ts";
import { blockId } from "../../../core/document/snapshot.ts";
import type { Edit } from "../../../core/edit/edit.ts";
import { readsAsInternal } from "../../../core/proposal/gates/slips.ts";
import { decisionOn, untrackedStatus } from "../answers/status.ts";
import { editsRestoring, editsTakingBack } from "../answers/take-back.ts";
import { untrackedId, type Changes } from "../changes/changes.ts";
import { isCosmetic, type Issue } from "../changes/issues.ts";
import type { Place } from "../changes/place.ts";
import { rewordingOf, untrackedRewording } from "../changes/rewording.ts";
import { historyOf } from "../history/history-of.ts";
import { earlierTurns, movesOf } from "../history/history.ts";
import type { Change } from "../roles/fields.ts";
import type { Decision, Round } from "../round.ts";
import type { Draft } from "./advice.ts";

/** An issue or an untracked change, as it is put to a model. */
export interface Point {
  /** What the round keeps its advice under. */
  readonly id: string;
  readonly place: Place;
  readonly blocks: readonly number[];
  /** Missing for an untracked change. */
  readonly issue?: Issue;
  /** With only those comments that are known to be the other side's. */
  readonly change: Change;
  /** The edits that put our wording back in the received file, where edits can. */
  readonly undo: () => readonly Edit[];
  /** Set where the answer needs no model, or cannot be left to one. */
  readonly settled?: Draft;
}

const ANSWERS: Readonly<Record<Decision, Draft["answer"] | "open">> = {
  accepted: "accept",
  rejected: "reject",
  countered: "counter",
  replied: "reply",
  noted: "reply",
  settled: "reply",
  parked: "open",
};

/** By the id of each point, the answer that the lawyer has given in `now`. */
export function answersGiven(
  round: Round,
  { issues, untracked }: Changes,
  now: Markup,
): Map<string, Draft["answer"] | "open"> {
  const given = new Map<string, Draft["answer"] | "open">();
  for (const issue of issues) {
    const decision = decisionOn(issue, round, now);
    if (decision) given.set(issue.id, ANSWERS[decision]);
  }
  for (const change of untracked) {
    const status = untrackedStatus(change, round, now);
    if (status !== "standing")
      given.set(untrackedId(change), status === "accepted" ? "accept" : "reject");
  }
  return given;
}

/** A colleague who is not ticked as ours may have left a comment, and it must not reach text for the other side. */
function theirRemarks(
  { ours, theirs = [] }: Round,
  issues: readonly Issue[],
): (one: Remark) => boolean {
  const revisers = new Set(
    issues.flatMap(({ revisions }) => revisions.map(({ author }) => author)),
  );
  return ({ author, text }) =>
    !ours.includes(author) &&
    !readsAsInternal(text) &&
    (revisers.size === 0 || revisers.has(author) || theirs.includes(author));
}

const marksIn = (text: string): number => text.split("[…]").length;

/** No answer may accept words that the model was not shown. */
function settledAnswer(
  { before, after }: Change,
  issue: Issue | undefined,
  addsHidden: boolean,
): Draft | undefined {
  if (issue?.kind === "comment") return { answer: "reply", reason: "" };
  if (addsHidden || marksIn(after) > marksIn(before) || (before === after && marksIn(after) > 1))
    return { answer: "reject", reason: "", ground: "unseen" };
  return isCosmetic(issue)
    ? { answer: "accept", reason: "", ground: "format", comment: "" }
    : undefined;
}

/** In the contract's order, which shows nothing of what we care for most. */
export function pointsOf(round: Round, changes: Changes): Point[] {
  const { received } = round;
  const isTheirs = theirRemarks(round, changes.issues);
  const history = historyOf(round, changes, received);
  const hidden = new Set(
    received.pieces.flatMap(({ inserted, deleted, hiddenWords = [] }) =>
      inserted && !deleted && hiddenWords.length > 0 ? inserted.id : [],
    ),
  );
  const found = [
    ...changes.issues.map((issue) => ({
      id: issue.id,
      issue,
      place: issue.place,
      blocks: issue.blocks,
      wording: rewordingOf(issue, received.snapshot),
      kinds: [issue.kind, ...issue.alterations],
      undo: () => editsTakingBack(received, issue.revisions) ?? [],
    })),
    ...changes.untracked.map((change) => ({
      id: untrackedId(change),
      issue: undefined,
      place: change.place,
      blocks: [change.place.block],
      wording: untrackedRewording(change, round),
      kinds: [change.kind, ...change.details.map(({ what }) => what)],
      undo: () => editsRestoring(change, received, received) ?? [],
    })),
  ].sort((a, b) => a.place.block - b.place.block);

  return found.map(({ wording, kinds, ...point }, at): Point => {
    const { id, issue, blocks } = point;
    const comments = (issue?.threads ?? [])
      .flatMap(({ remarks }) => remarks.filter(isTheirs))
      .map(({ text, hiddenWords }) => forModel(text, hiddenWords));
    const earlier = movesOf(earlierTurns(history, id)).map(({ by, move, after }) => ({
      by,
      move,
      wording: after,
    }));
    const change: Change = {
      id: `C${String(at + 1)}`,
      ...wording,
      kind: [...new Set(kinds)].join(", ").slice(0, 200),
      blocks: blocks.map(blockId),
      ...(comments.length > 0 && { comments }),
      ...(!issue && { isUntracked: true }),
      ...(earlier.length > 0 && { earlier }),
    };
    const addsHidden = issue?.revisions.some((one) => hidden.has(one.id)) ?? false;
    return { ...point, change, settled: settledAnswer(change, issue, addsHidden) };
  });
}
