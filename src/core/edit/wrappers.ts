import { passageOf, type Block } from "../document/snapshot.ts";
import type { Change } from "../text/change.ts";
import { spansCutBy } from "./guards.ts";

const spacesIn = (text: string): number[] => Array.from(text.matchAll(/ /g), ({ index }) => index);

/**
 * Parts a word-for-word replacement at the edges of the links and content controls that it
 * crosses, so that each new word stands on the same side of the edge as the old one.
 */
export function partAtWrappers(blocks: readonly Block[], change: Change): Change[] {
  const edges = spansCutBy(blocks, [change]).filter(({ kind }) => kind === "wrapper");
  if (edges.length === 0) return [change];
  const [old, fresh] = [
    spacesIn(passageOf(blocks).slice(change.start, change.end)),
    spacesIn(change.text),
  ];
  if (old.length !== fresh.length) return [change];

  const parts: Change[] = [];
  let [start, from] = [change.start, 0];
  old.forEach((space, at) => {
    const [end, to] = [change.start + space, fresh[at] ?? 0];
    const isAtEdge = edges.some((span) =>
      [span.start, span.end].some((edge) => edge === end || edge === end + 1),
    );
    if (!isAtEdge || end === start || to === from) return;
    parts.push({ start, end, text: change.text.slice(from, to) });
    [start, from] = [end + 1, to + 1];
  });
  const rest = { start, end: change.end, text: change.text.slice(from) };
  return start < change.end || rest.text !== "" ? [...parts, rest] : parts;
}
