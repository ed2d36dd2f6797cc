import { forModel } from "../../../core/contract/for-model.ts";
import type { Markup, Remark } from "../../../core/document/markup.ts";
import { blocksNow } from "../answers/find-again.ts";
import { decisionOn, isOpen, repliesTo, untrackedStatus } from "../answers/status.ts";
import type { Ask } from "../changes/asks.ts";
import { untrackedId, type Changes } from "../changes/changes.ts";
import type { Issue } from "../changes/issues.ts";
import type { Place } from "../changes/place.ts";
import {
  rewordingNow,
  rewordingOf,
  untrackedRewording,
  visibleWords,
  type Rewording,
} from "../changes/rewording.ts";
import type { Round } from "../round.ts";
import type { Untracked } from "../untracked/untracked.ts";
import { movesOf, outcomeOf, type History, type Turn } from "./history.ts";

/** A point while this round is added to it. */
interface Entry {
  place: Place;
  readonly blocks: number[];
  readonly ids: string[];
  readonly turns: Turn[];
  /** Ours in this round. They follow all of theirs. */
  readonly answers: Turn[];
  isOpen: boolean;
}

interface Telling {
  readonly round: Round;
  readonly now: Markup;
  readonly number: number;
  readonly entries: Entry[];
}

/** The deal so far, with this round's answers as they stand in `now`. */
export function historyOf(round: Round, changes: Changes, now: Markup): History {
  const { points = [], round: number = 1 } = round.history ?? {};
  const entries = points.map(({ place, blocks, turns }) => entryOf(place, blocks, turns));
  const telling = { round, now, number, entries };

  const fates = changes.asks.map((ask) => tellAsk(telling, ask));
  for (const change of changes.untracked) tellUntracked(telling, change);
  for (const issue of changes.issues) tellIssue(telling, issue, changes.stillOpen.includes(issue));
  // An ask that they changed is told by that change.
  for (const { entry, turn } of fates)
    if (waitsForThem(entry, number) || (wasLeftOpen(entry, number) && entry.ids.length === 0))
      entry.turns.push(turn);

  return {
    round: number,
    points: entries
      .map(({ answers, isOpen: waits, ...entry }) => {
        const turns = [...entry.turns, ...answers];
        return {
          ...entry,
          turns,
          outcome: waits ? ("with-us" as const) : outcomeOf(turns, number),
        };
      })
      .sort((a, b) => a.place.block - b.place.block),
  };
}

const entryOf = (
  place: Place,
  blocks: readonly number[] = [],
  turns: readonly Turn[] = [],
): Entry => ({
  ...{ place, blocks: [...blocks], turns: [...turns] },
  ...{ ids: [], answers: [], isOpen: false },
});

const waitsForThem = ({ turns }: Entry, number: number): boolean =>
  outcomeOf(turns, number) === "with-them";

const wasLeftOpen = ({ turns }: Entry, number: number): boolean =>
  outcomeOf(turns, number) === "dropped";

/** A shorter wording may stand in two places. */
const SHORTEST_UNIQUE = 30;

/** A paragraph that has been struck out has no block, and is known again by its words or by where it stood. */
function entryAt(
  { entries }: Telling,
  place: Place,
  blocks: readonly number[],
  { before, after }: Rewording,
): Entry {
  const wordings = [before, after].filter(Boolean);
  const hasWords = (one: Entry): boolean =>
    wordings.some(
      (words) =>
        (words.length >= SHORTEST_UNIQUE || Math.abs(one.place.block - place.block) <= 1) &&
        one.turns.some((turn) => turn.before === words || turn.after === words),
    );
  const found =
    entries.find((one) => one.blocks.some((block) => blocks.includes(block))) ??
    entries.find((one) => (one.blocks.length === 0 || blocks.length === 0) && hasWords(one));
  const entry = found ?? entryOf(place);
  if (!found) entries.push(entry);
  if (!place.isAfter) entry.place = place;
  entry.blocks.push(...blocks.filter((block) => !entry.blocks.includes(block)));
  return entry;
}

/** Gives their turn too, for where no change of theirs tells it. */
function tellAsk(telling: Telling, { issue, fate, blocks }: Ask): { entry: Entry; turn: Turn } {
  const { received, sent = received } = telling.round;
  const { number } = telling;
  const wording = rewordingOf(issue, sent.snapshot);
  const { before, after } = wording;
  // Where its words are gone, its blocks are their neighbours'.
  const isGone = after === "" || (fate === "reverted" && before === "");
  const place = { ...issue.place, block: blocks[0] ?? issue.place.block };
  const entry = entryAt(telling, place, isGone ? [] : blocks, wording);
  // Our tracked answer of the last round is an ask too, and one that is agreed may still be pending.
  // So is one that lies under a change of theirs which we left open.
  const isTold =
    waitsForThem(entry, number) ||
    (wasLeftOpen(entry, number) &&
      entry.turns.some((one) => one.by === "us" && one.after === after)) ||
    (outcomeOf(entry.turns, number) === "agreed" && entry.turns.some((one) => one.after === after));
  if (!isTold) entry.turns.push({ round: number - 1, by: "us", move: "asked", before, after });
  const [move, left] = (
    {
      accepted: ["accepted", after],
      reverted: ["rejected", before],
      modified: ["countered", visibleWords(received.snapshot, blocks)],
    } as const
  )[fate];
  return { entry, turn: { round: number, by: "them", move, before: after, after: left } };
}

function tellUntracked(telling: Telling, change: Untracked): void {
  const { round, now, number } = telling;
  const wording = untrackedRewording(change, round);
  const { before, after } = wording;
  const entry = entryAt(telling, change.place, after === "" ? [] : [change.place.block], wording);
  entry.ids.push(untrackedId(change));
  if (
    !entry.turns.some(
      (turn) =>
        turn.move === "untracked" && turn.after === after && round.standing?.includes(change),
    )
  )
    entry.turns.push({ round: number, by: "them", move: "untracked", before, after });
  const status = untrackedStatus(change, round, now);
  const ours = { round: number, by: "us", before: after } as const;
  if (status === "standing") entry.isOpen = true;
  else if (status === "accepted") entry.answers.push({ ...ours, move: status, after });
  else entry.answers.push({ ...ours, move: "rejected", after: before });
}

function tellIssue(telling: Telling, issue: Issue, isStillOpen: boolean): void {
  const { round, now, number } = telling;
  const { received } = round;
  const wording = rewordingOf(issue, received.snapshot);
  const { before, after } = wording;
  const isComment = issue.kind === "comment";
  const blocks = isComment
    ? issue.blocks
    : after === ""
      ? []
      : blocksNow(issue, received, received);
  const entry = entryAt(telling, issue.place, blocks, wording);
  const decision = decisionOn(issue, round, now);
  entry.ids.push(issue.id);
  entry.isOpen ||= isOpen(decision);
  const isTold = (words: string): boolean =>
    entry.turns.some((turn) => turn.round < number && turn.by === "them" && turn.after === words);
  const [theirs, ours] = [
    { round: number, by: "them" },
    { round: number, by: "us" },
  ] as const;

  if (isComment) {
    const said = wordsOf(issue.threads[0]?.remarks.at(-1));
    if (!isTold(said.after)) entry.turns.push({ ...theirs, move: "commented", ...said });
    if (decision && decision !== "parked")
      entry.answers.push({
        ...ours,
        move: decision,
        ...wordsOf(repliesTo(issue, round, now).at(-1)),
      });
    return;
  }
  if (!isStillOpen || !isTold(after)) {
    const isBack = movesOf(entry.turns).at(-1)?.before === after;
    const move = !waitsForThem(entry, number) ? "asked" : isBack ? "rejected" : "countered";
    entry.turns.push({ ...theirs, move, before, after });
  }
  if (!decision) return;
  const left =
    decision === "rejected"
      ? before
      : decision === "countered"
        ? rewordingNow(issue, received, now)
        : after;
  entry.answers.push({ ...ours, move: decision, before: after, after: left });
}

function wordsOf(remark: Remark | undefined): Pick<Turn, "before" | "after"> {
  const words = forModel(remark?.text ?? "", remark?.hiddenWords);
  return { before: words, after: words };
}
