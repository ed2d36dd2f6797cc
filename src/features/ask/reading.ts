import { isContainer, type Clause } from "../../core/contract/clauses/clauses.ts";
import type { Contract } from "../../core/contract/contract.ts";
import type { Line } from "../../core/contract/lines.ts";
import type { Extract } from "../../core/contract/retrieval/extracts.ts";
import { outlineBeside, type OutlinePart } from "../../core/contract/retrieval/outline.ts";
import { lengthOf, type Passage } from "../../core/contract/retrieval/passages.ts";
import { indexOf } from "../../core/contract/retrieval/search.ts";
import { groupBy } from "../../core/group-by.ts";
import type { Citation } from "./answer.ts";

// What the model is given of a contract that it may not read whole.

const MOST_EXTRACTS = 8;
const MOST_WHOLE_HITS = 5;
const MOST_FOUND = 10_000;
const MOST_FETCHED = 24_000;

/** An exception often stands in the next sub-clause, so the best hits come with their whole clauses. */
export function passagesAround(extracts: readonly Extract[]): Passage[] {
  let room = MOST_FOUND;
  const taken = new Set<Passage>();
  return extracts
    .slice(0, MOST_EXTRACTS)
    .flatMap(({ passage, sentences, leadIn }, rank): Passage | [] => {
      if (taken.has(passage)) return [];
      const own = [...new Set([...(leadIn ? [leadIn] : []), ...sentences.map(({ line }) => line)])];
      const lines = rank < MOST_WHOLE_HITS && lengthOf(passage.lines) <= room ? passage.lines : own;
      if (rank > 0 && lengthOf(lines) > room) return [];
      room -= lengthOf(lines);
      if (lines === passage.lines) taken.add(passage);
      return { ...passage, lines };
    });
}

export const passageOfBlocks = ({ lines }: Contract, blocks: readonly string[]): Passage => ({
  heading: "",
  leadIns: [],
  lines: lines.filter(({ block }) => blocks.includes(block.id)),
});

/** The parts of which something has not been sent. */
export function unread(contract: Contract, lines: readonly Line[]): OutlinePart[] {
  const sent = new Set(lines);
  return outlineBeside(
    contract,
    indexOf(contract).passages.filter((passage) => passage.lines.every((line) => sent.has(line))),
  );
}

/** The parts that the model asked for, in its order, as far as they fit. */
export function fetched(outline: readonly OutlinePart[], need: readonly string[]): Passage[] {
  let room = MOST_FETCHED;
  return [...new Set(need)]
    .flatMap((id) => outline.find(({ block }) => block === id)?.passages ?? [])
    .filter(({ lines }, at) => (room -= lengthOf(lines)) >= 0 || at === 0);
}

/** Names the largest clauses that were read in full, and then the parts of others. */
export function citationsOf({ clauseOf }: Contract, lines: readonly Line[]): Citation[] {
  const sent = new Set(lines);
  const widest = (clause: Clause | undefined): Clause | undefined =>
    clause?.parent &&
    !isContainer(clause.parent) &&
    clause.parent.lines.every((one) => sent.has(one))
      ? widest(clause.parent)
      : clause;
  const byClause = groupBy(
    lines.toSorted((a, b) => a.order - b.order),
    (line) => widest(clauseOf.get(line)),
  );
  // A clause of which only the opening was sent, to lead in to a sub-clause, was not read.
  return [...byClause].flatMap(([clause, own]) =>
    clause && clause.children.length > 0 && own.length === 1
      ? []
      : { block: own[0]?.block.id ?? "", clause: clause?.address ?? "" },
  );
}
