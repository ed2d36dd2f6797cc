import { alignBlocks, nearestIndex } from "../../core/document/align.ts";
import type { Place, Snapshot } from "../../core/document/snapshot.ts";
import { supportsWordApi } from "./office.ts";
import { loadParagraphs } from "./paragraphs.ts";
import type { WordState } from "./read-word.ts";

/** Words that one literal search can find. */
const SEARCHABLE = /^[^\p{Cc}^]{1,255}$/u;

/**
 * Highlights the words of a place until `ended` settles, or their paragraph if Word cannot single
 * them out. The highlight is not in the file. No range is expanded, since that can change it.
 */
export async function highlightPlace(
  context: Word.RequestContext,
  state: WordState,
  snapshot: Snapshot,
  { index, start, end }: Place,
  ended: Promise<unknown>,
): Promise<void> {
  const spot = state.spots[nearestIndex(snapshot, index, state.snapshot)];
  if (!spot || !supportsWordApi("1.8")) return;
  const paragraph = (await loadParagraphs(context, spot.story.address, spot.first, spot.count)).at(
    -1,
  );
  if (!paragraph) return;
  const text = snapshot.blocks[index]?.text ?? "";
  const words = text.slice(start, end);
  const isThere = alignBlocks(snapshot, state.snapshot)[index] !== undefined;
  const hits =
    isThere && SEARCHABLE.test(words)
      ? paragraph.search(words, { matchCase: true }).load("text")
      : undefined;
  await context.sync();
  const countIn = (some: string): number => some.split(words).length - 1;
  const hit =
    hits?.items.length === countIn(text) ? hits.items[countIn(text.slice(0, start))] : undefined;
  const range = hit ?? paragraph.getRange("Content");
  range.highlight();
  await context.sync();
  await ended;
  range.removeHighlight();
  // On the web a range does not move with its words (office-js #1215).
  paragraph.getRange("Content").removeHighlight();
  await context.sync();
}
