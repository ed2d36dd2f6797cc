import type { Range } from "./characters.ts";

/** Puts `text` in place of a range. In a list, changes are in order and do not overlap. */
export interface Change extends Range {
  readonly text: string;
}

export function applyChanges(text: string, changes: readonly Change[]): string {
  const keptFrom = (index: number): number => changes[index - 1]?.end ?? 0;
  const pieces = changes.map((change, at) => text.slice(keptFrom(at), change.start) + change.text);
  return pieces.join("") + text.slice(keptFrom(changes.length));
}

export function shift<T extends Range>(ranges: readonly T[], by: number): T[] {
  return ranges.map((range) => ({ ...range, start: range.start + by, end: range.end + by }));
}
