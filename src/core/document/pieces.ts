import { PARAGRAPH_BREAK, type Range } from "../text/characters.ts";
import type { Piece, Revision } from "./markup.ts";

export const isBreak = ({ text }: Piece): boolean => text === PARAGRAPH_BREAK;
export const isLive = ({ deleted }: Piece): boolean => !deleted;

export const isRevised = ({ inserted, deleted }: Piece): boolean => Boolean(inserted ?? deleted);

export const revisionsIn = ({ inserted, deleted }: Piece): Revision[] =>
  [inserted, deleted].filter((one) => one !== undefined);

export const revisionsAmong = (pieces: readonly Piece[]): Revision[] =>
  pieces.filter(isRevised).flatMap(revisionsIn);

export const textOf = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join("");

/** Cuts a list after each item that ends a group. */
export function cutAfter<Item>(
  items: readonly Item[],
  endsGroup: (item: Item, next: Item) => boolean,
): Item[][] {
  const groups: Item[][] = [];
  items.forEach((item, index) => {
    const previous = items[index - 1];
    if (previous === undefined || endsGroup(previous, item)) groups.push([item]);
    else groups.at(-1)?.push(item);
  });
  return groups;
}

/** A paragraph of one version of the text, with its range in that whole version. */
export interface Paragraph extends Range {
  readonly text: string;
  readonly block: number;
}

export interface Version {
  /** Less the blank ones. */
  readonly paragraphs: readonly Paragraph[];
  /** Where each piece stands. One that is not in this version has no length. */
  readonly ranges: ReadonlyMap<Piece, Range>;
}

/** The text that the pieces make when only some are in it. */
export function versionOf(pieces: readonly Piece[], isIn: (piece: Piece) => boolean): Version {
  const paragraphs: Paragraph[] = [];
  const ranges = new Map<Piece, Range>();
  let start = 0;
  let text = "";
  for (const piece of pieces) {
    const at = start + text.length;
    ranges.set(piece, { start: at, end: at + (isIn(piece) ? piece.text.length : 0) });
    if (!isIn(piece)) continue;
    if (!isBreak(piece)) text += piece.text;
    else {
      if (text.trim() !== "")
        paragraphs.push({ text, start, end: at, block: Math.max(piece.block, 0) });
      start = at + 1;
      text = "";
    }
  }
  return { paragraphs, ranges };
}
