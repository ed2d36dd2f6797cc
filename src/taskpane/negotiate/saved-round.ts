import type { Markup, Thread } from "../../core/document/markup.ts";
import {
  changesIn,
  oursIn,
  substanceOf,
  type Exchange,
} from "../../features/negotiate/changes/changes.ts";
import { isAnonymous, mayBeSameAuthor } from "../../features/negotiate/changes/this-round.ts";
import { nextRound } from "../../features/negotiate/next-round.ts";
import type { Round } from "../../features/negotiate/round.ts";

export interface SavedRound extends Round {
  /** The redline that was last made for sending. The next round is compared with it. */
  readonly outgoing?: {
    readonly markup: Markup;
    readonly date: string;
    /** The open document's comments at the time, with those that were left out. */
    readonly threads?: readonly Thread[];
    /** What else the open document had that the redline lacks, such as hidden text and local links. */
    readonly stripped?: readonly string[];
  };
}

/** What a round keeps of the redline made from the `working` copy. */
export const outgoingOf = (redline: Markup, working: Markup): SavedRound["outgoing"] => ({
  markup: redline,
  date: new Date().toISOString(),
  threads: working.threads,
  stripped: changesIn({ received: working, sent: redline, ours: [], unanswered: [] }).untracked.map(
    substanceOf,
  ),
});

/** What `now` has that `earlier` has not. */
function since(
  earlier: Markup,
  now: Markup,
  stripped: readonly string[] = [],
): { authors: string[]; isUntracked: boolean } {
  const { issues, untracked, isOtherContract } = changesIn({
    received: now,
    sent: earlier,
    ours: [],
    unanswered: [],
  });
  const remarks = earlier.threads.flatMap((thread) => thread.remarks);
  const fresh = now.threads
    .flatMap((thread) => thread.remarks)
    .filter(
      ({ author, text }) =>
        !remarks.some((one) => one.text === text && mayBeSameAuthor(one.author, author)),
    );
  return {
    authors: [...issues.flatMap(({ revisions }) => revisions), ...fresh].map(
      ({ author }) => author,
    ),
    isUntracked: isOtherContract || untracked.some((one) => !stripped.includes(substanceOf(one))),
  };
}

const isUnchanged = (earlier: Markup, now: Markup): boolean => {
  const { authors, isUntracked } = since(earlier, now);
  return authors.length === 0 && !isUntracked;
};

/** Our side's authors: those ticked, and whoever wrote in the redline that we made. */
export function oursSoFar(round: SavedRound): string[] {
  const { ours, received, outgoing } = round;
  const wrote = outgoing ? since(received, outgoing.markup).authors : [];
  return [...new Set([...ours, ...wrote.filter((name) => !isAnonymous(name))])];
}

/**
 * True for the file as it arrived, our redline, and either with more work of ours in it. False where
 * the open document looks like their next answer.
 */
export function isSameRound(round: SavedRound, now: Markup): boolean {
  const { received, outgoing } = round;
  if (!outgoing) {
    const theirs = changesIn(round).issues.flatMap(({ revisions, threads }) => [
      ...revisions,
      ...threads.flatMap(({ remarks }) => remarks.at(-1) ?? []),
    ]);
    const ours = oursIn(round, now);
    return since(received, now).authors.every(
      (name) => ours.includes(name) || !theirs.some(({ author }) => author === name),
    );
  }
  const ours = oursSoFar(round);
  // The redline lacks the comments that were left out of it, and the working copy still has them.
  const threads = [...received.threads, ...outgoing.markup.threads, ...(outgoing.threads ?? [])];
  const { authors, isUntracked } = since({ ...outgoing.markup, threads }, now, outgoing.stripped);
  return (
    (!isUntracked && authors.every((name) => ours.includes(name))) || isUnchanged(received, now)
  );
}

/** The version to compare `now` with if a new round starts from it. Our own work is never compared with what preceded it. */
export function sentFor(round: SavedRound, now: Markup): Markup | undefined {
  return isUnchanged(round.received, now) ? round.sent : round.outgoing?.markup;
}

/** A new round, which keeps what is still open in the saved one. */
export function roundAfter(saved: SavedRound | undefined, exchange: Exchange): Round {
  if (!saved) return { ...exchange, answers: {}, insights: {} };
  const { received, sent } = exchange;
  const isOurAnswer = sent && sent !== saved.sent && isSameRound(saved, sent);
  const isRestart = isUnchanged(saved.received, received);
  return nextRound(
    saved,
    isOurAnswer ? sent : isRestart ? received : (saved.outgoing?.markup ?? received),
    exchange,
  );
}
