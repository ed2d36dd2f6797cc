import { stancesOf, type Side, type Stance } from "./answers/stance.ts";
import { changesIn, type Changes, type Exchange } from "./changes/changes.ts";

export interface RoundAnalysis {
  readonly changes: Changes;
  /** By the id of an issue. Empty until a side is chosen. */
  readonly stances: ReadonlyMap<string, Stance>;
}

/** Lists what the other side did, and weighs it against the playbook, with no model. */
export function analyseRound(exchange: Exchange, side: Side | undefined): RoundAnalysis {
  const changes = changesIn(exchange);
  return {
    changes,
    stances: side ? stancesOf(exchange.received.snapshot, changes, side) : new Map(),
  };
}
