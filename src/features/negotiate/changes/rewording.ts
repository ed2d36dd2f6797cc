import { forModel } from "../../../core/contract/for-model.ts";
import type { Markup } from "../../../core/document/markup.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { textForModel } from "../../../core/edit/withheld.ts";
import { textAfter, textBefore, type Segment } from "../../../core/text/segments.ts";
import { blocksNow } from "../answers/find-again.ts";
import type { Untracked } from "../untracked/untracked.ts";
import type { Issue } from "./issues.ts";

export interface Rewording {
  readonly clause: string;
  readonly before: string;
  readonly after: string;
}

const LONGEST_NAME = 200;

const hiddenIn = (snapshot: Snapshot, blocks: readonly number[]): string[] =>
  blocks.flatMap((index) => {
    const { spans = [], text = "" } = snapshot.blocks[index] ?? {};
    return spans.flatMap(
      ({ kind, start, end }) => (kind === "hidden" && text.slice(start, end).trim()) || [],
    );
  });

/** An issue as a model may see it, with no hidden text. */
export function rewordingOf(
  {
    place,
    passages,
    blocks,
    hiddenWords = [],
  }: Pick<Issue, "place" | "passages" | "blocks" | "hiddenWords">,
  snapshot: Snapshot,
): Rewording {
  const hidden = hiddenIn(snapshot, blocks);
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

export function untrackedRewording(
  { place, segments, sentBlock = -1 }: Untracked,
  { received, sent }: { readonly received: Markup; readonly sent?: Markup },
): Rewording {
  const { block } = place;
  const hiddenWords = [
    ...(sent ? hiddenIn(sent.snapshot, [sentBlock]) : []),
    ...received.pieces.flatMap((piece) => (piece.block === block && piece.hiddenWords) || []),
  ];
  return rewordingOf(
    { place, passages: [{ block, segments }], blocks: [block], hiddenWords },
    received.snapshot,
  );
}

export const visibleWords = (snapshot: Snapshot, blocks: readonly number[]): string =>
  blocks
    .flatMap((index) => snapshot.blocks[index] ?? [])
    .map((block) => textForModel(snapshot, block))
    .join("\n")
    .trim();

/** What stands in an issue's place now, as a model may see it. */
export const rewordingNow = (issue: Issue, received: Markup, now: Markup): string =>
  visibleWords(now.snapshot, blocksNow(issue, received, now));
