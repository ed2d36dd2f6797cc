import { forModel } from "../../../core/contract/for-model.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { textAfter, textBefore, type Segment } from "../../../core/text/segments.ts";
import type { Issue } from "./issues.ts";

export interface Rewording {
  readonly clause: string;
  readonly before: string;
  readonly after: string;
}

const LONGEST_NAME = 200;

/** An issue as a model may see it, with no hidden text. */
export function rewordingOf(
  { place, passages, blocks, hiddenWords = [] }: Issue,
  snapshot: Snapshot,
): Rewording {
  const hidden = blocks.flatMap((index) => {
    const { spans = [], text = "" } = snapshot.blocks[index] ?? {};
    return spans.flatMap(
      ({ kind, start, end }) => (kind === "hidden" && text.slice(start, end).trim()) || [],
    );
  });
  const side = (textOf: (segments: readonly Segment[]) => string): string =>
    forModel(passages.map(({ segments }) => textOf(segments)).join("\n"), [
      ...hidden,
      ...hiddenWords,
    ]).trim();
  return {
    clause: place.isAfter ? "" : place.address.slice(0, LONGEST_NAME),
    before: side(textBefore),
    after: side(textAfter),
  };
}
