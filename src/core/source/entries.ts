import { structureOf } from "../contract/clauses/find-clauses.ts";
import { visibleTextOf } from "../contract/visible.ts";
import { cutAfter } from "../document/pieces.ts";
import type { Block, Snapshot } from "../document/snapshot.ts";
import { groupBy } from "../group-by.ts";
import type { Source } from "./source.ts";

/** A paragraph or a table's row of a source, less what cannot be seen. */
export interface Entry {
  /** Its first. */
  readonly block: Block;
  readonly blocks: readonly Block[];
  readonly text: string;
}

/** A longer row holds whole clauses, which are read one by one. */
const LONGEST_ROW = 1500;

const isSameRow = (a: Block, b: Block): boolean =>
  a.cell !== undefined && a.cell.row === b.cell?.row && a.sheet === b.sheet;

const known = new WeakMap<Snapshot, Entry[]>();

/** A cell means little without its row, so a row is one entry. */
export function entriesIn(snapshot: Snapshot): Entry[] {
  const entries = known.get(snapshot) ?? read(snapshot);
  known.set(snapshot, entries);
  return entries;
}

function read(snapshot: Snapshot): Entry[] {
  const paragraphs = Array.from(
    groupBy(structureOf(snapshot).lines, ({ block }) => block),
    ([block, lines]): Entry => ({ block, blocks: [block], text: visibleTextOf(lines) }),
  );
  return cutAfter(paragraphs, (a, b) => !isSameRow(a.block, b.block)).flatMap((row) => {
    const [first] = row;
    if (!first?.block.cell) return row;
    // An empty cell keeps its place, or the figures after it would stand under the wrong headings.
    const cells = groupBy(row, ({ block }) => block.cell?.column ?? 0);
    const text = Array.from({ length: Math.max(...cells.keys()) + 1 }, (_, column) =>
      (cells.get(column) ?? []).map((one) => one.text).join(" "),
    ).join(" | ");
    return text.length > LONGEST_ROW
      ? row
      : { block: first.block, blocks: row.map(({ block }) => block), text };
  });
}

/** All of a source, or the part of a long one that was found. */
export function entriesSent({ snapshot, excerpt }: Source): Entry[] {
  if (!excerpt) return entriesIn(snapshot);
  const found = new Set(excerpt);
  return entriesIn(snapshot).filter(({ blocks }) => blocks.some(({ id }) => found.has(id)));
}

export const textsSent = (sources: readonly Source[] = []): string[] =>
  sources.flatMap((source) => entriesSent(source).map(({ text }) => text));
