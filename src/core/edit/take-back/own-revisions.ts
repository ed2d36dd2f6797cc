import type { Markup, Piece, Revision } from "../../document/markup.ts";
import { isLive, textOf, versionOf } from "../../document/pieces.ts";
import { PARAGRAPH_BREAK, type Range } from "../../text/characters.ts";
import type { Written } from "./written.ts";

/** A piece, with its range in the live text. */
type Placed = Piece & Range;

export type Found =
  /** Rejecting these gives back what the change struck. */
  | { readonly kind: "pending"; readonly revisions: readonly Revision[] }
  /** It is pending, but in one revision with other words. */
  | { readonly kind: "joined" }
  /** Its wording is there, but not all of the change is pending under that name. */
  | { readonly kind: "settled" }
  | { readonly kind: "missing" };

/** Gives a function that finds the revisions of a change. With no author named, any will do. */
export function revisionFinder(markup: Markup, author?: string): (change: Written) => Found {
  const inText = markup.pieces.filter(({ isDetached }) => !isDetached);
  const { ranges } = versionOf(inText, isLive);
  const pieces = inText.map((piece): Placed => ({
    start: 0,
    end: 0,
    ...piece,
    ...ranges.get(piece),
  }));
  const text = textOf(pieces.filter(isLive));
  const isOurs = (revision: Revision | undefined): boolean =>
    revision !== undefined && (author ?? revision.author) === revision.author;

  function revisionsAt(near: readonly Placed[], { start, end }: Range, struck: string): Found {
    const typed = near.filter((one) => isLive(one) && one.start < end && start < one.end);
    const candidates = near.filter(
      (one) =>
        isOurs(one.deleted) &&
        one.inserted?.author !== one.deleted?.author &&
        start <= one.start &&
        one.start <= end,
    );
    if (!typed.every(({ inserted }) => isOurs(inserted)) || !textOf(candidates).includes(struck))
      return { kind: "settled" };
    const removed = spelling(candidates, struck);
    if (!removed || textOf(typed).length !== end - start) return { kind: "joined" };

    // White words were also marked as hidden when they were struck.
    const hiding = new Set(removed.flatMap((one) => (one.hiddenWords ? one.block : [])));
    const revisions = [
      ...typed.flatMap(({ inserted }) => inserted ?? []),
      ...removed.flatMap(({ deleted }) => deleted ?? []),
      ...markup.alterations.flatMap(({ kind, block, revision }) =>
        kind === "format" && hiding.has(block) && isOurs(revision) ? revision : [],
      ),
    ];
    const [ids, own] = [new Set(revisions.map(({ id }) => id)), new Set([...typed, ...removed])];
    const reachesFurther = (one: Placed): boolean =>
      one.text !== "" &&
      !own.has(one) &&
      [one.inserted, one.deleted].some((r) => r && ids.has(r.id));
    return pieces.some(reachesFurther) ? { kind: "joined" } : { kind: "pending", revisions };
  }

  return ({ struck, added, at, reach }) => {
    const near = pieces.filter(({ start, end }) => start <= reach.end && reach.start <= end);
    const starts = (words: string): number[] => {
      if (words === "") return [at, ...near.flatMap((one) => (one.deleted ? one.start : []))];
      const found: number[] = [];
      for (let start = Math.max(reach.start, 0); start + words.length <= reach.end; start++)
        if (text.startsWith(words, start)) found.push(start);
      return found;
    };
    const found = rotationsOf(added, struck).flatMap((words) =>
      [...new Set(starts(words))]
        .sort((a, b) => Math.abs(a - at) - Math.abs(b - at))
        .map((start) => revisionsAt(near, { start, end: start + words.length }, struck)),
    );
    const first = (kind: Found["kind"]): Found | undefined =>
      found.find((one) => one.kind === kind);
    return first("pending") ?? first("joined") ?? first("settled") ?? { kind: "missing" };
  };
}

/** A new paragraph has the mark after it as its own or, in some hosts, the one before. */
function rotationsOf(added: string, struck: string): string[] {
  if (struck !== "") return [added];
  if (added.startsWith(PARAGRAPH_BREAK)) return [added.slice(1) + PARAGRAPH_BREAK, added];
  return added.endsWith(PARAGRAPH_BREAK) ? [added, PARAGRAPH_BREAK + added.slice(0, -1)] : [added];
}

/** The run of whole pieces that spells these words, with the field codes and marks among and beside them. */
function spelling(pieces: readonly Placed[], words: string): Placed[] | undefined {
  if (words === "") return [];
  const all = textOf(pieces);
  let next = 0;
  const laidOut = pieces.map((piece) => ({ piece, from: next, to: (next += piece.text.length) }));
  const edges = new Set([0, ...laidOut.map(({ to }) => to)]);
  const start = [...edges].find(
    (one) => all.startsWith(words, one) && edges.has(one + words.length),
  );
  return start === undefined
    ? undefined
    : laidOut.flatMap(({ piece, from, to }) =>
        start <= from && to <= start + words.length ? piece : [],
      );
}
