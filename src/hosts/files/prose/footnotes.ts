import { quantile, type PrintedLine } from "./printed.ts";

/** A page's lines, without its footnotes. */
interface Parted {
  readonly lines: PrintedLine[];
  /** Each note that starts on this page, with all its lines. */
  readonly notes: PrintedLine[][];
  readonly marks: string[];
}

const markOf = ({ text }: PrintedLine): string => /^(?:\p{Nd}{1,3}|[*†‡]+)/u.exec(text)?.[0] ?? "";

/** A note is small print at a page's foot, which starts with a mark that is raised in the text above. */
export function footnotesOf(pages: readonly (readonly PrintedLine[])[]): Parted[] {
  // Notes may fill most of a page, and half of a file.
  const bodySize = quantile(pages.flat(), ({ size }) => size, 0.75);
  /** The last note of the page before. */
  let open: PrintedLine[] | undefined;
  return pages.map((all) => {
    const raised = all.flatMap(({ stretches }) =>
      stretches.flatMap(({ text, isRaised }, at) => (isRaised && at > 0 ? text : [])),
    );
    const from = all.findLastIndex(({ size }) => size > bodySize - 0.4) + 1;
    const { lines, notes, marks }: Parted = { lines: [...all], notes: [], marks: [] };
    for (let at = all.length - 1, line; at >= from && (line = all[at]); at--) {
      if (!raised.includes(markOf(line))) continue;
      marks.push(markOf(line));
      notes.unshift(lines.splice(at));
    }
    // A long note runs on to the next page, with no mark.
    const runsOn =
      from > 0 &&
      lines.length > from &&
      lines.slice(from).every(({ size }) => Math.abs(size - (open?.at(-1)?.size ?? 0)) < 0.2);
    if (runsOn) open?.push(...lines.splice(from));
    open = notes.at(-1) ?? (runsOn ? open : undefined);
    return { lines, notes, marks };
  });
}
