import { commonSubsequence } from "../text/common-subsequence.ts";
import type { Snapshot } from "./snapshot.ts";

/** For each item of `old`, its index in `fresh` if it is still there. */
export function align(old: readonly string[], fresh: readonly string[]): (number | undefined)[] {
  const kept = new Map(commonSubsequence(old, fresh));
  return old.map((_, index) => kept.get(index));
}

const alignments = new WeakMap<Snapshot, WeakMap<Snapshot, readonly (number | undefined)[]>>();

/** For each block of `old`, its index in `fresh` if its text has not changed. */
export function alignBlocks(old: Snapshot, fresh: Snapshot): readonly (number | undefined)[] {
  const keys = ({ blocks }: Snapshot): string[] => blocks.map(({ part, text }) => part + text);
  const known = alignments.get(old) ?? new WeakMap<Snapshot, readonly (number | undefined)[]>();
  const indexes = known.get(fresh) ?? align(keys(old), keys(fresh));
  alignments.set(old, known.set(fresh, indexes));
  return indexes;
}

/** Where block `index` of `old` now stands or, if it has changed, where it stood. */
export function nearestIndex(old: Snapshot, index: number, fresh: Snapshot): number {
  const indexes = alignBlocks(old, fresh);
  const kept = indexes.slice(0, index + 1).findLastIndex((target) => target !== undefined);
  return Math.min((indexes[kept] ?? -1) + index - kept, fresh.blocks.length - 1);
}
