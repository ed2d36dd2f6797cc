import { createSnapshot, type Block } from "../../core/document/snapshot.ts";
import { isMostlyRtl } from "../../core/language/script.ts";
import type { Range } from "../../core/text/characters.ts";
import type { Spot, WordState, WordStory } from "./read-word.ts";
import { recount } from "./recount.ts";
import { plainText } from "./word-text.ts";

/** A paragraph of the body as it now stands. */
export interface Typed {
  readonly key: string;
  /** Its index in the earlier state, unless it is new. */
  readonly origin: number | undefined;
  /** Its live text, if that was read. */
  readonly text: string | undefined;
  readonly isListItem: boolean | undefined;
}

/** Good enough to check. A new paragraph is taken to be styled like the one before it. */
export function withTyping(state: WordState, old: WordStory, typed: readonly Typed[]): WordState {
  const story: WordStory = { address: old.address, keys: typed.map(({ key }) => [key]) };
  const places = new Map(typed.map(({ origin }, at) => [origin, at]));
  const blocks: Block[] = [];
  const spots: (Spot | undefined)[] = [];
  let next = 0;

  function addNew(like: Block): void {
    for (let one = typed[next]; one && one.origin === undefined; one = typed[++next]) {
      const text = one.text ?? "";
      const unnumbered = one.isListItem ? {} : { label: "", style: "", depth: undefined };
      const direction = isMostlyRtl(text) ? "rtl" : like.direction;
      blocks.push({ ...like, text, direction, spans: [], seams: [], revised: [], ...unnumbered });
      spots.push({ story, first: next, count: 1 });
    }
  }

  state.snapshot.blocks.forEach((block, index) => {
    const spot = state.spots[index];
    if (spot?.story !== old) {
      blocks.push(block);
      spots.push(spot);
      return;
    }
    addNew(block);
    const own = Array.from({ length: spot.count }, (_, step) =>
      places.get(spot.first + step),
    ).filter((at) => at !== undefined);
    const [first, last] = [own[0], own.at(-1)];
    if (first === undefined || last === undefined) return;
    // Paragraphs that a struck mark joins wait for the next whole reading, unless all were read.
    const texts = typed.slice(first, last + 1).map(({ text }) => text);
    blocks.push(texts.includes(undefined) ? block : retyped(block, texts.join("")));
    spots.push({ story, first, count: last - first + 1 });
    next = last + 1;
    addNew(block);
  });
  const warnings = state.snapshot.warnings.filter(({ block }) => !block);
  const { lists } = state;
  return {
    snapshot: createSnapshot(recount(blocks, lists), warnings),
    spots,
    lists,
    isProvisional: true,
  };
}

/** What stands before and after the change keeps its own characters, and its fields and hidden words. */
function retyped(block: Block, now: string): Block {
  const was = plainText(block.text);
  if (was === now) return block;
  const most = Math.min(was.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && was[head] === now[head]) head++;
  while (head + tail < most && was.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const own = was.length === block.text.length ? block.text : was;
  const [oldEnd, newEnd] = [was.length - tail, now.length - tail];
  const startOf = (offset: number): number =>
    offset >= oldEnd ? offset + newEnd - oldEnd : Math.min(offset, head);
  const moved = <Item extends Range>(item: Item): Item => {
    const start = startOf(item.start);
    const end = item.end <= head ? item.end : Math.max(item.end + newEnd - oldEnd, newEnd);
    return { ...item, start, end: Math.max(start, end) };
  };
  return {
    ...block,
    text: own.slice(0, head) + now.slice(head, newEnd) + own.slice(oldEnd),
    // All its words are struck, as when a clause is deleted.
    label: now === "" ? "" : block.label,
    spans: block.spans.map(moved),
    seams: block.seams?.map(startOf),
    revised: block.revised?.map(moved),
  };
}
