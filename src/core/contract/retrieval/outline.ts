import { groupBy } from "../../group-by.ts";
import type { Contract } from "../contract.ts";
import { lengthOf, type Passage } from "./passages.ts";
import { indexOf } from "./search.ts";

export interface OutlinePart {
  readonly block: string;
  /** Its clause's address, where it has one. */
  readonly label?: string;
  /** Empty for a part that has none. */
  readonly heading: string;
  readonly passages: readonly Passage[];
}

const LONGEST_HEADING = 200;
const LONGEST_PART = 12_000;
const MOST_PARTS = 400;

/** The parts of a contract other than `passages`. */
export function outlineBeside(contract: Contract, passages: readonly Passage[]): OutlinePart[] {
  const given = new Set(passages);
  const others = indexOf(contract).passages.filter((one) => !given.has(one));
  const parts = groupBy(others, (one) => one.heading || one);
  return [...parts.values()].slice(0, MOST_PARTS).flatMap((all): OutlinePart | [] => {
    const { lines: [line] = [], heading = "" } = all[0] ?? {};
    if (!line) return [];
    let room = LONGEST_PART;
    return {
      block: line.block.id,
      label: contract.clauseOf.get(line)?.address.slice(0, LONGEST_HEADING),
      heading: heading.slice(-LONGEST_HEADING),
      passages: all.filter(({ lines }, index) => (room -= lengthOf(lines)) >= 0 || index === 0),
    };
  });
}

export const headingsOf = (outline: readonly OutlinePart[]): Omit<OutlinePart, "passages">[] =>
  outline.map(({ block, label, heading }) => ({ block, label, heading }));
