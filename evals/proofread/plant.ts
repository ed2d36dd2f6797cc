import { createSnapshot, type Snapshot } from "../../src/core/document/snapshot.ts";
import type { Evidence } from "../../src/core/contract/evidence.ts";

export interface Planted {
  /** Below the corpus's folder. */
  readonly file: string;
  readonly find: string;
  readonly replace: string;
  readonly kind: string;
  readonly why: string;
}

/** The contract with its slips in it, and where each now stands. */
export function plant(sound: Snapshot, slips: readonly Planted[]) {
  const blocks = [...sound.blocks];
  const indexes = slips.map(({ find, replace }) => {
    const [block, another] = blocks.filter(({ text }) => text.includes(find));
    if (!block || another) throw new Error(`Not in one paragraph: ${find}`);
    const [index, start] = [blocks.indexOf(block), block.text.indexOf(find)];
    const moved = (at: number) => (at > start ? at + replace.length - find.length : at);
    blocks[index] = {
      ...block,
      text: block.text.replace(find, () => replace),
      spans: block.spans.map((span) => ({
        ...span,
        start: moved(span.start),
        end: moved(span.end),
      })),
    };
    return index;
  });
  const snapshot = createSnapshot(blocks, []);
  const places = indexes.map((index, at): Omit<Evidence, "clause"> => {
    const [{ id, text }, quote] = [snapshot.blocks[index]!, slips[at]!.replace];
    return { block: id, quote, start: text.indexOf(quote) };
  });
  return { snapshot, places };
}
