import type { Clause } from "../../../core/contract/clauses/clauses.ts";
import { structureOf } from "../../../core/contract/clauses/find-clauses.ts";
import type { Part, Snapshot } from "../../../core/document/snapshot.ts";
import { firstWhere } from "../../../core/first-where.ts";
import { cellNameOf, type CellName } from "./cell-name.ts";

export interface Place {
  readonly block: number;
  readonly part: Part;
  /** Empty outside any clause. */
  readonly address: string;
  readonly heading: string;
  /** The first words of its paragraph, by which a place with no address can be found. */
  readonly opening: string;
  /** It stood after that clause, and is gone. */
  readonly isAfter: boolean;
  readonly cell?: CellName;
}

const OPENING_WORDS = 6;
const LONGEST_OPENING = 60;

export function clauseAt(snapshot: Snapshot, block: number): Clause | undefined {
  const { lines, clauseOf } = structureOf(snapshot);
  const line = lines[firstWhere(lines, ({ index }) => index >= block)];
  return line?.index === block ? clauseOf.get(line) : undefined;
}

export function placeAt(snapshot: Snapshot, block: number, isAfter = false): Place {
  const clause = clauseAt(snapshot, block);
  // A sub-clause with no heading of its own goes by the one above it.
  const heading =
    [clause, clause?.parent, clause?.parent?.parent].find((one) => one?.heading)?.heading ?? "";
  return {
    block,
    part: snapshot.blocks[block]?.part ?? "body",
    address: clause?.address ?? "",
    heading,
    opening: openingOf(snapshot.blocks[block]?.text ?? ""),
    isAfter,
    ...cellAt(snapshot, [block], isAfter),
  };
}

/** Nothing where the clauses themselves are set in a table, since their numbers name them better. */
export function cellAt(
  snapshot: Snapshot,
  blocks: readonly number[],
  isWholeRow: boolean,
): Pick<Place, "cell"> {
  const cell = clauseAt(snapshot, blocks[0] ?? 0)?.marker.line.block.cell
    ? undefined
    : cellNameOf(snapshot, blocks, openingOf);
  return cell ? { cell: isWholeRow ? { ...cell, columns: [] } : cell } : {};
}

function openingOf(text: string): string {
  const words = text.trim().split(/\s+/);
  const opening = words.slice(0, OPENING_WORDS).join(" ").slice(0, LONGEST_OPENING).toWellFormed();
  return opening === words.join(" ") ? opening : `${opening}…`;
}
