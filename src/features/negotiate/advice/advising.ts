import { understand, type Contract } from "../../../core/contract/contract.ts";
import { paragraphsOf } from "../../../core/contract/retrieval/excerpt.ts";
import { indexOf } from "../../../core/contract/retrieval/search.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import type { Ask } from "../../../model/calls.ts";
import {
  excerptAround,
  inGroups,
  proverFor,
  type Excerpt,
  type Prover,
  type Retainer,
} from "../../review/index.ts";
import type { RoundAnalysis } from "../analyse-round.ts";
import type { Side } from "../answers/stance.ts";
import type { Round } from "../round.ts";
import type { Advice } from "./advice.ts";
import { pointsOf, type Point } from "./points.ts";

/** A round while the model works on it. */
export interface Advising extends RoundAnalysis, Side {
  /** As it was received. */
  readonly contract: Contract;
  readonly points: readonly Point[];
  readonly retainer: Retainer;
  readonly ask: Ask;
  /** As it now stands. */
  round: Round;
  /** False once the whole contract may not, or cannot, be sent. */
  readsWhole: boolean;
  update(change: Partial<Advice>): void;
}

export interface AdviceOptions {
  readonly language: LanguageCode;
  /** Gets the advice each time that it has gained a result. */
  readonly onUpdate?: (advice: Advice) => void;
}

export function advising(
  round: Round,
  side: Side,
  analysis: RoundAnalysis,
  ask: Ask,
  { language, onUpdate }: AdviceOptions,
): Advising {
  const { instructions = "", sendsAll = true } = round;
  const { sides, playbook } = side;
  const { changes, stances } = analysis;
  const client = sides.us[0] ?? "";
  return {
    ...{ round, ask, sides, playbook, changes, stances },
    contract: understand(round.received.snapshot),
    points: pointsOf(round, changes),
    retainer: { client, playbook, instructions, language, sendsAll, confirmed: [] },
    readsWhole: sendsAll,
    update(change) {
      this.round = { ...this.round, ...change };
      const { insights, drafts, trades, coverNote } = this.round;
      onUpdate?.({ insights, drafts, trades, coverNote });
    },
  };
}

/** More would make a reply long enough to be cut off. */
const MOST_A_CALL = 32;
const MOST_USES = 12;

export const callsFor = (points: readonly Point[]): Point[][] => inGroups(points, MOST_A_CALL);

/** What one call reads: all of the contract and of their changes or, failing that, these points' clauses. */
export function papersFor(
  { contract, points: all, readsWhole, round }: Advising,
  points: readonly Point[],
): { excerpt: Excerpt; shown: readonly Point[] } {
  if (readsWhole) return { excerpt: { paragraphs: paragraphsOf(contract) }, shown: all };
  const around = points.map(({ id, change }) => {
    const cited = round.insights[id]?.evidence?.map(({ block }) => block) ?? [];
    const blocks = new Set([...change.blocks, ...cited]);
    // What a changed definition does shows only where its term is used.
    for (const { uses, definitions } of contract.terms)
      if (
        round.sendsAll !== false &&
        definitions.some(({ line }) => change.blocks.includes(line.block.id))
      )
        for (const { line } of uses.slice(0, MOST_USES)) blocks.add(line.block.id);
    return indexOf(contract).passages.filter(({ lines }) =>
      lines.some(({ block }) => blocks.has(block.id)),
    );
  });
  return { excerpt: excerptAround(contract, around), shown: points };
}

/** All that both sides have written on these points. */
export const wordsOn = (points: readonly Point[]): string[] =>
  points.flatMap(({ change: { before, after, comments = [], earlier = [] } }) => [
    ...[before, after, ...comments],
    ...earlier.map(({ wording }) => wording),
  ]);

/** @param written Our own wording, which the advice may quote too. */
export const proverOf = (
  { contract, retainer, points }: Advising,
  written: readonly string[] = [],
): Prover => proverFor({ contract, review: { retainer } }, [...wordsOn(points), ...written]);

/** The round's ids of the points that a model has named by its own. */
export const idsOf = ({ points }: Advising, named: readonly string[]): string[] =>
  points.flatMap(({ id, change }) => (named.includes(change.id) ? id : []));
