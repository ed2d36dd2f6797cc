import type { Markup, Piece } from "../../../core/document/markup.ts";
import {
  cutAfter,
  isBreak,
  isLive,
  isRevised,
  textOf,
  versionOf,
} from "../../../core/document/pieces.ts";
import { pairUp } from "../../../core/text/pair-up.ts";
import { guessesAt, type Guess } from "./guess-earlier.ts";
import { closestChoice } from "./closest-text.ts";

// Names prove nothing: Word may have replaced them all with "Author", and anyone can type ours.
// A revision is an earlier one if the sent version has its like, and counting it so gives the sent text.

/** Which of a piece's revisions were there before this round. */
export interface Earlier {
  readonly piece: Piece;
  readonly inserted: boolean;
  readonly deleted: boolean;
}

export const asFresh = (piece: Piece): Earlier => ({ piece, inserted: false, deleted: false });

/** A shorter paragraph may equal another by chance. */
const SHORTEST_ANCHOR = 20;

export function earlierBySent(received: Markup, sent: Markup): Earlier[] {
  if (!sent.pieces.some(isRevised)) return received.pieces.map(asFresh);
  const guesses = guessesAt(received, sent);
  const wasSent = new Map<Guess | undefined, boolean>();
  const isInDoubt = guesses.some(({ isOptional }) => isOptional);
  for (const [run, wanted] of isInDoubt ? gapsBetweenAnchors(guesses, sent) : [])
    closestChoice(run, wanted).forEach((isTaken, at) => wasSent.set(run[at], isTaken));
  return guesses.map((guess) => {
    const { piece } = guess;
    const isInSent = wasSent.get(guess) ?? guess.isTaken;
    return {
      piece,
      inserted: piece.inserted !== undefined && isInSent,
      deleted: piece.deleted !== undefined && !isInSent && (!piece.inserted || guess.mayBeBuried),
    };
  });
}

/** What lies between the paragraphs that the guesses already make as they were sent, with what was sent there. */
function gapsBetweenAnchors(
  guesses: readonly Guess[],
  sent: Markup,
): (readonly [Guess[], string])[] {
  const taken = [...guesses.entries()].filter(([, { isTaken }]) => isTaken);
  const guessed = cutAfter(taken, ([, a], [, b]) => isBreak(a.piece) || isBreak(b.piece))
    .map((run) => ({
      text: run.map(([, { text }]) => text).join(""),
      start: run[0]?.[0] ?? 0,
      end: (run.at(-1)?.[0] ?? 0) + 1,
    }))
    .filter(({ text }) => text.trim() !== "");
  const wanted = textOf(sent.pieces.filter(isLive));
  const anchors = pairUp<(typeof guessed)[number]>(
    versionOf(sent.pieces, isLive).paragraphs,
    guessed,
  ).flatMap(({ old, fresh }) =>
    old && old.text === fresh?.text && old.text.length >= SHORTEST_ANCHOR ? { old, fresh } : [],
  );
  return [undefined, ...anchors].map((before, index) => [
    guesses.slice(before?.fresh.end, anchors[index]?.fresh.start),
    wanted.slice(before?.old.end, anchors[index]?.old.start),
  ]);
}
