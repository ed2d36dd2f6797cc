import { cutAfter } from "./pieces.ts";
import type { Block, Revised } from "./snapshot.ts";

/** Some text, and the authors of the pending revisions on it. */
export interface Tracked {
  readonly text: string;
  readonly insertedBy?: string;
  readonly deletedBy?: string;
}

/** A block's `revised`. */
export function revisedIn(stretches: readonly Tracked[]): Pick<Block, "revised"> {
  const revised: Revised[] = [];
  let end = 0;
  for (const { text, insertedBy, deletedBy } of stretches) {
    const start = end;
    if (deletedBy === undefined) end += text.length;
    const author = deletedBy ?? insertedBy;
    if (text === "" || author === undefined) continue;
    const last = revised.at(-1);
    if (last?.end === start && last.author === author) revised.splice(-1, 1, { ...last, end });
    else revised.push({ start, end, author });
  }
  return revised.length > 0 ? { revised } : {};
}

/** Each run of one author's touching revisions, with whatever has no live text among them. */
export function clustersOf<Item extends Tracked>(items: readonly Item[], author: string): Item[][] {
  const joins = ({ text, insertedBy, deletedBy }: Item): boolean =>
    text === "" || insertedBy === author || deletedBy !== undefined;
  return cutAfter(items, (item, next) => !joins(item) || !joins(next));
}

/** What one author has struck out among some items, and what she has typed. */
export function sidesOf<Item extends Tracked>(
  items: readonly Item[],
  author: string,
): { struck: Item[]; typed: Item[] } {
  return {
    struck: items.filter((one) => one.deletedBy === author && one.insertedBy !== author),
    typed: items.filter((one) => one.insertedBy === author && one.deletedBy === undefined),
  };
}

export const spelled = (items: readonly Tracked[]): string =>
  items.map(({ text }) => text).join("");

/** The clusters in which an author has typed again just what she struck. */
export const retypedIn = <Item extends Tracked>(items: readonly Item[], author: string): Item[][] =>
  clustersOf(items, author).filter((cluster) => {
    const { struck, typed } = sidesOf(cluster, author);
    return spelled(typed) !== "" && spelled(typed) === spelled(struck);
  });
