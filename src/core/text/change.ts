import type { Range } from "./characters.ts";

/** Puts `text` in place of a range. In a list, changes are in order and do not overlap. */
export interface Change extends Range {
  readonly text: string;
}

export function applyChanges(text: string, changes: readonly Change[]): string {
  return changes.reduceRight(
    (done, change) => done.slice(0, change.start) + change.text + done.slice(change.end),
    text,
  );
}

export function shift<T extends Range>(ranges: readonly T[], by: number): T[] {
  return ranges.map((range) => ({ ...range, start: range.start + by, end: range.end + by }));
}
