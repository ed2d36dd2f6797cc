import { withoutPieces, type Markup, type Piece } from "../../core/document/markup.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { readMarkup } from "../ooxml/read-markup.ts";
import type { WordState } from "./read-word.ts";

const known = new WeakMap<WordState, Markup>();

/** Where Word gave only plain text, there is no markup to see. The snapshot's warning says so. */
export function markupIn(state: WordState): Markup {
  const { source, snapshot } = state;
  if (!source) return { snapshot, pieces: [], alterations: [], threads: [] };
  const markup =
    known.get(state) ??
    renumbered(readMarkup(source.parts, source.reading).markup, snapshot, source.indexes);
  known.set(state, markup);
  return markup;
}

/** What stood in a block that Word does not have goes after the block before it. */
function renumbered(
  markup: Markup,
  snapshot: Snapshot,
  indexes: readonly (number | undefined)[],
): Markup {
  const moved = <Item extends { readonly block: number }>(item: Item): Item => ({
    ...item,
    block:
      indexes[item.block] ??
      indexes.findLast((index, at) => at < item.block && index !== undefined) ??
      item.block,
  });
  const isLost = ({ isDetached, block }: Piece): boolean =>
    !isDetached && indexes[block] === undefined;
  const { pieces, appearance } = withoutPieces(markup, (piece) => isLost(piece) && !piece.deleted);
  return {
    snapshot,
    pieces: pieces.map((piece) =>
      isLost(piece) ? { ...moved(piece), isDetached: true } : moved(piece),
    ),
    appearance: appearance && {
      ...appearance,
      ordinals: appearance.ordinals.map(moved),
    },
    alterations: markup.alterations.map(moved),
    threads: markup.threads.map(moved),
  };
}
