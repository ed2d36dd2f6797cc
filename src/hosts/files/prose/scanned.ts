import {
  heightOf,
  middleOf,
  type Fragment,
  type Line,
} from "../../../core/document/tables/lines.ts";
import { directionOf } from "../../../core/language/script.ts";
import { hullOf, quantile, widthOf, type PrintedLine, type PrintedPage } from "./printed.ts";

/** Scans are read at 300 dpi. */
const POINTS = 72 / 300;

/** A scan's phrases as a printed page. Ink tells a line's size too roughly, so all get the usual one. */
export function scannedPageOf(lines: readonly Line[], width: number, height: number): PrintedPage {
  const phrases = lines.flat();
  const size = quantile(phrases, heightOf) * POINTS;
  const isPageRtl = directionOf(phrases.map(({ text }) => text).join("")) === "rtl";
  const printed = lines.map((line) => {
    const base = quantile(line, middleOf) * POINTS;
    const read = line.filter(({ text }) => /[\p{L}\p{N}•]/u.test(text));
    return (isPageRtl ? read.reverse() : read).map((phrase) =>
      lineOf(phrase, base, size, isPageRtl),
    );
  });
  return { width: width * POINTS, height: height * POINTS, lines: byColumn(printed), rules: [] };
}

function lineOf(phrase: Fragment, base: number, size: number, isPageRtl: boolean): PrintedLine {
  const { text, page } = phrase;
  const [left, right] = [phrase.left * POINTS, phrase.right * POINTS];
  return {
    ...{ text, page, left, right, base, size, stretches: [{ text }], isBold: false },
    isRtl: (directionOf(text) ?? (isPageRtl ? "rtl" : "ltr")) === "rtl",
    firstWord: ((right - left) * `${text} `.indexOf(" ")) / text.length + size,
  };
}

/** Where a gutter parts many lines of prose, all of one side is read before the other. */
function byColumn(lines: readonly (readonly PrintedLine[])[]): PrintedLine[] {
  const hull = hullOf(lines.flat());
  const middle = (hull.left + hull.right) / 2;
  const isWide = (one: PrintedLine): boolean => widthOf(one) > widthOf(hull) * 0.35;
  const isFirst = (one: PrintedLine): boolean =>
    one.left < middle !== (lines.flat()[0]?.isRtl ?? false);
  const stretches: PrintedLine[][] = [[]];
  for (const line of lines) {
    if (line.some(({ left, right }) => left < middle && right > middle))
      stretches.push([...line], []);
    else stretches.at(-1)?.push(...line);
  }
  return stretches.flatMap((stretch) => {
    const sides = [stretch.filter(isFirst), stretch.filter((one) => !isFirst(one))];
    return sides.every((side) => side.filter(isWide).length >= 4) ? sides.flat() : stretch;
  });
}
