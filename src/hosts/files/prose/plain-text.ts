import type { Paragraph } from "../../../core/document/paper.ts";
import { endsSentence, goesOn, joiner, opensClause } from "./wrapping.ts";

/** In characters. */
const [NARROWEST, WIDEST] = [40, 140];

/** A paragraph a line; or, where the text was wrapped at a fixed width, as it was before. */
export function plainParagraphs(source: string): Paragraph[] {
  const lines = source.split(/\r\n?|[\n\f\u0085\u2028\u2029]/).map((line) => line.trimEnd());
  const width = wrapWidthOf(lines);
  const join = joiner(lines.map((line) => line.trimStart()));
  const paragraphs: string[][] = [];
  lines.forEach((line, at) => {
    const [before, text] = [lines[at - 1] ?? "", line.trimStart()];
    if (text === "") return;
    const open = paragraphs.at(-1);
    if (!open || !isWrapped(before, text, width)) return void paragraphs.push([text]);
    const { drop, space } = join(before, text);
    if (drop) open.push(open.pop()?.slice(0, -drop) ?? "");
    open.push(space, text);
  });
  return paragraphs.map((pieces) => ({ text: pieces.join("") }));
}

const isFull = (line: string, next: string, width: number): boolean =>
  line.length + `${next} `.indexOf(" ") >= width * 0.9;

const isWrapped = (before: string, next: string, width: number): boolean =>
  // The rows of a table have tabs, or columns of spaces.
  !/\S\t.*\t|\S {3,}\S.* {3,}\S/.test(before.slice(0, WIDEST)) &&
  (isFull(before, next, width) || (before.length > width / 2 && goesOn(before, next))) &&
  !opensClause(before, next);

/** Infinite unless many lines stop in mid-sentence at about one length, and hardly any is longer. */
function wrapWidthOf(lines: readonly string[]): number {
  const lengths = lines.map(({ length }) => length).filter((length) => length >= NARROWEST * 0.75);
  const width = lengths.sort((a, b) => a - b)[Math.floor(lengths.length * 0.9)] ?? 0;
  const cut = lines.filter((line, at) => {
    const next = lines[at + 1]?.trimStart();
    return next && line.length <= width && isFull(line, next, width) && !endsSentence(line);
  });
  return width >= NARROWEST && width <= WIDEST && cut.length * 3 >= lengths.length
    ? width
    : Infinity;
}
