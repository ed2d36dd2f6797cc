import { nearestIndex } from "../../core/document/align.ts";
import { blockIndex, type Block, type Snapshot } from "../../core/document/snapshot.ts";
import type { Answer } from "./answer.ts";

/** A question that has been answered, and that the next one or an edit may go on from. */
export interface Turn {
  readonly question: string;
  readonly answer: Answer;
  /** The document as it was when the question was asked. */
  readonly snapshot: Snapshot;
}

const LONGEST_ANSWER = 10_000;

export const saidIn = ({ question, answer }: Turn): { question: string; answer: string } => ({
  question,
  answer: answer.sentences
    .map(({ text }) => text)
    .join(" ")
    .slice(0, LONGEST_ANSWER),
});

/** These paragraphs in a later state of the document, and in its order. */
export function blocksFollowed(then: Snapshot, ids: readonly string[], now: Snapshot): Block[] {
  const indexes = new Set(ids.map((id) => nearestIndex(then, blockIndex(id), now)));
  return now.blocks.filter((_, index) => indexes.has(index));
}

/** The paragraphs that an answer rests on, as they now stand. */
export const blocksCitedIn = ({ answer, snapshot }: Turn, now: Snapshot): Block[] =>
  blocksFollowed(
    snapshot,
    answer.sentences.flatMap(({ citations }) =>
      citations.flatMap(({ block, source }) => (source ? [] : block)),
    ),
    now,
  );
