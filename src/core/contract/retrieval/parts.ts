import type { Contract } from "../contract.ts";
import { lengthOf, type Passage } from "./passages.ts";
import { indexOf } from "./search.ts";

const PART_LENGTH = 40_000;

/** A contract too long for a model, cut between clauses. */
export function inParts(contract: Contract, longest = PART_LENGTH): Passage[][] {
  const parts: Passage[][] = [];
  let room = 0;
  for (const passage of indexOf(contract).passages) {
    const length = lengthOf(passage.lines);
    if (length > room) {
      parts.push([]);
      room = longest;
    }
    parts.at(-1)?.push(passage);
    room -= length;
  }
  return parts;
}
