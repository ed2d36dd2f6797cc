import { directionOf, hasRtlLetters } from "../../language/script.ts";
import type { Box } from "./statement.ts";

/** Text with its place on a page: a piece of a PDF's text layer, or a phrase of a scan. */
export interface Fragment extends Box {
  readonly text: string;
}

/** Whatever shares a line of a page, from left to right. */
export type Line<Item extends Box = Fragment> = readonly Item[];

export const heightOf = ({ top, bottom }: Omit<Box, "page">): number => bottom - top;
export const middleOf = ({ top, bottom }: Omit<Box, "page">): number => (top + bottom) / 2;

export function around<Area extends Omit<Box, "page">>(first: Area, others: readonly Area[]): Area {
  return others.reduce(
    (all, { left, top, right, bottom }) => ({
      ...all,
      left: Math.min(all.left, left),
      top: Math.min(all.top, top),
      right: Math.max(all.right, right),
      bottom: Math.max(all.bottom, bottom),
    }),
    first,
  );
}

/** The lines of one page, from the top. */
export function linesOf<Item extends Box>(items: readonly Item[]): Line<Item>[] {
  const lines: Item[][] = [];
  for (const item of items.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    const line = lines.at(-1);
    const centre = line?.[Math.floor(line.length / 2)];
    const reach = Math.max(heightOf(item), centre ? heightOf(centre) : 0) * 0.45;
    if (line && centre && middleOf(item) - middleOf(centre) <= reach) line.push(item);
    else lines.push([item]);
  }
  return lines.map((line) => line.sort((a, b) => a.left - b.left));
}

/** In parts of the text's height. */
const [WORD_GAP, CELL_GAP] = [0.12, 0.55];

/** Joins the pieces of a text layer, which may be single letters, into what a reader sees as phrases. */
export function phrasesOf(line: Line): Line {
  const groups: Fragment[][] = [];
  for (const piece of line) {
    const last = groups.at(-1)?.at(-1);
    const gap = last ? (piece.left - last.right) / heightOf(piece) : Infinity;
    // Bold is sometimes faked by printing twice.
    if (last?.text === piece.text && piece.left - last.left < (last.right - last.left) * 0.2)
      continue;
    if (gap > CELL_GAP) groups.push([piece]);
    else groups.at(-1)?.push(...(gap > WORD_GAP ? [{ ...piece, text: " " }] : []), piece);
  }
  return groups.flatMap(([first, ...rest]) =>
    first
      ? { ...around(first, rest), text: inReadingOrder([first, ...rest].map(({ text }) => text)) }
      : [],
  );
}

/** Pieces from left to right as one text. Numbers and Latin words keep their order inside Arabic. */
export function inReadingOrder(pieces: readonly string[]): string {
  if (!pieces.some(hasRtlLetters)) return pieces.join("");
  const isLatin = (piece = ""): boolean => !hasRtlLetters(piece) && /[\p{L}\p{Nd}]/u.test(piece);
  const runs: string[][] = [];
  let wasLatin = false;
  pieces.forEach((piece, at) => {
    const isInside = wasLatin && !hasRtlLetters(piece) && isLatin(pieces[at + 1]);
    if (wasLatin && (isLatin(piece) || isInside)) runs.at(-1)?.push(piece);
    else runs.push([piece]);
    wasLatin = isLatin(piece) || isInside;
  });
  const text = runs.reverse().flat().join("");
  // Some PDFs name a bracket by its shape, and others by its meaning.
  return /^[^(]*\)/.test(text) ? text.replace(/[()]/g, (one) => (one === "(" ? ")" : "(")) : text;
}

export function textOf(line: Line): string {
  const texts = line.map(({ text }) => text);
  return (directionOf(texts.join("")) === "rtl" ? texts.reverse() : texts).join(" ");
}
