import type { Block } from "../../core/document/snapshot.ts";
import { loadParagraphs } from "./paragraphs.ts";
import type { WordState, WordStory } from "./read-word.ts";
import { rowsAbove } from "./selected-rows.ts";
import { textKey } from "./word-text.ts";

/** More copies of one paragraph than this are not told apart. */
const MOST_CANDIDATES = 200;

/**
 * The selected blocks, or undefined if `state` does not have them. A selection has no index, so it
 * is found by its text, and Word is then asked whether that really is the same paragraph.
 */
export async function findSelected(
  context: Word.RequestContext,
  state: WordState,
): Promise<Block[] | undefined> {
  const { snapshot, spots } = state;
  const selected = context.document.getSelection().paragraphs.load("text");
  await context.sync();
  const keys = selected.items.map(({ text }) => textKey(text));
  const head = selected.items[0];
  if (!head || keys.every((key) => key === "")) return [];

  for (const story of new Set(spots.flatMap((spot) => spot?.story ?? []))) {
    const first = await findIn(context, story, keys, head);
    if (first === undefined) continue;
    const blocks = snapshot.blocks.filter((_, index) => {
      const spot = spots[index];
      return (
        spot?.story === story && spot.first < first + keys.length && first < spot.first + spot.count
      );
    });
    return [...(await rowsAbove(state, story, blocks)), ...blocks].filter(
      ({ text }) => text.trim() !== "",
    );
  }
  return undefined;
}

async function findIn(
  context: Word.RequestContext,
  story: WordStory,
  keys: readonly string[],
  head: Word.Paragraph,
): Promise<number | undefined> {
  const starts = [...story.keys.keys()]
    .filter((start) => keys.every((key, step) => story.keys[start + step]?.includes(key)))
    .slice(0, MOST_CANDIDATES);
  const [from, last] = [starts[0], starts.at(-1)];
  if (from === undefined || last === undefined) return undefined;
  const loaded = await loadParagraphs(context, story.address, from, last - from + 1);
  const relations = starts.map((start) =>
    loaded[start - from]?.getRange("Whole").compareLocationWith(head.getRange("Whole")),
  );
  await context.sync();
  return starts.find((_, index) => relations[index]?.value === Word.LocationRelation.equal);
}
