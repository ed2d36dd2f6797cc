import { overlapFinder } from "../contract/mention.ts";
import { blockId, blocksAt, passageOf } from "../document/snapshot.ts";
import { claimOf } from "../edit/overlap.ts";
import { verify, type VerifiedEdit } from "../edit/verify.ts";
import { applyChanges, shift } from "../text/change.ts";

/** One edit, and the proposals that it carries out. */
export interface Settled<Source> {
  readonly edit: VerifiedEdit;
  readonly sources: readonly [Source, ...Source[]];
}

export function clash(a: VerifiedEdit, b: VerifiedEdit): boolean {
  const [one, other] = [claimOf(a), claimOf(b)];
  return one.start < other.end && other.start < one.end;
}

/** For each edit, the places in the list of the others that it clashes with, in order. */
export function clashesAmong(edits: readonly { readonly edit: VerifiedEdit }[]): number[][] {
  const claims = edits.map(({ edit }, at) => ({ ...claimOf(edit), at }));
  const claimsAt = overlapFinder(claims);
  return claims.map((claim) =>
    claimsAt(claim)
      .flatMap((other) => (other === claim ? [] : other.at))
      .sort((a, b) => a - b),
  );
}

/** Joins edits that quote the same text but change different words. Those that still clash are a choice. */
export function mergeClashes<Source>(edits: readonly Settled<Source>[]): Settled<Source>[] {
  const clashes = clashesAmong(edits);
  const settled: Settled<Source>[] = [];
  // Where in `settled` each edit so far has gone.
  const homes: number[] = [];
  edits.forEach((next, index) => {
    const at = Math.min(...(clashes[index] ?? []).flatMap((other) => homes[other] ?? []));
    const earlier = settled[at];
    const edit = earlier && merged(earlier.edit, next.edit);
    homes.push(edit ? at : settled.length);
    if (edit) settled[at] = { edit, sources: [...earlier.sources, ...next.sources] };
    else settled.push(next);
  });
  return settled;
}

function merged(a: VerifiedEdit, b: VerifiedEdit): VerifiedEdit | undefined {
  const { snapshot, place } = a;
  if (place.index !== b.place.index || a.added.length + b.added.length > 0) return undefined;
  const [start, end] = [Math.min(place.start, b.place.start), Math.max(place.end, b.place.end)];
  const all = [a, b].flatMap((edit) => shift(edit.changes, edit.place.start - start));
  const changes = [
    ...new Map(all.map((one) => [JSON.stringify([one.start, one.end, one.text]), one])).values(),
  ];
  changes.sort((one, other) => one.start - other.start);
  // Changes side by side were each written for the other's old words.
  if (changes.some((change, index) => change.start <= (changes[index - 1]?.end ?? -Infinity) + 1))
    return undefined;

  const quote = passageOf(blocksAt(snapshot.blocks, { ...place, end })).slice(start, end);
  const verdict = verify(snapshot, {
    block: blockId(place.index),
    quote,
    replacement: applyChanges(quote, changes),
    comment: [...new Set([a.comment, b.comment])].join(" "),
  });
  return verdict.status === "verified" ? verdict.edit : undefined;
}
