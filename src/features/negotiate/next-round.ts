import type { Markup } from "../../core/document/markup.ts";
import { findAgain, findThread, followBlocks, nearest } from "./answers/find-again.ts";
import {
  decisionOn,
  isOpen,
  pointOfIssue,
  pointOfUntracked,
  untrackedStatus,
  type OpenPoint,
} from "./answers/status.ts";
import { changesIn, type Exchange } from "./changes/changes.ts";
import { threadKey } from "./changes/left-open.ts";
import { placeAt, type Place } from "./changes/place.ts";
import { historyAfter } from "./history/history-after.ts";
import { answerTo, writtenIn, type Answer, type Round } from "./round.ts";

const changedWords = ({ passages }: OpenPoint): string =>
  JSON.stringify(
    passages.flatMap(({ segments }) => segments.filter(({ kind }) => kind !== "kept")),
  );

/**
 * The round that follows `earlier`, with all that is still open in it and the notes on that.
 * @param answered The earlier round's document as we left it.
 */
export function nextRound(earlier: Round, answered: Markup, exchange: Exchange): Round {
  const { received, sent } = exchange;
  const changes = changesIn(earlier);
  const { issues, untracked } = changes;
  const indexes = followBlocks(earlier.received.snapshot, received.snapshot);
  const blockNow = ({ block }: Place): number => nearest(indexes, block);

  const open = issues.filter((issue) => isOpen(decisionOn(issue, earlier, answered)));
  const standing = untracked.filter((change) =>
    [answered, received].every((one) => untrackedStatus(change, earlier, one) === "standing"),
  );
  const unanswered = open.flatMap(({ revisions, threads }) => [
    ...(
      findAgain(revisions, earlier.received, answered) ??
      revisions.flatMap((one) => findAgain([one], earlier.received, answered) ?? [])
    ).map(({ id }) => id),
    ...threads
      .flatMap((thread) => findThread(thread, earlier.received, answered) ?? [])
      .map(({ id }) => threadKey(id)),
  ]);
  const next: Exchange = {
    ...exchange,
    unanswered:
      sent === answered ? unanswered : sent === earlier.sent ? earlier.unanswered : undefined,
    standing: standing.map((change) => ({
      ...change,
      sentBlock: undefined,
      place:
        change.place.address === ""
          ? { ...change.place, block: blockNow(change.place) }
          : placeAt(received.snapshot, blockNow(change.place), change.place.isAfter),
    })),
  };

  const found = changesIn(next);
  const points = [...found.untracked.map(pointOfUntracked), ...found.issues.map(pointOfIssue)];
  const answers: Record<string, Answer> = {};
  const earlierNotes = [];
  for (const [point, { note = "" } = {}] of [
    ...standing.map(pointOfUntracked).map((one) => [one, earlier.answers[one.id]] as const),
    ...open.map((issue) => [pointOfIssue(issue), answerTo(issue, earlier)] as const),
  ]) {
    if (note.trim() === "") continue;
    const block = blockNow(point.place);
    const here = points.filter(({ passages, place }) =>
      [place, ...passages].some((one) => one.block === block),
    );
    const same =
      here.find((one) => changedWords(one) === changedWords(point)) ??
      here.find(({ kind }) => kind === point.kind) ??
      here[0];
    if (same) answers[same.id] = { note: [answers[same.id]?.note ?? [], note].flat().join("\n") };
    else earlierNotes.push({ place: point.place, note });
  }
  const { ticks, theirs } = earlier;
  return {
    ...next,
    answers,
    insights: {},
    history: historyAfter(earlier, changes, answered, received),
    earlierNotes,
    ticks,
    theirs,
    written: writtenIn(earlier),
  };
}
