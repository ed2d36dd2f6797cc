import type { Markup, Revision, Thread } from "../../../core/document/markup.ts";
import { textOf } from "../../../core/document/pieces.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";
import { pairUp } from "../../../core/text/pair-up.ts";
import { textAfter, textBefore } from "../../../core/text/segments.ts";
import type { Issue } from "../changes/issues.ts";
import { mayBeSameAuthor } from "../changes/this-round.ts";

// A round is worked out once, from the file as it arrived, and the document then moves on.

const followed = new WeakMap<Snapshot, WeakMap<Snapshot, readonly (number | undefined)[]>>();

/** For each block of `old`, its index in `fresh`, though its words may have changed. */
export function followBlocks(old: Snapshot, fresh: Snapshot): readonly (number | undefined)[] {
  const known = followed.get(old) ?? new WeakMap<Snapshot, readonly (number | undefined)[]>();
  const listed = ({ blocks }: Snapshot): { text: string; kind: string; index: number }[] =>
    blocks.map(({ text, part }, index) => ({ text, kind: part, index }));
  const indexes =
    known.get(fresh) ??
    pairUp(listed(old), listed(fresh))
      .filter((step) => step.old)
      .map((step) => step.fresh?.index);
  followed.set(old, known.set(fresh, indexes));
  return indexes;
}

/** Where a block is now or, if it is gone, the last one before it. */
export const nearest = (indexes: readonly (number | undefined)[], block: number): number =>
  indexes.slice(0, block + 1).findLast((index) => index !== undefined) ?? 0;

/** The nearest blocks on either side of some old ones that can still be found, and where they are now. */
export function surroundingsOf(
  start: number,
  end: number,
  indexes: readonly (number | undefined)[],
  fresh: Snapshot,
): { first: number; last: number; from: number; to: number } {
  const isLost = (block: number): boolean => block in indexes && indexes[block] === undefined;
  let [first, last] = [start - 1, end + 1];
  while (isLost(first)) first--;
  while (isLost(last)) last++;
  return { first, last, from: indexes[first] ?? 0, to: indexes[last] ?? fresh.blocks.length };
}

/** What a revision did, and where it starts. */
interface Trace {
  readonly revision: Revision;
  readonly kind: string;
  readonly block: number;
  text: string;
}

const isAlike = (a: Trace, b: Trace): boolean =>
  a.kind === b.kind && mayBeSameAuthor(a.revision.author, b.revision.author);

interface Traces {
  readonly byId: ReadonlyMap<string, Trace>;
  readonly byBlock: ReadonlyMap<number, Trace[]>;
}

const traces = new WeakMap<Markup, Traces>();

function tracesIn(markup: Markup): Traces {
  const known = traces.get(markup);
  if (known) return known;
  const all = new Map<string, Trace>();
  const add = (revision: Revision | undefined, kind: string, block: number, text: string): void => {
    if (!revision) return;
    const trace = all.get(revision.id) ?? {
      revision,
      kind,
      block: Math.max(block, 0),
      text: "",
    };
    trace.text += text;
    all.set(revision.id, trace);
  };
  for (const { inserted, deleted, block, text } of markup.pieces) {
    add(inserted, "inserted", block, text);
    add(deleted, "deleted", block, text);
  }
  for (const { revision, kind, block } of markup.alterations) add(revision, kind, block, "");
  const found = { byId: all, byBlock: groupBy(all.values(), ({ block }) => block) };
  traces.set(markup, found);
  return found;
}

/** The same revisions in a later reading, or undefined unless every one is still pending as it was. */
export function findAgain(
  revisions: readonly Revision[],
  old: Markup,
  fresh: Markup,
): Revision[] | undefined {
  if (old === fresh) return [...revisions];
  const ids = new Set(revisions.map(({ id }) => id));
  const indexes = followBlocks(old.snapshot, fresh.snapshot);
  const found = new Set<Revision>();

  const { byId, byBlock } = tracesIn(old);
  const tracesBetween = ({ byBlock: traced }: Traces, first: number, last: number): Trace[] =>
    Array.from({ length: last - first + 1 }, (_, at) => traced.get(first + at) ?? []).flat();
  const sought = [...ids].flatMap((id) => byId.get(id) ?? []);
  for (const [block, wanted] of groupBy(sought, (trace) => trace.block)) {
    const all = byBlock.get(block) ?? [];
    const candidates = tracesIn(fresh).byBlock.get(indexes[block] ?? -1) ?? [];
    for (const trace of wanted) {
      const free = candidates.filter((one) => isAlike(one, trace) && !found.has(one.revision));
      const isTwin = (one: Trace): boolean => isAlike(one, trace) && one.text === trace.text;
      // Where another issue's revision reads the same, only their order tells them apart.
      const sameIn = (was: readonly Trace[], is: readonly Trace[]): Trace | undefined => {
        const [twins, now] = [was.filter(isTwin), is.filter(isTwin)];
        return twins.length === now.length ? now[twins.indexOf(trace)] : undefined;
      };
      // Refusing a split or join of paragraphs moves the revisions beside it to another block.
      const { first, last, from, to } = surroundingsOf(block, block, indexes, fresh.snapshot);
      const same =
        sameIn(all, candidates) ??
        sameIn(tracesBetween(tracesIn(old), first, last), tracesBetween(tracesIn(fresh), from, to));
      const parts = same
        ? [same]
        : all.filter(isTwin).every((one) => wanted.includes(one))
          ? spelling(trace.text, free)
          : undefined;
      if (!parts) return undefined;
      for (const { revision } of parts) found.add(revision);
    }
  }
  return [...found];
}

/** Neighbouring revisions that make up this text, since a comment or an edit can cut one in two. */
function spelling(text: string, candidates: readonly Trace[]): Trace[] | undefined {
  for (const first of candidates.keys()) {
    let spelled = "";
    for (const [count, trace] of candidates.slice(first).entries()) {
      spelled += trace.text;
      if (spelled === text) return candidates.slice(first, first + count + 1);
      if (!text.startsWith(spelled)) break;
    }
  }
  return undefined;
}

export function findThread(
  { remarks: [first], block }: Thread,
  old: Markup,
  fresh: Markup,
): Thread | undefined {
  const index = followBlocks(old.snapshot, fresh.snapshot)[block] ?? block;
  return fresh.threads
    .filter(
      ({ remarks: [other] }) =>
        other?.text === first?.text && mayBeSameAuthor(other?.author ?? "", first?.author ?? ""),
    )
    .sort((a, b) => Math.abs(a.block - index) - Math.abs(b.block - index))[0];
}

/** The blocks that now stand in an issue's place, with any that we have put beside them since. */
export function blocksNow({ blocks, passages }: Issue, old: Markup, fresh: Markup): number[] {
  const indexes = followBlocks(old.snapshot, fresh.snapshot);
  const isNew = (index: number): boolean =>
    index in fresh.snapshot.blocks && indexes[index] !== index && !indexes.includes(index);
  const gone = passages.map(({ segments }) => textBefore(segments)).join("\n");
  // A paragraph that is typed back in answers the issue that struck it, and not its neighbour.
  const answersAnother = (index: number): boolean => {
    const text = fresh.snapshot.blocks[index]?.text ?? "";
    return (
      !gone.includes(text) && textOf(old.pieces.filter(({ deleted }) => deleted)).includes(text)
    );
  };
  const found = new Set<number>();
  for (const block of blocks) {
    const index = indexes[block];
    if (index === undefined) continue;
    // Words that they struck out whole stand at the edge of a block that is no part of the issue.
    const isOwn = passages.some(
      (one) =>
        one.block <= block &&
        textAfter(one.segments).includes(old.snapshot.blocks[block]?.text ?? ""),
    );
    if (isOwn) found.add(index);
    for (const step of [-1, 1])
      for (let at = index + step; isNew(at); at += step) if (!answersAnother(at)) found.add(at);
  }
  return [...found].sort((a, b) => a - b);
}

export function wordingNow(issue: Issue, old: Markup, fresh: Markup): string {
  return blocksNow(issue, old, fresh)
    .map((index) => fresh.snapshot.blocks[index]?.text)
    .join("\n");
}
