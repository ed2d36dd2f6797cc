import { gapBetween, hullOf, isBelow, isLevel, overlap, wallsAt, widthOf } from "./printed.ts";
import type { Area, PrintedLine, PrintedPage } from "./printed.ts";
import { goesOn, markerIn } from "./wrapping.ts";

/** Lines that stand one under another: a cell, a column, or prose across the page. */
export type Stack = PrintedLine[];
/** Stacks that stand side by side. A row of one is prose. */
export type Row = Stack[];

/** Finds the rows of a page by where its reading order goes sideways or back up. */
export function rowsOf(page: PrintedPage): Row[] {
  const { lines, rules } = page;
  const rows: Row[] = [];
  for (const line of withLabelsJoined(lines, rules)) {
    const row = rows.at(-1);
    const stack = row?.at(-1);
    const last = stack?.at(-1);
    if (!row || !stack || !last) rows.push([[line]]);
    else if (isBelow(line, last) || overlap(line, last)) {
      const isOut =
        row.length > 1 &&
        (!overlap(line, hullOf(stack)) ||
          row.slice(0, -1).some((other) => overlap(line, hullOf(other))) ||
          isRuledOff(last, line, rules) ||
          (!isColumns(row, page) &&
            row.every((other) => line.base - (other.at(-1)?.base ?? 0) > line.size * 3)));
      if (isOut) rows.push([[line]]);
      else stack.push(line);
    } else if (row.length > 1) row.push([line]);
    else {
      const cell = stack.splice(firstBeside(stack, line, rules));
      if (stack.length === 0) rows.pop();
      rows.push([cell, [line]]);
    }
  }
  return withoutTabbedProse(rows, rules);
}

/** A bullet, a box to tick, or a clause's number. */
const isLabel = (text: string): boolean =>
  /^(?:[^\p{L}\p{N}]|o|[[(] ?[x#]? ?[\])])$/iu.test(text) ||
  (text.length < 25 && (markerIn(`${text}\tA`)?.end ?? 0) >= text.length);

const isWalled = (a: PrintedLine, b: PrintedLine, rules: readonly Area[]): boolean =>
  wallsAt(rules, a).some(
    ({ left }) => left > Math.min(a.right, b.right) - 1 && left < Math.max(a.left, b.left) + 1,
  );

/** An underline is as long as its words, and a table's rule is longer. */
export const isRuledOff = (
  upper: PrintedLine,
  lower: PrintedLine,
  rules: readonly Area[],
): boolean =>
  rules.some(
    (rule) =>
      rule.top > upper.base + upper.size * 0.2 &&
      rule.bottom < lower.base - lower.size / 2 &&
      rule.left < upper.left + 1 &&
      rule.right > upper.right + 1,
  );

const tabbed = (first: PrintedLine, second: PrintedLine): PrintedLine => ({
  ...second,
  ...hullOf([first, second]),
  stretches: [...first.stretches, { text: "\t" }, ...second.stretches],
  text: `${first.text}\t${second.text}`,
  firstWord: first.firstWord,
});

/** A clause's number or a bullet, and the words after its tab, are one line. */
function withLabelsJoined(lines: readonly PrintedLine[], rules: readonly Area[]): PrintedLine[] {
  const joined: PrintedLine[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const isNear = last && isLevel(last, line) && gapBetween(last, line) < line.size * 7;
    if (
      isNear &&
      /\p{L}|[[_.]{2}/u.test(line.text) &&
      isLabel(last.text) &&
      !isWalled(last, line, rules)
    )
      joined.splice(-1, 1, tabbed(last, line));
    else joined.push(line);
  }
  return joined;
}

/** Where, among lines that seemed to be prose, the cell beside this line starts. */
function firstBeside(stack: Stack, line: PrintedLine, rules: readonly Area[]): number {
  let from = stack.length - 1;
  for (let upper, lower; (upper = stack[from - 1]) && (lower = stack[from]); from--) {
    const isInBox =
      isWalled(upper, line, rules) &&
      !isRuledOff(upper, lower, rules) &&
      lower.base - upper.base < lower.size * 1.6;
    if (overlap(upper, line) || (isBelow(line, upper) && !isInBox)) break;
  }
  return from;
}

/** A line with tabs in it is no row of a table, if its last words wrap to the margin or no row is near. */
function withoutTabbedProse(rows: readonly Row[], rules: readonly Area[]): Row[] {
  const done: Row[] = [];
  rows.forEach((row, at) => {
    const heads = row.flatMap((stack) => stack.slice(0, 1));
    const [first, second] = heads;
    const [tail = [], next] = [row.at(-1), rows[at + 1]?.[0]?.[0]];
    const isProse =
      first &&
      row.slice(0, -1).every((stack) => stack.length === 1) &&
      heads.every((head) => isLevel(head, first)) &&
      (!second ||
        (!isWalled(first, second, rules) &&
          ([rows[at - 1], rows[at + 1]].every((other) => (other?.length ?? 1) === 1) ||
            (rows[at + 1]?.length === 1 && goesOn(tail.at(-1)?.text ?? "", next?.text ?? "")))));
    if (!isProse) return void done.push(row);
    const lines = [heads.reduce(tabbed), ...tail.slice(1)];
    const last = done.at(-1);
    if (last?.length === 1) last[0]?.push(...lines);
    else done.push([lines]);
  });
  return done;
}

/** Columns of prose are tall and alike, where a table's cells are short or a translation's run the other way. */
export function isColumns(row: Row, page: PrintedPage): boolean {
  const [first = []] = row;
  const width = widthOf(hullOf(first));
  const isMostlyRtl = (stack: Stack): boolean =>
    stack.filter(({ isRtl }) => isRtl).length * 2 > stack.length;
  return (
    row.length > 1 &&
    first.length >= 8 &&
    width * row.length > page.width * 0.55 &&
    row.every(
      (stack) => isMostlyRtl(stack) === isMostlyRtl(first) && widthOf(hullOf(stack)) < width * 1.2,
    )
  );
}
