import {
  appendStyled,
  styledAt,
  type Appearance,
  type Aspect,
  type Inset,
  type Styled,
} from "../../../core/document/appearance.ts";
import type { Markup, Piece } from "../../../core/document/markup.ts";
import { isBreak, versionOf, type Paragraph } from "../../../core/document/pieces.ts";
import { firstWhere } from "../../../core/first-where.ts";
import type { Range } from "../../../core/text/characters.ts";

/** One version of a document as a reader saw it. Offsets count through that version's text. */
export interface Shown {
  readonly paragraphs: readonly Paragraph[];
  /** Those that overlap the range, cut to fit it. */
  styledIn(range: Range): Styled[];
  /** The paragraph's own mark, and any that revisions have put inside it. */
  marksOf(paragraph: Paragraph): Styled[];
  readonly insets: readonly (Inset & { readonly block: number })[];
}

/** @param pieces The markup's own, or the same text cut finer. */
export function shownIn(
  markup: Markup,
  pieces: readonly Piece[],
  isIn: (piece: Piece) => boolean,
): Shown {
  const { styled: all, insets } = markup.appearance ?? hiddenWordsOf(markup);
  const { paragraphs, ranges } = versionOf(pieces, isIn);
  const styled: Styled[] = [];
  const marks: Styled[] = [];
  const placed: (Inset & { block: number })[] = [];
  let from = 0;
  let next = 0;
  let nextInset = 0;
  for (const piece of pieces) {
    const { start = 0, end = 0 } = ranges.get(piece) ?? {};
    const to = from + piece.text.length;
    for (let one; from < to && (one = all[next]) && one.start < to; next++) {
      const shift = start - from;
      if (isBreak(piece)) marks.push(styledAt(start, end, one));
      else if (isIn(piece))
        styled.push(
          styledAt(Math.max(one.start, from) + shift, Math.min(one.end, to) + shift, one),
        );
      if (one.end > to) break;
    }
    for (let inset; (inset = insets[nextInset]) && (inset.at < to || piece === pieces.at(-1));) {
      placed.push({ ...inset, at: Math.min(start + inset.at - from, end), block: piece.block });
      nextInset++;
    }
    from = to;
  }
  return {
    paragraphs,
    styledIn: (range) => cutTo(styled, range),
    marksOf: ({ start, end }) =>
      marks.slice(
        firstWhere(marks, (mark) => mark.start > start),
        firstWhere(marks, (mark) => mark.start > end),
      ),
    insets: placed,
  };
}

export function withoutOffPage({ snapshot }: Markup, shown: Shown): Shown {
  const isOn = ({ block }: { block: number }): boolean => !snapshot.blocks[block]?.isOffPage;
  return { ...shown, paragraphs: shown.paragraphs.filter(isOn), insets: shown.insets.filter(isOn) };
}

function cutTo(styled: readonly Styled[], { start, end }: Range): Styled[] {
  if (start >= end) return [];
  return styled
    .slice(
      firstWhere(styled, (one) => one.end > start),
      firstWhere(styled, (one) => one.start >= end),
    )
    .map((one) => styledAt(Math.max(one.start, start), Math.min(one.end, end), one));
}

/** A round that was saved without its appearance still knows its hidden text. */
function hiddenWordsOf({ pieces, snapshot }: Markup): Pick<Appearance, "styled" | "insets"> {
  const [plain, hidden] = [{}, { hidden: "on" }];
  const styled: Styled[] = [];
  const read = new Map<number, number>();
  for (const { text, block, deleted } of pieces) {
    let at = read.get(block) ?? 0;
    const end = at + text.length;
    for (const span of deleted ? [] : (snapshot.blocks[block]?.spans ?? [])) {
      if (span.kind !== "hidden" || span.end <= at || span.start >= end) continue;
      appendStyled(styled, Math.max(span.start - at, 0), plain);
      appendStyled(styled, Math.min(span.end, end) - Math.max(span.start, at), hidden);
      at = Math.min(span.end, end);
    }
    appendStyled(styled, end - at, plain);
    if (!deleted) read.set(block, end);
  }
  return { styled, insets: [] };
}

/** What both readers see, and spell alike. Undefined where that is everything. */
export function aspectsInCommon(...markups: readonly Markup[]): readonly Aspect[] | undefined {
  const [one, other] = markups.map(({ appearance }) => appearance?.reader);
  if (one && other) return one === other ? undefined : ["faint", "strike", "link"];
  return (one ?? other) === "docs" ? [] : ["hidden"];
}
