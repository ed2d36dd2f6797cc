import type * as z from "zod/mini";
import type { LanguageCode } from "../../core/language/language.ts";
import type { failureKey } from "../../model/outcome.ts";
import type { Rewording } from "../negotiate/index.ts";
import type { PlaybookRule } from "../playbook/index.ts";
import { MOST_TURNS, STANCES, type Background, type FAULTS } from "./roles/fields.ts";
import type { VARIETIES } from "./varieties.ts";

export type Person = z.infer<typeof Background>;
export type Reaction = (typeof STANCES)[number];

/** A returned answer is given again this many times. */
export const MOST_REDRAFTS = 2;

export interface RehearsedAsk extends Rewording {
  readonly rules: readonly PlaybookRule[];
}

export interface Script {
  readonly counterparty: readonly string[];
  readonly description: string;
  readonly notes: string;
  readonly hopes: string;
  /** Without our changes. */
  readonly contract: string;
  readonly asks: readonly RehearsedAsk[];
  readonly people: number;
  readonly variety: (typeof VARIETIES)[number];
  readonly language: LanguageCode;
}

/** A question and the answer that the critic passed. */
export interface Turn {
  /** The place of the ask in the script. */
  readonly ask: number;
  readonly question: string;
  readonly answer: string;
  readonly stance: Reaction;
  /** Words of the answer itself. */
  readonly condition?: string;
}

export interface Transcript {
  readonly turns: readonly Turn[];
  /** Why it is missing. Its turns can then be read, but are not counted. */
  readonly gap?: ReturnType<typeof failureKey> | "waiting";
}

export interface CriticVerdict {
  readonly person: number;
  readonly ask: number;
  readonly answer: string;
  readonly verdict: "pass" | (typeof FAULTS)[number];
  readonly reason: string;
}

export interface Rehearsal {
  readonly cast: readonly Person[];
  /** One for each of the cast. */
  readonly transcripts: readonly Transcript[];
  readonly criticLog: readonly CriticVerdict[];
}

/** Casting, and then for each person and ask a question, an answer and a verdict. */
export function callsFor(people: number, asks: number): { least: number; most: number } {
  const perTurn = 1 + 2 * (1 + MOST_REDRAFTS);
  return { least: 1 + people * asks * 3, most: 1 + people * asks * MOST_TURNS * perTurn };
}

export interface Voice {
  readonly person: number;
  readonly turn: Turn;
}

export interface Tally {
  readonly voices: Readonly<Record<Reaction, readonly Voice[]>>;
  /** Those whose interview failed, or whose every answer the critic sent back. */
  readonly missing: readonly number[];
}

/** Each person's last word on one ask. */
export function tally({ transcripts }: Rehearsal, ask: number): Tally {
  const last = transcripts.map(({ turns, gap }) =>
    gap ? undefined : turns.findLast((turn) => turn.ask === ask),
  );
  const voicesOf = (stance: Reaction): Voice[] =>
    last.flatMap((turn, person) => (turn?.stance === stance ? { person, turn } : []));
  return {
    voices: Object.fromEntries(STANCES.map((stance) => [stance, voicesOf(stance)])) as Record<
      Reaction,
      Voice[]
    >,
    missing: last.flatMap((turn, person) =>
      turn || transcripts[person]?.gap === "waiting" ? [] : person,
    ),
  };
}
