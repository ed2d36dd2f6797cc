import { groupBy } from "../../../core/group-by.ts";
import { hullOf, isBelow, quantile, widthOf, type Extent, type PrintedLine } from "./printed.ts";
import { endsSentence, goesOn, isTabbedItem, opensClause } from "./wrapping.ts";

/** The lines of a paragraph so far, and the margins around the last. */
export interface Unfinished {
  readonly lines: readonly PrintedLine[];
  readonly measure: Extent;
}

/** In parts of the text's size: from one line to the next, and what a paragraph adds to that. */
const [SINGLE_SPACING, DOUBLE_SPACING, SPACE_BETWEEN] = [1.2, 2.6, 0.2];

const stepOf = (upper: PrintedLine, lower: PrintedLine): number =>
  (lower.base - upper.base) / upper.size;
const isOverleaf = (last: PrintedLine, line: PrintedLine): boolean =>
  last.page !== line.page || isBelow(last, line);
const startOf = ({ isRtl, left, right }: PrintedLine): number => (isRtl ? right : left);

/** The file's line spacing at each size, and whether it leaves more before a new clause. */
function spacingOf(lines: readonly PrintedLine[]): {
  leadingAt: (size: number) => number;
  isSpaced: boolean;
} {
  const pairs = lines.flatMap((line, at) => {
    const last = lines[at - 1];
    return last && !isOverleaf(last, line) && isBelow(line, last)
      ? { last, step: stepOf(last, line), isNew: opensClause(last.text, line.text) }
      : [];
  });
  const wraps = pairs.filter(
    ({ last, isNew }) => !isNew && widthOf(last) > last.size * 15 && !endsSentence(last.text),
  );
  const usual = (some: typeof pairs): number => quantile(some, ({ step }) => step);
  const overall = usual(wraps) || SINGLE_SPACING;
  const bySize = [...groupBy(wraps, ({ last }) => Math.round(last.size))];
  const leadings = new Map(
    bySize.map(([size, same]) => [size, same.length > 2 ? usual(same) : overall]),
  );
  return {
    leadingAt: (size) => leadings.get(Math.round(size)) ?? overall,
    isSpaced: usual(pairs.filter(({ isNew }) => isNew)) > overall + SPACE_BETWEEN,
  };
}

/** A line goes on from a paragraph if the last had no room for its first word, and no space parts them. */
export function wrapTest(
  all: readonly PrintedLine[],
): (open: Unfinished, line: PrintedLine) => boolean {
  const { leadingAt, isSpaced } = spacingOf(all);
  return ({ lines, measure }, line) => {
    const [last, earlier] = [lines.at(-1), lines.at(-2)];
    if (!last || isTabbedItem(line.text)) return false;
    const [{ size }, step, isTurned] = [last, stepOf(last, line), isOverleaf(last, line)];
    // Where clauses stand apart, "; (b)" at the head of a line is a list inside a sentence.
    const mayOpen = !isSpaced || (isTurned && !/[;,؛،]/.test(last.text.slice(-6)));
    if (mayOpen && opensClause(last.text, line.text)) return false;

    const leading = earlier && !isOverleaf(earlier, last) ? stepOf(earlier, last) : leadingAt(size);
    const roomIn = ({ left, right }: Extent): number =>
      last.isRtl ? last.left - left : right - last.right;
    const fits = (within: Extent): boolean => roomIn(within) > line.firstWord + size * 0.6;
    const isFull = !fits(measure);
    const isNext = (most: number): boolean => isTurned || (step > 0.5 && step <= most);
    if (
      goesOn(last.text, line.text) &&
      !opensClause(last.text, line.text) &&
      isNext(Math.max(leading * 1.25, isFull ? DOUBLE_SPACING : 0))
    )
      return isFull || widthOf(last) > widthOf(measure) / 2;

    const isUnlike =
      last.isRtl !== line.isRtl ||
      last.isBold !== line.isBold ||
      (earlier !== undefined && !isTurned && Math.abs(startOf(line) - startOf(last)) > size * 0.8);
    if (!isNext(leading + SPACE_BETWEEN) || Math.abs(line.size - size) > size * 0.12) return false;
    if (endsSentence(last.text)) return isFull && !isUnlike;
    if (isTurned && line.isBold && !last.isBold) return false;
    // A quotation has margins of its own, which its other lines show.
    return (
      isFull ||
      (roomIn(measure) < widthOf(measure) * 0.2 &&
        widthOf(last) > widthOf(measure) * 0.6 &&
        !fits(hullOf([...lines.slice(-3), line])))
    );
  };
}
