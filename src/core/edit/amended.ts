import {
  createSnapshot,
  layOut,
  passageOf,
  type Block,
  type Snapshot,
} from "../document/snapshot.ts";
import { applyChanges } from "../text/change.ts";
import { PARAGRAPH_BREAK } from "../text/characters.ts";
import { claimOf } from "./overlap.ts";
import { drawRedline, type Redline } from "./redline.ts";
import type { VerifiedEdit } from "./verify.ts";

/** The document as it would read with these edits accepted. Nothing is written, and a new paragraph has no automatic number. */
export function amended(snapshot: Snapshot, edits: readonly VerifiedEdit[]): Snapshot {
  return createSnapshot(redlinesOf(snapshot.blocks, edits).blocks, []);
}

/** The redlines of some edits as a host writes them, last to first, and the blocks that they leave. */
export function redlinesOf(
  document: readonly Block[],
  edits: readonly VerifiedEdit[],
): { redlines: Redline[]; blocks: Block[] } {
  const [blocks, redlines]: [Block[], Redline[]] = [[...document], []];
  for (const edit of edits.toSorted((a, b) => claimOf(a).start - claimOf(b).start).reverse()) {
    const redline = drawRedline(blocks, edit);
    if ("reason" in redline) continue;
    redlines.push(redline);
    blocks.splice(redline.index, redline.blocks.length, ...accepted(redline));
  }
  return { redlines, blocks };
}

function accepted({ blocks, changes }: Redline): Block[] {
  const moved = (at: number): number =>
    changes.reduce(
      (sum, { start, end, text }) =>
        start < at ? sum + text.length - (Math.min(end, at) - start) : sum,
      at,
    );
  const old = layOut(blocks).map(({ block, start }) => ({
    block,
    start: moved(start),
    spans: block.spans.map((span) => ({
      ...span,
      start: moved(start + span.start),
      end: moved(start + span.end),
    })),
  }));
  const spans = old.flatMap((one) => one.spans);
  let next = 0;
  return applyChanges(passageOf(blocks), changes)
    .split(PARAGRAPH_BREAK)
    .flatMap((text) => {
      const [start, end] = [next, next + text.length];
      next = end + 1;
      const source = old.findLast((one) => one.start <= start);
      if (!source) return [];
      const own = spans
        .filter((span) => span.start < end && span.end > start)
        .map((span) => ({
          ...span,
          start: Math.max(span.start, start) - start,
          end: Math.min(span.end, end) - start,
        }));
      return {
        ...source.block,
        text,
        spans: own,
        label: source.start === start ? source.block.label : "",
      };
    });
}
