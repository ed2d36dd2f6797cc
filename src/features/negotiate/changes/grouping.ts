import { isContainer } from "../../../core/contract/clauses/clauses.ts";
import type { Revision } from "../../../core/document/markup.ts";
import {
  cutAfter,
  isBreak,
  isRevised,
  revisionsIn,
  textOf,
} from "../../../core/document/pieces.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";
import { clauseAt } from "./place.ts";
import type { RoundPiece, ThisRound } from "./this-round.ts";

/** A paragraph as Word shows it with its markup: it ends at any mark, struck out or not. */
export interface Marked {
  readonly pieces: readonly RoundPiece[];
  readonly block: number;
  /** Set where one author added or removed all of its words. */
  readonly whole?: { readonly side: "inserted" | "deleted"; readonly author: string };
}

export interface Grouping {
  readonly paragraphs: readonly Marked[];
  /** Revisions that are decided together, in the document's order. */
  readonly groups: readonly { readonly revisions: readonly Revision[]; readonly isMove: boolean }[];
}

/** Shorter words that leave one place and come to another may be chance. */
const SHORTEST_MOVE = 40;

/** One author's revisions in one clause belong together. So do the two ends of a move, and all of a new clause. */
export function groupRevisions({ pieces, alterations }: ThisRound, snapshot: Snapshot): Grouping {
  const paragraphs = cutAfter(pieces, isBreak).map(markedOf);
  const added = new Set(
    paragraphs.filter(({ whole }) => whole?.side === "inserted").map(({ block }) => block),
  );

  function homeOf(block: number): string {
    let clause = clauseAt(snapshot, block);
    while (
      clause?.parent &&
      added.has(clause.marker.line.index) &&
      added.has(clause.parent.marker.line.index)
    )
      clause = clause.parent;
    const { cell, part } = snapshot.blocks[block] ?? {};
    // Each row of a table is a point of its own, unless the clauses themselves are set in the table.
    const isInTable = cell !== undefined && !clause?.marker.line.block.cell;
    if (clause && !isContainer(clause) && !isInTable)
      return `clause ${String(clause.marker.line.order)}`;
    return cell ? `row ${String(cell.row)} ${part ?? ""}` : `block ${String(block)}`;
  }

  /** Of the paragraphs that are added or struck whole. */
  const places = new Map<number, string>();
  for (const indexes of cutAfter(
    [...paragraphs.keys()].filter((index) => paragraphs[index]?.whole),
    (a, b) => b > a + 1 || paragraphs[a]?.whole?.author !== paragraphs[b]?.whole?.author,
  )) {
    const [first = 0] = indexes;
    const run = indexes.flatMap((index) => paragraphs[index] ?? []);
    const replacement = run.find(({ whole }) => whole?.side === "inserted");
    let place = "";
    for (const [at, { whole, block }] of run.entries()) {
      // Struck paragraphs stand in the next block, whose clause they are no part of.
      const [above, below] = [paragraphs[first - 1], paragraphs[first + run.length]];
      const isInside = above && below && homeOf(above.block) === homeOf(below.block);
      if (whole?.side === "deleted")
        place ||= replacement
          ? homeOf(replacement.block)
          : isInside
            ? homeOf(above.block)
            : `gone ${String(first)}`;
      else if (place === "" || homeOf(block).startsWith("clause")) place = homeOf(block);
      places.set(first + at, place);
    }
  }

  const moves = movesIn(pieces);
  const keys = new Map<string, readonly [Revision, string]>();
  const enter = (revision: Revision, place: string): void => {
    if (!keys.has(revision.id))
      keys.set(revision.id, [revision, moves.get(revision.id) ?? `${place}\0${revision.author}`]);
  };
  const alterationsAt = groupBy(alterations, ({ block }) => block);
  paragraphs.forEach(({ pieces: own, whole, block }, index) => {
    for (const piece of own.filter(isRevised)) {
      // Pressing Enter at a paragraph's end gives that paragraph the new mark, and the new one the old.
      const next = isBreak(piece) && !whole ? paragraphs[index + 1]?.whole : undefined;
      for (const revision of revisionsIn(piece))
        enter(
          revision,
          places.get(index + Number(next !== undefined && piece[next.side] === revision)) ??
            homeOf(block),
        );
    }
    if (paragraphs[index + 1]?.block === block) return;
    for (const { revision, kind } of alterationsAt.get(block) ?? [])
      if (!kind.startsWith("row")) enter(revision, homeOf(block));
  });
  for (const { revision, block } of alterations) enter(revision, homeOf(block));

  // Where one of them has edited inside another's insertion, neither change can be decided alone.
  const joinedTo = new Map<string, string>();
  const finalKey = (key: string): string => {
    const next = joinedTo.get(key);
    return next === undefined ? key : finalKey(next);
  };
  for (const { inserted, deleted } of pieces) {
    if (!inserted || !deleted) continue;
    const [a, b] = [inserted, deleted].map(({ id }) => finalKey(keys.get(id)?.[1] ?? ""));
    if (a && b && a !== b && !a.startsWith("move") && !b.startsWith("move")) joinedTo.set(b, a);
  }

  const groups = [...groupBy(keys.values(), ([, key]) => finalKey(key))].map(([key, members]) => ({
    revisions: members.map(([revision]) => revision),
    isMove: key.startsWith("move"),
  }));
  return { paragraphs, groups };
}

function markedOf(pieces: RoundPiece[]): Marked {
  const block = Math.max(pieces[0]?.block ?? 0, 0);
  if (!pieces.some(isRevised)) return { pieces, block };
  const words = pieces.filter(({ text, buriedBy }) => text.trim() !== "" && !buriedBy);
  const judged = words.length > 0 ? words : pieces.filter(isBreak);
  for (const side of ["deleted", "inserted"] as const) {
    const author = judged[0]?.[side]?.author;
    if (author !== undefined && judged.every((piece) => piece[side]?.author === author))
      return { pieces, block, whole: { side, author } };
  }
  return { pieces, block };
}

/** A key for each revision of a move. Word marks only some moves as such, so the words are compared too. */
function movesIn(pieces: readonly RoundPiece[]): Map<string, string> {
  const stretches = (["deleted", "inserted"] as const).flatMap((side) =>
    cutAfter(
      pieces,
      (a, b) => a[side]?.author !== b[side]?.author || a[side]?.move !== b[side]?.move,
    )
      .filter((run) => run[0]?.[side])
      .map((run) => ({
        run,
        side,
        revision: run[0]?.[side],
        words: textOf(run).replace(/\s+/g, " ").trim(),
      }))
      .filter(({ revision, words }) => revision?.move ?? words.length >= SHORTEST_MOVE),
  );
  const keys = new Map<string, string>();
  const byMove = groupBy(
    stretches,
    ({ revision, words }) => `move ${revision?.move ?? [revision?.author, words].join()}`,
  );
  for (const [key, ends] of byMove) {
    const [from, to] = [
      ends.find(({ side }) => side === "deleted"),
      ends.find(({ side }) => side === "inserted"),
    ];
    if (!from || !to) continue;
    // Words retyped where they stood have not moved.
    const [a, b] = [from, to].map(({ run }) => pieces.findIndex((piece) => piece === run[0]));
    const touches = (a ?? 0) + from.run.length === b || (b ?? 0) + to.run.length === a;
    if (touches || (ends.length > 2 && !from.revision?.move)) continue;
    for (const { run, side } of ends) for (const piece of run) keys.set(piece[side]?.id ?? "", key);
  }
  return keys;
}
