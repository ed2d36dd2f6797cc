import { diffExactly } from "../../../core/text/exact-diff.ts";
import { segmentsOf, type Segment } from "../../../core/text/segments.ts";
import type { Place } from "../changes/place.ts";

// The history is stored with its round. Its words leave out hidden text, since a model reads them.

/** One side's move on a point. */
export interface Turn {
  /** From 1. A round is their file and our answer to it, so what we asked before the first is in round 0. */
  readonly round: number;
  readonly by: "us" | "them";
  readonly move:
    | "asked"
    | "untracked"
    | "accepted"
    | "rejected"
    | "countered"
    | "settled"
    | "parked"
    | "commented"
    | "replied"
    | "noted";
  /** The wording that it met and the wording that it left. A comment's words are in both. */
  readonly before: string;
  readonly after: string;
}

/** "dropped" is for what waited for us in an earlier round, and is no longer raised. */
export type Outcome = "with-us" | "with-them" | "agreed" | "answered" | "dropped";

/** A clause that either side has changed or commented on, followed from round to round. */
export interface DealPoint {
  readonly place: Place;
  /** The blocks that hold its wording in the round's received file. */
  readonly blocks: readonly number[];
  /** The ids of its issues and untracked changes in this round. */
  readonly ids: readonly string[];
  readonly turns: readonly Turn[];
  readonly outcome: Outcome;
}

export interface History {
  /** The number of this round. */
  readonly round: number;
  readonly points: readonly DealPoint[];
}

/** The moves on a point's wording, without the talk about it. */
export const movesOf = (turns: readonly Turn[]): Turn[] =>
  turns.filter(({ move }) => move !== "commented" && move !== "replied" && move !== "noted");

/** Where a point stands if nothing on it is open in this round. */
export function outcomeOf(turns: readonly Turn[], round: number): Outcome {
  const moves = movesOf(turns);
  const last = moves.at(-1);
  if (!last) return turns.at(-1)?.by === "us" ? "answered" : "dropped";
  // Two authors' changes to one clause have an answer each.
  const together = moves.filter((one) => one.round === last.round && one.by === last.by);
  if (together.every(({ move }) => move === "accepted" || move === "settled")) return "agreed";
  if (last.by === "us" && last.move !== "parked") return "with-them";
  return last.round < round ? "dropped" : "with-us";
}

/** What was done on an issue's point before the file of this round came. */
export const earlierTurns = ({ round, points }: History, id: string): Turn[] =>
  points.find(({ ids }) => ids.includes(id))?.turns.filter((turn) => turn.round < round) ?? [];

/** What a turn did to the wording, or said. Empty where it only took or left what stood. */
export function segmentsOfTurn({ move, before, after }: Turn): Segment[] {
  const isSaid = move === "commented" || move === "replied";
  return before !== after || isSaid ? segmentsOf(before, diffExactly(before, after)) : [];
}
