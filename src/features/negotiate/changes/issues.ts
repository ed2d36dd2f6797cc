import { understand } from "../../../core/contract/contract.ts";
import type { Alteration, Markup, Revision, Thread } from "../../../core/document/markup.ts";
import { cutAfter, isBreak, isRevised, revisionsAmong } from "../../../core/document/pieces.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";
import { joined, type Segment } from "../../../core/text/segments.ts";
import { effectsOf, type Effects, type Passage } from "./effects.ts";
import { groupRevisions, type Grouping, type Marked } from "./grouping.ts";
import { cellAt, placeAt, type Place } from "./place.ts";
import { isNow, type RoundPiece, type ThisRound } from "./this-round.ts";

/** One thing to decide: an author's changes to a clause, a move, or a comment on its own. */
export interface Issue extends Effects {
  readonly id: string;
  readonly kind: "changed" | "added" | "removed" | "moved" | "format" | "comment";
  /** Several, where their changes lie one inside another. */
  readonly author: string;
  readonly place: Place;
  readonly movedFrom?: Place;
  readonly passages: readonly Passage[];
  /** The blocks that hold its words. */
  readonly blocks: readonly number[];
  readonly revisions: readonly Revision[];
  /** Deletions from earlier rounds that touch it, and are cleared away when it is accepted. */
  readonly history: readonly Revision[];
  readonly alterations: readonly (Alteration["kind"] | "structure")[];
  readonly threads: readonly Thread[];
  readonly hasHiddenText: boolean;
  /** What no reader sees in its passages, struck out or not. */
  readonly hiddenWords?: readonly string[];
}

export function issuesOf(markup: Markup, round: ThisRound, open: readonly Thread[]): Issue[] {
  const { snapshot } = markup;
  const { paragraphs, groups } = groupRevisions(round, snapshot);
  const holders = groupBy(
    [...paragraphs.keys()]
      .filter((index) => paragraphs[index]?.pieces.some(isRevised))
      .flatMap((index) =>
        revisionsAmong(paragraphs[index]?.pieces ?? []).map(({ id }) => ({ id, index })),
      ),
    ({ id }) => id,
  );
  const changes = groups.map((group) => {
    const indexes = group.revisions
      .flatMap(({ id }) => holders.get(id) ?? [])
      .map(({ index }) => index);
    return issueOf(
      group,
      [...new Set(indexes)].sort((a, b) => a - b),
      paragraphs,
      markup,
      round,
    );
  });

  const threadsOf = groupBy(open, ({ block, remarks }) => {
    const near = changes.filter(({ blocks }) => blocks.includes(block));
    return near.findLast(({ author }) => remarks.some((one) => one.author === author)) ?? near[0];
  });
  const comments = (threadsOf.get(undefined) ?? []).map((thread): Issue => ({
    ...{ revisions: [], history: [], alterations: [], values: [], flips: [], hasHiddenText: false },
    id: `c${thread.id}`,
    kind: "comment",
    author: thread.remarks.at(-1)?.author ?? "",
    place: placeAt(snapshot, thread.block),
    passages: [quoted(markup, thread.block)],
    blocks: [thread.block],
    threads: [thread],
  }));
  return [
    ...changes.map((issue) => ({ ...issue, threads: threadsOf.get(issue) ?? [] })),
    ...comments,
  ].sort((a, b) => a.place.block - b.place.block);
}

/** @param indexes Those of the paragraphs that hold the group's revisions. */
function issueOf(
  { revisions, isMove }: Grouping["groups"][number],
  indexes: readonly number[],
  paragraphs: readonly Marked[],
  markup: Markup,
  round: ThisRound,
): Omit<Issue, "threads"> {
  const { snapshot } = markup;
  const ids = new Set(revisions.map(({ id }) => id));
  const blockOf = (index = 0): number => paragraphs[index]?.block ?? 0;
  const own = round.alterations.filter(({ revision }) => ids.has(revision.id));
  const alterations = [
    ...new Set(own.map(({ kind, isStructural }) => (isStructural ? "structure" : kind))),
  ];

  const all = indexes.map((index) => ({ index, segments: segmentsIn(paragraphs[index], ids) }));
  const worded = all.filter(({ segments }) => hasChangedWords(segments));
  const shown = worded.length > 0 ? worded : all;
  const passages = cutAfter(shown, (a, b) => b.index > a.index + 1).map((run) => ({
    block: blockOf(run[0]?.index),
    segments: withoutLastBreak(joined(run.flatMap(({ segments }) => segments))),
  }));
  const kind = isMove ? "moved" : kindOf(passages, alterations);

  // A struck note is placed at its mark, which has no words of its own.
  const isAttached = (index: number): boolean => !paragraphs[index]?.pieces[0]?.isDetached;
  const candidates = [
    shown.map(({ index }) => index).filter(isAttached),
    indexes.filter(isAttached),
    indexes,
  ];
  const homes = candidates.find((some) => some.length > 0) ?? [];
  const homeBlocks = homes.map((index) => blockOf(index));
  const blocks = [...new Set([...homeBlocks, ...own.map(({ block }) => block)])];
  // A new column also changes the table's grid and its neighbours' widths, and is not named by those.
  const named = alterations.includes("cell") && homes.length > 0 ? homeBlocks : blocks;
  const [to, from] = (["inserted", "deleted"] as const).map(
    (end) =>
      shown.find(({ segments }) => isMove && segments.some((one) => one.kind === end))?.index,
  );
  const first = to ?? homes[0];
  const place =
    first === undefined ? placeAt(snapshot, blocks[0] ?? 0) : placeOf(paragraphs, first, snapshot);

  return {
    id: `r${revisions[0]?.id ?? ""}`,
    kind,
    author: [...new Set(revisions.map(({ author }) => author))].join(", "),
    place:
      place.cell && !place.isAfter
        ? {
            ...place,
            ...cellAt(snapshot, [place.block, ...named], alterations.includes("row-added")),
          }
        : place,
    movedFrom: from === undefined ? undefined : placeOf(paragraphs, from, snapshot),
    passages: passages.length > 0 ? passages : [quoted(markup, place.block)],
    blocks,
    revisions,
    history: indexes.flatMap((index) => historyIn(paragraphs[index], ids)),
    alterations,
    hiddenWords: indexes.flatMap(
      (index) => paragraphs[index]?.pieces.flatMap((piece) => piece.hiddenWords ?? []) ?? [],
    ),
    hasHiddenText:
      kind !== "removed" &&
      blocks.some((block) => snapshot.blocks[block]?.spans.some((span) => span.kind === "hidden")),
    ...effectsOf(isMove ? [] : passages, understand(snapshot)),
  };
}

/** True for a change that cannot alter what the contract means. */
export const isCosmetic = (
  change: { readonly kind: string; readonly alterations?: readonly string[] } | undefined,
): boolean => change?.kind === "format" && !change.alterations?.includes("structure");

function kindOf(passages: readonly Passage[], alterations: Issue["alterations"]): Issue["kind"] {
  const words = passages
    .flatMap(({ segments }) => segments)
    .filter(({ text }) => text.trim() !== "");
  if (words.length === 0)
    return alterations.every((kind) => kind === "format" || kind === "structure")
      ? "format"
      : "changed";
  if (words.every(({ kind }) => kind === "inserted")) return "added";
  return words.every(({ kind }) => kind === "deleted") ? "removed" : "changed";
}

/** A paragraph that is struck out whole has no number of its own, so it goes by the last that has. */
function placeOf(paragraphs: readonly Marked[], index: number, snapshot: Snapshot): Place {
  const { block = 0, whole, pieces = [] } = paragraphs[index] ?? {};
  if (whole?.side !== "deleted" || pieces.some(isNow)) return placeAt(snapshot, block);
  const above = paragraphs
    .slice(0, index)
    .findLast((one) => one.pieces.some((piece) => isNow(piece) && !isBreak(piece)));
  return above ? { ...placeAt(snapshot, above.block, true), block } : placeAt(snapshot, block);
}

const quoted = ({ snapshot }: Markup, block: number): Passage => ({
  block,
  segments: [{ kind: "kept", text: snapshot.blocks[block]?.text ?? "" }],
});

const hasChangedWords = (segments: readonly Segment[]): boolean =>
  segments.some(({ kind, text }) => kind !== "kept" && /[^\u2029]/.test(text));

/** These revisions marked, and all others as if accepted. */
function segmentsIn(paragraph: Marked | undefined, ids: ReadonlySet<string>): Segment[] {
  return (paragraph?.pieces ?? []).flatMap((piece): Segment | [] => {
    const [isAdded, isStruck] = [piece.inserted, piece.deleted].map(
      (one) => one && ids.has(one.id),
    );
    if (isAdded && isStruck) return [];
    if (isAdded || isStruck) return { kind: isAdded ? "inserted" : "deleted", text: piece.text };
    return isNow(piece) ? { kind: "kept", text: piece.text } : [];
  });
}

/** A mark that is itself the change is worth showing. */
function withoutLastBreak(segments: readonly Segment[]): Segment[] {
  const last = segments.at(-1);
  if (!last || (last.kind !== "kept" && !hasChangedWords(segments))) return [...segments];
  return joined(segments.with(-1, { ...last, text: last.text.replace(/\u2029$/, "") }));
}

function historyIn(paragraph: Marked | undefined, ids: ReadonlySet<string>): Revision[] {
  const isMarked = (piece: RoundPiece): boolean => piece.buriedBy !== undefined || isRevised(piece);
  return cutAfter(paragraph?.pieces ?? [], (a, b) => !isMarked(a) || !isMarked(b))
    .filter((run) => revisionsAmong(run).some(({ id }) => ids.has(id)))
    .flatMap((run) => run.flatMap(({ buriedBy }) => buriedBy ?? []));
}
