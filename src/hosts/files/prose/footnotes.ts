import { quantile, type PrintedLine } from "./printed.ts";

const markOf = ({ text }: PrintedLine): string => /^(?:\p{Nd}{1,3}|[*†‡]+)/u.exec(text)?.[0] ?? "";

/** Parts a page's body from its notes: the small print at its foot that starts with a mark raised above. */
export function footnotesOf(all: readonly PrintedLine[]): {
  lines: PrintedLine[];
  notes: PrintedLine[][];
  marks: string[];
} {
  const raised = all.flatMap(({ stretches }) =>
    stretches.flatMap(({ text, isRaised }, at) => (isRaised && at > 0 ? text : [])),
  );
  const largest = quantile(all, ({ size }) => size, 0.95);
  const [lines, notes, marks]: [PrintedLine[], PrintedLine[][], string[]] = [[...all], [], []];
  for (let at = all.length - 1, line; (line = all[at]) && line.size < largest - 0.4; at--) {
    if (!raised.includes(markOf(line))) continue;
    marks.push(markOf(line));
    notes.unshift(lines.splice(at));
  }
  return { lines, notes, marks };
}
