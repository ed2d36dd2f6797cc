import { groupBy } from "../../group-by.ts";
import type { Contract } from "../contract.ts";
import { lengthOf, type Passage } from "./passages.ts";
import { indexOf } from "./search.ts";

export interface OutlinePart {
  readonly block: string;
  readonly heading: string;
  readonly passages: readonly Passage[];
}

const LONGEST_HEADING = 200;
const LONGEST_PART = 8000;

/** The headed parts of a contract other than `passages`. */
export function outlineBeside(contract: Contract, passages: readonly Passage[]): OutlinePart[] {
  const others = indexOf(contract).passages.filter(
    (one) => one.heading !== "" && !passages.includes(one),
  );
  return [...groupBy(others, ({ heading }) => heading)].flatMap(
    ([heading, all]): OutlinePart | [] => {
      const line = all[0]?.lines[0];
      if (!line) return [];
      let room = LONGEST_PART;
      const fitting = all.filter(
        ({ lines }, index) => (room -= lengthOf(lines)) >= 0 || index === 0,
      );
      return { block: line.block.id, heading: heading.slice(-LONGEST_HEADING), passages: fitting };
    },
  );
}
