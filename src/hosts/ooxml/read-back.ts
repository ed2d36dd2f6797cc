import { applyChanges, type Change } from "../../core/text/change.ts";
import { liveText, type Atom } from "./atoms.ts";

/**
 * Proves a write from the atoms before and after it: accepting gives the approved text, and taking
 * one author's revisions out of both leaves the same text under the same names.
 */
export function confirmsWrite(
  before: readonly Atom[],
  after: readonly Atom[],
  changes: readonly Change[],
  /** Word does not say who its user is, so there any one author will do. */
  author?: string,
): boolean {
  return authorsOfWrite(before, after, changes, author).length > 0;
}

/** The names that a write can have been made under. */
export function authorsOfWrite(
  before: readonly Atom[],
  after: readonly Atom[],
  changes: readonly Change[],
  author?: string,
): (string | undefined)[] {
  if (liveText(after) !== applyChanges(liveText(before), changes)) return [];
  const authors =
    author ?? [...before, ...after].flatMap((atom) => [atom.insertedBy, atom.deletedBy]);
  return [...new Set([authors].flat())].filter(
    (name) =>
      (name !== undefined || changes.length === 0) &&
      without(before, name) === without(after, name),
  );
}

/** The text with that author's revisions rejected, and a tag wherever the others' names change. */
function without(atoms: readonly Atom[], author: string | undefined): string {
  let text = "";
  let lastTag = "";
  for (const { text: characters, insertedBy, deletedBy } of atoms) {
    if (characters === "" || (author !== undefined && insertedBy === author)) continue;
    const tag = JSON.stringify([insertedBy, deletedBy === author ? undefined : deletedBy]);
    text += (tag === lastTag ? "" : `\0${tag}`) + characters;
    lastTag = tag;
  }
  return text;
}
