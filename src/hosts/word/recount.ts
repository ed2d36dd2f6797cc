import type { Block } from "../../core/document/snapshot.ts";
import { createCounter, type ListItem } from "../ooxml/numbering.ts";
import type { ParsedDocument } from "../ooxml/read-document.ts";

// Only the whole body's XML gives a paragraph's automatic number, and reading that is slow.

/** By a block's `style`, which names its list and level. */
export type Lists = ReadonlyMap<string, ListItem>;

export function listsOf({ entries, formatting }: ParsedDocument): Lists {
  return new Map(
    entries.flatMap(({ block, leading }) => {
      const { item } = formatting.lookOf(leading);
      return item ? [[block.style, item] as const] : [];
    }),
  );
}

/** The blocks with the numbers that they have now that some have come or gone. */
export function recount(blocks: readonly Block[], lists: Lists): Block[] {
  const counters = new Map<Block["part"], ReturnType<typeof createCounter>>();
  return blocks.map((block) => {
    const item = lists.get(block.style);
    const isSectionBreak = block.text === "" && block.label === "";
    if (!item || isSectionBreak) return block;
    const count = counters.get(block.part) ?? createCounter();
    counters.set(block.part, count);
    return { ...block, label: count(item) };
  });
}
