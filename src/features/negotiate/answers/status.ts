import type { Markup, Piece, Remark } from "../../../core/document/markup.ts";
import { revisionsIn } from "../../../core/document/pieces.ts";
import { readsAsInternal } from "../../../core/proposal/gates/slips.ts";
import { diffExactly } from "../../../core/text/exact-diff.ts";
import { textAfter, textBefore } from "../../../core/text/segments.ts";
import { changesIn, untrackedId, type Changes } from "../changes/changes.ts";
import { fateOf, meets, stretchesOf } from "../changes/fate.ts";
import type { Issue } from "../changes/issues.ts";
import type { Place } from "../changes/place.ts";
import { isForThem } from "../outgoing-comments.ts";
import { answerTo, writtenIn, type Decision, type Round } from "../round.ts";
import type { Untracked } from "../untracked/untracked.ts";
import { findAgain, findThread, followBlocks } from "./find-again.ts";

// The document says what has been answered. The round's record only tells apart what it cannot.

export const isOpen = (decision: Decision | undefined): boolean =>
  decision === undefined || decision === "parked";

export function decisionOn(issue: Issue, round: Round, now: Markup): Decision | undefined {
  const { decision: recorded } = answerTo(issue, round);
  const shown =
    issue.kind === "comment"
      ? commentDecision(issue, round, now)
      : changeDecision(issue, round, now, recorded);
  return shown ?? (recorded === "parked" || recorded === "noted" ? recorded : undefined);
}

function commentDecision(issue: Issue, round: Round, now: Markup): Decision | undefined {
  if (repliesTo(issue, round, now).length > 0) return "replied";
  return issue.threads.every((thread) => findThread(thread, round.received, now)?.isResolved)
    ? "noted"
    : undefined;
}

function changeDecision(
  issue: Issue,
  { received, ours }: Round,
  now: Markup,
  recorded: Decision | undefined,
): Decision | undefined {
  if (now === received) return undefined;
  const { isAsAsked, isAsBefore, isRewordedNearby } = fateOf(issue, received, now, ours);
  if (!isAsAsked) return isAsBefore ? "rejected" : "countered";
  if (recorded === "countered" && isRewordedNearby) return recorded;
  const isPending = [issue.revisions, ...issue.revisions.map((one) => [one])].some((some) =>
    findAgain(some, received, now),
  );
  const isWorded = issue.passages.some(
    ({ segments }) => textBefore(segments) !== textAfter(segments),
  );
  if (isWorded && !isPending) return "accepted";
  if (!isAsBefore) return undefined;

  // With no words to go by, accepting and rejecting a format look alike.
  if (!isPending) return recorded === "accepted" || recorded === "rejected" ? recorded : "settled";
  const marksIn = (pieces: readonly Piece[]): number => pieces.flatMap(revisionsIn).length;
  const isReversed =
    issue.kind !== "format" &&
    stretchesOf(issue.blocks, received, now).some(
      ({ old, fresh }) => marksIn(fresh) > marksIn(old),
    );
  return recorded === "rejected" && isReversed ? recorded : undefined;
}

/** What the document now says to the other side on an issue: in its threads, or in a new comment there. */
export function repliesTo(issue: Issue, round: Round, now: Markup): Remark[] {
  const { received } = round;
  const written = writtenIn(round);
  const inThreads = issue.threads.flatMap((thread) => {
    const arrived = thread.remarks.map(({ text }) => text);
    return (findThread(thread, received, now)?.remarks ?? []).filter((remark, index) => {
      if (index < arrived.length && arrived.includes(remark.text)) return false;
      return isForThem(remark, round, readsAsInternal(remark.text) ? written : [remark.text]);
    });
  });
  if (issue.kind === "comment") return inThreads;

  const indexes = followBlocks(received.snapshot, now.snapshot);
  const { replies = [] } = answerTo(issue, round);
  const alone = now.threads.flatMap((thread) => {
    const [first] = thread.remarks;
    const isHere = issue.blocks.some((block) => indexes[block] === thread.block);
    return first &&
      (issue.place.isAfter ? replies.includes(first.text) : isHere) &&
      isForThem(first, round, written) &&
      !received.threads.some(({ remarks }) => remarks[0]?.text === first.text)
      ? first
      : [];
  });
  return [...inThreads, ...alone];
}

/** An untracked change stands until our wording is back, or the lawyer accepts it. */
export function untrackedStatus(
  change: Untracked,
  round: Round,
  now: Markup,
): "standing" | "restored" | "accepted" {
  if (isRestored(change, round, now)) return "restored";
  return round.answers[untrackedId(change)]?.decision === "accepted" ? "accepted" : "standing";
}

function isRestored(change: Untracked, round: Round, now: Markup): boolean {
  if (now === round.received) return false;
  const index = followBlocks(round.received.snapshot, now.snapshot)[change.place.block];
  return (
    areWordsBack(change, round.received, now, index) && areDetailsBack(change, round, now, index)
  );
}

function areWordsBack(change: Untracked, received: Markup, now: Markup, index?: number): boolean {
  const [ours, theirs] = [textBefore(change.segments), textAfter(change.segments)];
  const gained = (text: string): number => {
    const [was = 0, is = 0] = [received, now].map(
      ({ snapshot }) => snapshot.blocks.filter((block) => block.text.trim() === text.trim()).length,
    );
    return is - was;
  };
  const text = now.snapshot.blocks[index ?? -1]?.text ?? "";

  if (change.kind === "removed") return gained(ours) > 0;
  if (change.kind === "added") return gained(theirs) < 0 && (text === "" || gained(text) <= 0);
  if (change.kind !== "changed") return true;
  const [made, left] = [diffExactly(ours, theirs), diffExactly(ours, text)];
  return !made.some((range) => left.some((one) => meets(one, range)));
}

/** What is not in the words can be told only by comparing the files again. */
function areDetailsBack(change: Untracked, round: Round, now: Markup, index?: number): boolean {
  const { details, sentBlock, repeats } = change;
  if (details.length === 0) return true;
  // The version that had them otherwise is from an earlier round, and no longer at hand.
  if (round.standing?.some((one) => untrackedId(one) === untrackedId(change))) return false;
  const isHere = (one: Untracked): boolean =>
    one.place.block === index ||
    (sentBlock !== undefined && one.sentBlock === sentBlock) ||
    (repeats !== undefined && one.kind === change.kind);
  return !untrackedNow(round, now).some(
    (one) =>
      isHere(one) && one.details.some(({ what }) => details.some((was) => was.what === what)),
  );
}

const comparisons = new WeakMap<Markup, { sent?: Markup; found: readonly Untracked[] }>();

function untrackedNow({ sent, ours }: Round, now: Markup): readonly Untracked[] {
  const known = comparisons.get(now);
  if (known && known.sent === sent) return known.found;
  const found = changesIn({ received: now, sent, ours, unanswered: [] }).untracked;
  comparisons.set(now, { sent, found });
  return found;
}

/** Something of theirs that nobody has answered. */
export interface OpenPoint {
  readonly id: string;
  readonly kind: "untracked" | "change" | "comment";
  readonly place: Place;
  readonly passages: Issue["passages"];
}

export function openPoints(round: Round, { issues, untracked }: Changes, now: Markup): OpenPoint[] {
  return [
    ...untracked
      .filter((change) => untrackedStatus(change, round, now) === "standing")
      .map(pointOfUntracked),
    ...issues.filter((issue) => isOpen(decisionOn(issue, round, now))).map(pointOfIssue),
  ];
}

export const pointOfUntracked = (change: Untracked): OpenPoint => ({
  id: untrackedId(change),
  kind: "untracked",
  place: change.place,
  passages: [{ block: change.place.block, segments: change.segments }],
});

export const pointOfIssue = ({ id, kind, place, passages }: Issue): OpenPoint => ({
  id,
  kind: kind === "comment" ? kind : "change",
  place,
  passages,
});
