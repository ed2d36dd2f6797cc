import type { Markup, Thread } from "../../../core/document/markup.ts";
import { textOf } from "../../../core/document/pieces.ts";
import { createSnapshot, type Snapshot } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";
import { PARAGRAPH_BREAK } from "../../../core/text/characters.ts";
import { untrackedIn, type Untracked } from "../untracked/untracked.ts";
import { asksOf, type Ask } from "./asks.ts";
import { issuesOf, type Issue } from "./issues.ts";
import { leftOpenIn, revisionsOf, unansweredByName, withoutOpen } from "./left-open.ts";
import { authorsOf, thisRound, wasBefore, type ThisRound } from "./this-round.ts";

/** A file that has come back, and what is known of the one that went out. */
export interface Exchange {
  readonly received: Markup;
  readonly sent?: Markup;
  /** The authors on our side. */
  readonly ours: readonly string[];
  /** Their revisions and threads that we left open in `sent`. Where it is not known, the names tell. */
  readonly unanswered?: readonly string[];
  /** Untracked changes of earlier rounds that went back to them unanswered. */
  readonly standing?: readonly Untracked[];
}

/** All that code can tell of what the other side did. */
export interface Changes {
  readonly issues: readonly Issue[];
  /** Those of them that were already in the version that we sent, unanswered. */
  readonly stillOpen: readonly Issue[];
  /** Both are empty without the sent version, and where that is another contract. */
  readonly untracked: readonly Untracked[];
  readonly asks: readonly Ask[];
  readonly isOtherContract: boolean;
  /** The received blocks, with the text that they had before this round's revisions. */
  readonly before: Snapshot;
}

/** What a round keeps an untracked change's answer under. */
export const untrackedId = (change: Untracked): string =>
  ["u", change.place.block, substanceOf(change)].join(":");

/** What an untracked change does, wherever it stands. */
export const substanceOf = ({ kind, segments, details }: Untracked): string =>
  [
    kind,
    ...segments.map((one) => (one.kind === "kept" ? "" : one.text)),
    ...details.map(({ what, how, words, after }) => [what, how, words, after].join()),
  ].join(":");

export function changesIn(exchange: Exchange): Changes {
  const { received, ours, standing = [] } = exchange;
  const { round, fresh, sent } = withOpenPoints(exchange);
  // In a file that bears no trace of them, we may have accepted their revisions ourselves, unless
  // we are known to have sent them back open.
  const compared =
    fresh.ownEdits && exchange.sent && !exchange.unanswered?.length
      ? untrackedIn(received, fresh, exchange.sent)
      : sent && untrackedIn(received, round, sent);
  const ownEdits = compared?.untracked.length === 0 ? fresh.ownEdits : undefined;
  if (compared && !compared.isSameContract)
    return { ...changesIn({ received, ours }), isOtherContract: true };
  const found = new Set(compared?.untracked.map(untrackedId));
  const issues = issuesOf(received, round, awaitingUs({ received, sent, ours }));
  const freshIds = new Set(revisionsOf(fresh).map(({ id }) => id));
  return {
    issues,
    stillOpen: issues.filter(({ revisions }) => revisions.some(({ id }) => !freshIds.has(id))),
    untracked: [
      ...standing.filter((one) => !found.has(untrackedId(one))),
      ...(compared?.untracked ?? []),
    ],
    asks: sent ? asksOf(sent, received, ours, ownEdits) : [],
    isOtherContract: false,
    before: snapshotBefore(received.snapshot, round),
  };
}

/** This round with their unanswered revisions counted in, and the sent version with them counted out. */
function withOpenPoints({ received, sent, ours, unanswered }: Exchange): {
  round: ThisRound;
  fresh: ThisRound;
  sent?: Markup;
} {
  const fresh = thisRound(received, ours, sent);
  const open = new Set(sent && (unanswered ?? unansweredByName(sent, fresh, ours)));
  if (!sent || open.size === 0) return { round: fresh, fresh, sent };
  const agreed = withoutOpen(sent, open);
  const round = thisRound(
    received,
    ours,
    { ...sent, alterations: agreed.alterations },
    leftOpenIn(sent, open, received),
  );
  return { round, fresh, sent: agreed };
}

/** Word does not say who its user is, but whoever has written since the file arrived is on our side. */
export function oursIn({ ours, received }: Exchange, now: Markup): string[] {
  const known = authorsOf(received).map(({ name }) => name);
  return [
    ...ours,
    ...authorsOf(now).flatMap(({ name }) =>
      known.includes(name) || ours.includes(name) ? [] : name,
    ),
  ];
}

/** Open threads in which they spoke last, but for those that were already in the file that we sent. */
function awaitingUs({ received, sent, ours }: Exchange): Thread[] {
  const fresh = new Set(received.threads);
  const wordsOf = ({ remarks }: Thread): string => JSON.stringify(remarks.map(({ text }) => text));
  const authorsOf = ({ remarks }: Thread): string => remarks.map(({ author }) => author).join();
  const byWords = groupBy(received.threads, wordsOf);
  // "Agreed." may stand many times, so each sent thread accounts for one at most: the likest.
  for (const old of sent?.threads ?? []) {
    const likeness = (thread: Thread): number =>
      2 * Number(authorsOf(thread) === authorsOf(old)) +
      Number(
        received.snapshot.blocks[thread.block]?.text === sent?.snapshot.blocks[old.block]?.text,
      );
    const distance = ({ block }: Thread): number => Math.abs(block - old.block);
    const [same] = (byWords.get(wordsOf(old)) ?? [])
      .filter((thread) => fresh.has(thread))
      .sort((a, b) => likeness(b) - likeness(a) || distance(a) - distance(b));
    // Showing one of ours again costs a glance, and hiding one of theirs leaves it unanswered.
    if (same && likeness(same) > 0) fresh.delete(same);
  }
  return [...fresh].filter(({ isResolved, remarks }) => {
    const last = remarks.at(-1);
    return !isResolved && last !== undefined && !ours.includes(last.author);
  });
}

export function snapshotBefore({ blocks, warnings }: Snapshot, { pieces }: ThisRound): Snapshot {
  const byBlock = groupBy(pieces, ({ block }) => block);
  return createSnapshot(
    blocks.map((block, index) => {
      const text = textOf((byBlock.get(index) ?? []).filter(wasBefore))
        .replace(/\u2029$/, "")
        .replaceAll(PARAGRAPH_BREAK, "\n");
      return text === block.text
        ? block
        : { ...block, text, spans: [], label: text ? block.label : "" };
    }),
    warnings.filter(({ block }) => !block),
  );
}

/** The ask of ours that an issue answers. With none, it is a new point. */
export function askBehind({ blocks }: Issue, asks: readonly Ask[]): Ask | undefined {
  return asks.find(
    (ask) => ask.fate !== "accepted" && ask.blocks.some((block) => blocks.includes(block)),
  );
}

/** True if they took back or reworded one of our asks, and did not mark it. */
export const undoesAsk = (
  { sentBlock, place: { block } }: Untracked,
  asks: readonly Ask[],
): boolean =>
  asks.some(
    ({ fate, issue, blocks }) =>
      fate !== "accepted" &&
      (sentBlock === undefined ? blocks.includes(block) : issue.blocks.includes(sentBlock)),
  );
