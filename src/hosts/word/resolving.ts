import type { Markup, Piece, Resolution, Revision } from "../../core/document/markup.ts";
import { cutAfter, isBreak, revisionsIn, textOf } from "../../core/document/pieces.ts";
import { groupBy } from "../../core/group-by.ts";
import type { Address } from "../ooxml/read-document.ts";
import { supportsWordApi, trySync } from "./office.ts";
import { bodyAt, loadParagraphs } from "./paragraphs.ts";
import type { WordState } from "./read-word.ts";
import { textKey } from "./word-text.ts";

// Word's `TrackedChange` has no id, no move type and, on a Mac, no text for a deletion. So a change
// is touched only where Word's list for a paragraph can mean nothing but the revisions that we read.

type Ids = ReadonlySet<string>;

/** One of Word's paragraphs that holds a chosen revision. */
interface Target {
  readonly address: Address;
  readonly paragraph: Word.Paragraph;
  readonly pieces: readonly Piece[];
  readonly formats: readonly Revision[];
  /** The web counts a change that adjoins a paragraph as one of its own (office-js #5334). */
  readonly neighbours: readonly Piece[];
}

/**
 * Gives a function that queues the calls that resolve these revisions and no other. It may leave
 * the deleted halves of replacements, where Word lists them only once the other halves are resolved.
 */
export async function prepareResolving(
  context: Word.RequestContext,
  state: WordState,
  markup: Markup,
  revisions: readonly Revision[],
  resolution: Resolution,
): Promise<(() => void) | "by-hand" | "stale"> {
  if (revisions.length > 0 && !supportsWordApi("1.6")) return "by-hand";
  const ids = new Set(revisions.map(({ id }) => id));
  const targets = await targetsOf(context, state, markup, ids);
  if (typeof targets === "string") return targets;
  const lists = targets.map(({ paragraph }) =>
    paragraph.getTrackedChanges().load("author, type, text"),
  );
  if (await trySync(context)) return "by-hand";

  const chosen = targets.map((target, index) => choose(target, lists[index]?.items ?? [], ids));
  // A paragraph's list may lack the deleted half of a replacement, which its story's list may have.
  const doubtful = targets.filter((_, index) => !chosen[index]);
  const deletions = await deletionsIn(context, doubtful);
  for (const [target, listed] of deletions) {
    const index = targets.indexOf(target);
    const others = lists[index]?.items.filter(({ type }) => type !== "Deleted") ?? [];
    const all = [...others, ...listed];
    chosen[index] = choose(target, all, ids) ?? chooseUnpaired(target, all, ids);
  }
  if (chosen.includes(undefined)) return "by-hand";
  // Last to first, since held objects do not move with the text on the web (office-js #1215).
  return () => {
    for (const change of chosen.flat().reverse()) change?.[resolution]();
  };
}

async function targetsOf(
  context: Word.RequestContext,
  { spots }: WordState,
  markup: Markup,
  ids: Ids,
): Promise<Target[] | "by-hand" | "stale"> {
  const holdsChosen = (piece: Piece): boolean => revisionsIn(piece).some(({ id }) => ids.has(id));
  const altered = markup.alterations.filter(({ revision }) => ids.has(revision.id));
  const touched = markup.pieces.filter(holdsChosen);
  if (
    altered.some(({ kind }) => kind !== "format" && kind !== "object") ||
    touched.some(({ isDetached }) => isDetached)
  )
    return "by-hand";

  const byBlock = groupBy(
    markup.pieces.filter(({ isDetached }) => !isDetached),
    ({ block }) => block,
  );
  const targets: Target[] = [];
  for (const block of [...new Set([...touched, ...altered].map((one) => one.block))].sort(
    (a, b) => a - b,
  )) {
    const [spot, lines] = [spots[block], cutAfter(byBlock.get(block) ?? [], isBreak)];
    if (lines.length !== spot?.count) return "by-hand";
    const { story, first, count } = spot;
    const paragraphs = await loadParagraphs(context, story.address, first, count);
    if (
      paragraphs.length < count ||
      paragraphs.some(({ text }, at) => !story.keys[first + at]?.includes(textKey(text)))
    )
      return "stale";

    const formats = markup.alterations.flatMap((one) =>
      one.block === block && one.kind === "format" ? one.revision : [],
    );
    paragraphs.forEach((paragraph, at) => {
      const pieces = lines[at] ?? [];
      const next = lines[at + 1] ?? byBlock.get(block + 1) ?? [];
      if (pieces.some(holdsChosen) || formats.some(({ id }) => ids.has(id)))
        targets.push({
          address: story.address,
          paragraph,
          pieces,
          formats,
          neighbours: next.slice(0, 1),
        });
    });
  }
  return targets;
}

const WITHIN: readonly string[] = ["Equal", "Inside", "InsideStart", "InsideEnd"];

/** The deletions in each paragraph, from the list of its whole story. None if Word fails. */
async function deletionsIn(
  context: Word.RequestContext,
  targets: readonly Target[],
): Promise<Map<Target, Word.TrackedChange[]>> {
  const found = new Map<Target, Word.TrackedChange[]>();
  for (const [address, own] of groupBy(targets, (target) => target.address)) {
    const list = (await bodyAt(context, address))?.getTrackedChanges().load("author, type, text");
    if (!list || (await trySync(context))) break;
    const placed = own.map((target) => {
      const struck = textKey(textOf(target.pieces.filter(({ deleted }) => deleted)));
      const whole = target.paragraph.getRange("Whole");
      const candidates = list.items
        .filter(({ type, text }) => type === "Deleted" && struck.includes(textKey(text)))
        .map((change) => ({ change, relation: change.getRange().compareLocationWith(whole) }));
      return { target, candidates };
    });
    if (await trySync(context)) break;
    for (const { target, candidates } of placed)
      found.set(
        target,
        candidates
          .filter(({ relation }) => WITHIN.includes(relation.value))
          .map(({ change }) => change),
      );
  }
  return found;
}

/** Each struck piece that is half of a replacement, with the insertions by its author beside it. */
function replacementsIn(pieces: readonly Piece[]): Map<Piece, Piece[]> {
  const worded = pieces.filter((piece) => !isBreak(piece) && (piece.text !== "" || piece.deleted));
  const runs = cutAfter(worded, (a, b) => a.deleted?.author !== b.deleted?.author);
  return new Map(
    runs.flatMap((run, at) => {
      const author = run[0]?.deleted?.author;
      const halves = [runs[at - 1]?.at(-1), runs[at + 1]?.[0]].filter(
        (piece): piece is Piece => author !== undefined && piece?.inserted?.author === author,
      );
      return halves.length > 0 ? run.map((piece) => [piece, halves] as const) : [];
    }),
  );
}

/** As `choose`, where no list has the deleted half of a replacement. One may wait only if its other half goes now. */
function chooseUnpaired(
  target: Target,
  changes: readonly Word.TrackedChange[],
  ids: Ids,
): Word.TrackedChange[] | undefined {
  const replacements = replacementsIn(target.pieces);
  for (const [{ deleted }, halves] of replacements)
    if (ids.has(deleted?.id ?? "") && !halves.every(({ inserted }) => ids.has(inserted?.id ?? "")))
      return undefined;
  const pieces = target.pieces.map((piece) =>
    replacements.has(piece) ? { ...piece, deleted: undefined } : piece,
  );
  return choose({ ...target, pieces }, changes, ids);
}

const SIDES = [
  ["inserted", "Added"],
  ["deleted", "Deleted"],
] as const;

/** Those of a paragraph's changes that are the chosen revisions, or undefined if that cannot be told. */
function choose(
  { pieces, formats, neighbours }: Target,
  changes: readonly Word.TrackedChange[],
  ids: Ids,
): Word.TrackedChange[] | undefined {
  const chosen = new Set<Word.TrackedChange>();
  const groups = groupBy(changes, ({ type, author }) => `${type} ${author}`);
  const listed = (type: string, author: string): Word.TrackedChange[] =>
    groups.get(`${type} ${author}`) ?? [];

  for (const [author, own] of groupBy(formats, (revision) => revision.author)) {
    if (!own.some(({ id }) => ids.has(id))) continue;
    if (!own.every(({ id }) => ids.has(id))) return undefined;
    for (const change of listed("Formatted", author)) chosen.add(change);
  }
  for (const [side, type] of SIDES) {
    const isChosen = (piece: Piece): boolean => ids.has(piece[side]?.id ?? "");
    for (const author of new Set(
      pieces.filter(isChosen).map((piece) => piece[side]?.author ?? ""),
    )) {
      const isTheirs = (piece: Piece): boolean => piece[side]?.author === author;
      const items = listed(type, author);
      const reach = [...pieces, ...neighbours];
      const mayLackSome =
        side === "deleted" &&
        [...replacementsIn(pieces).values()]
          .flat()
          .some(({ inserted }) => !ids.has(inserted?.id ?? ""));
      if (
        items.length > 0 &&
        !mayLackSome &&
        reach.filter(isTheirs).every(isChosen) &&
        !neighbours.some(isTheirs)
      ) {
        for (const item of items) chosen.add(item);
        continue;
      }
      // The author has others here, so Word's list must match ours item for item, joined or not.
      const runs = [pieces, reach]
        .flatMap((list) => [
          cutAfter(list, (a, b) => a[side]?.author !== b[side]?.author || isBreak(a)),
          cutAfter(list, (a, b) => a[side] !== b[side]),
        ])
        .map((list) => list.filter(([first]) => first && isTheirs(first)))
        .find(
          (list) => list.length === items.length && list.every((run, at) => agrees(run, items[at])),
        );
      if (!runs || runs.some((run) => run.some(isChosen) && !run.every(isChosen))) return undefined;
      items.forEach((item, at) => {
        if (runs[at]?.every((piece) => isChosen(piece) && pieces.includes(piece))) chosen.add(item);
      });
    }
  }
  return changes.filter((change) => chosen.has(change));
}

const agrees = (run: readonly Piece[], change: Word.TrackedChange | undefined): boolean =>
  change?.text === "" || textKey(change?.text ?? "") === textKey(textOf(run));
