import { structureOf } from "../contract/clauses/find-clauses.ts";
import { lineOf, type Line } from "../contract/lines.ts";
import { placeOf } from "../contract/mention.ts";
import { withheldIn } from "../contract/visible.ts";
import { blocksAt, layOut, passageOf, type Block, type Snapshot } from "../document/snapshot.ts";
import { groupBy } from "../group-by.ts";
import { languageOf } from "../language/script.ts";
import { applyChanges, shift, type Change } from "../text/change.ts";
import { PARAGRAPH_BREAK, type Range } from "../text/characters.ts";
import type { ReplaceEdit } from "./edit.ts";
import { locate } from "./locate.ts";
import { drawRedline } from "./redline.ts";
import { verify, type Verdict, type VerifiedEdit } from "./verify.ts";

// A model reads a mark in place of hidden text, so its edits are written against other words than the document's.

const MARK = "[…]";

const linesByBlock = new WeakMap<Snapshot, ReadonlyMap<Block, readonly Line[]>>();

function linesOf(snapshot: Snapshot): ReadonlyMap<Block, readonly Line[]> {
  const lines =
    linesByBlock.get(snapshot) ?? groupBy(structureOf(snapshot).lines, ({ block }) => block);
  linesByBlock.set(snapshot, lines);
  return lines;
}

/** What no model is sent, in `passageOf(blocks)`. The ranges are in order and do not touch. */
function withheldFrom(snapshot: Snapshot, blocks: readonly Block[]): Range[] {
  const found = layOut(blocks).flatMap(({ block, start }) => {
    const own = linesOf(snapshot).get(block) ?? [];
    // An entry in a table of contents has no line, but can be selected.
    const lines = own.length > 0 ? own : [{ ...lineOf(block.text, languageOf(block.text)), block }];
    return shift(lines.flatMap(withheldIn).map(placeOf), start);
  });
  const ranges: Range[] = [];
  for (const { start, end } of found.sort((a, b) => a.start - b.start)) {
    const last = ranges.at(-1);
    if (!last || last.end < start) ranges.push({ start, end });
    else ranges.splice(-1, 1, { start: last.start, end: Math.max(last.end, end) });
  }
  return ranges;
}

const masked = (text: string, ranges: readonly Range[], mark: string): string =>
  applyChanges(
    text,
    ranges.map((range) => ({ ...range, text: mark })),
  );

export const textForModel = (snapshot: Snapshot, block: Block): string =>
  masked(block.text, withheldFrom(snapshot, [block]), MARK);

const textsSeen = new WeakMap<Snapshot, Map<Block, string>>();

/** Of these blocks, each that has something withheld, with the same block less that. */
function shortenedAmong(snapshot: Snapshot, blocks: readonly Block[]): Map<Block, Block> {
  const known = textsSeen.get(snapshot) ?? new Map<Block, string>();
  textsSeen.set(snapshot, known);
  const shortened = new Map<Block, Block>();
  for (const block of blocks) {
    const text = known.get(block) ?? masked(block.text, withheldFrom(snapshot, [block]), "");
    known.set(block, text);
    if (text !== block.text) shortened.set(block, { ...block, text, spans: [] });
  }
  return shortened;
}

const withBlocks = (snapshot: Snapshot, others: ReadonlyMap<Block, Block>): Snapshot =>
  others.size === 0
    ? snapshot
    : { ...snapshot, blocks: snapshot.blocks.map((one) => others.get(one) ?? one) };

/** The document without what is withheld, so that nothing worked out from it can give that away. */
export const withoutWithheld = (snapshot: Snapshot): Snapshot =>
  withBlocks(snapshot, shortenedAmong(snapshot, snapshot.blocks));

/** An edit's quote and wording as a model may read them, with "\n" between paragraphs. */
export function editForModel({ snapshot, place, changes }: VerifiedEdit): {
  quote: string;
  replacement: string;
} {
  const blocks = blocksAt(snapshot.blocks, place);
  const [passage, ranges] = [passageOf(blocks), withheldFrom(snapshot, blocks)];
  const between = (from: number, to: number): string => {
    const inside = ranges
      .map(({ start, end }) => ({ start: Math.max(start, from), end: Math.min(end, to) }))
      .filter(({ start, end }) => start < end);
    return masked(passage.slice(from, to), shift(inside, -from), MARK);
  };
  const placed = shift(changes, place.start);
  const keptFrom = (at: number): number => placed[at - 1]?.end ?? place.start;
  const replacement =
    placed.map(({ start, text }, at) => between(keptFrom(at), start) + text).join("") +
    between(keptFrom(placed.length), place.end);
  return {
    quote: between(place.start, place.end).replaceAll(PARAGRAPH_BREAK, "\n"),
    replacement: replacement.replaceAll(PARAGRAPH_BREAK, "\n"),
  };
}

/**
 * Verifies an edit from a model that read `sent` through `textForModel`. What was withheld cannot be
 * quoted, and stays as it is unless its whole paragraph is deleted.
 */
export function verifyAsSent(
  snapshot: Snapshot,
  sent: readonly Block[],
  edit: ReplaceEdit,
): Verdict {
  const shortened = shortenedAmong(snapshot, sent);
  if (shortened.size === 0) return verify(snapshot, edit);
  const seen = withBlocks(snapshot, shortened);
  // The document may have such marks of its own, as blanks.
  const isLiteral = edit.quote.includes(MARK) && locate(seen, edit).kind !== "missing";
  const [quote = "", replacement = ""] = [edit.quote, edit.replacement].map((text) =>
    isLiteral ? text : text.replaceAll(MARK, ""),
  );
  const verdict = verify(seen, { ...edit, quote, replacement });
  if (verdict.status === "refused") return verdict;

  const { place } = verdict.edit;
  const read = blocksAt(seen.blocks, place);
  const blocks = snapshot.blocks.slice(place.index, place.index + read.length);
  const ranges = layOut(blocks).flatMap(({ block, start }) =>
    shortened.has(block) ? shift(withheldFrom(snapshot, [block]), start) : [],
  );
  const changes = shift(verdict.edit.changes, place.start).flatMap((change) =>
    inDocument(change, ranges, emptiedBy(change, read, blocks)),
  );
  const quoted = widened(place, ranges);
  const start = Math.min(quoted.start, changes[0]?.start ?? Infinity);
  const end = Math.max(quoted.end, changes.at(-1)?.end ?? 0);
  const moved = {
    ...verdict.edit,
    snapshot,
    place: { index: place.index, start, end },
    original: passageOf(blocks).slice(start, end),
    changes: shift(changes, -start),
  };
  const redline = drawRedline(snapshot.blocks, moved);
  return "reason" in redline ? redline : { status: "verified", edit: moved };
}

/** A range of the text without `withheld`, in the text with it. What is withheld at its ends stays outside. */
function widened(range: Range, withheld: readonly Range[]): Range {
  let { start, end } = range;
  for (const one of withheld) {
    if (one.start >= end) break;
    if (one.start <= start) start += one.end - one.start;
    end += one.end - one.start;
  }
  return { start, end };
}

/** The paragraphs of which a change deletes all that the model read. */
function emptiedBy(change: Change, read: readonly Block[], blocks: readonly Block[]): Range[] {
  const seen = layOut(read);
  return layOut(blocks).filter((_, at) => {
    const { block, start = 0 } = seen[at] ?? {};
    const text = block?.text ?? "";
    const isCovered =
      change.start <= start + text.length - text.trimStart().length &&
      start + text.trimEnd().length <= change.end;
    return change.text === "" && text.trim() !== "" && isCovered;
  });
}

/** One change as several, around what was withheld. The first has the new words. */
function inDocument(
  change: Change,
  withheld: readonly Range[],
  emptied: readonly Range[],
): Change[] {
  const range = widened(change, withheld);
  const start = Math.min(range.start, emptied[0]?.start ?? Infinity);
  const end = Math.max(range.end, emptied.at(-1)?.end ?? 0);
  const holds = (outer: Range, inner: Range): boolean =>
    outer.start <= inner.start && inner.end <= outer.end;
  const kept = withheld.filter(
    (one) => holds({ start, end }, one) && !emptied.some((paragraph) => holds(paragraph, one)),
  );
  return [start, ...kept.map((one) => one.end)].map((from, at) => ({
    start: from,
    end: kept[at]?.start ?? end,
    text: at === 0 ? change.text : "",
  }));
}
