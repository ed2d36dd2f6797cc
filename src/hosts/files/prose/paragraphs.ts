import type { Paragraph } from "../../../core/document/paper.ts";
import { groupBy } from "../../../core/group-by.ts";
import { footnotesOf, furnitureOf, noteMarkOf } from "./furniture.ts";
import { hullOf, isBelow, overlap, quantile, wallsAt, widthOf } from "./printed.ts";
import type { Extent, PrintedLine, PrintedPage } from "./printed.ts";
import { bracketTurner } from "./reading-order.ts";
import { isColumns, isRuledOff, rowsOf, type Row, type Stack } from "./rows.ts";
import { paragraphOf, type Stretch } from "./words.ts";
import { BULLET, endsSentence, goesOn, joiner, opensClause } from "./wrapping.ts";

/** A paragraph in the making. */
interface Open extends Pick<Paragraph, "cell" | "part"> {
  readonly lines: PrintedLine[];
  /** The margins around its last line. */
  measure: Extent;
}

/** The paragraphs and cells of a printed file, and after them its footnotes and running lines. */
export function paragraphsOn(pages: readonly PrintedPage[]): Paragraph[] {
  const furniture = furnitureOf(pages);
  const all = pages.flatMap(({ lines }) => lines);
  const bodies = pages.map(({ lines }) => lines.filter((line) => !furniture.has(line)));
  const measures = measuresOf(pages, bodies);
  const isWrapped = wrapTest(bodies);
  const [body, notes, marksOn]: [Open[], Open[], string[][]] = [[], [], []];
  let rowCount = 0;
  /** What the last page or column ended with. */
  let ends: Open[] = [];

  pages.forEach((page, index) => {
    const lines = bodies[index] ?? [];
    const { from, marks } = footnotesOf(lines);
    const across = measures.get(Math.round(page.width)) ?? hullOf(lines);
    const flow = (
      stack: Stack,
      measure: Extent,
      cell?: Open["cell"],
      before?: Open,
    ): Open | undefined => {
      let open = before;
      for (const line of stack) {
        const last = open?.lines.at(-1);
        const isCut = last?.page === line.page && isRuledOff(last, line, page.rules);
        if (open && !isCut && isWrapped(open, line)) open.lines.push(line);
        else body.push((open = { lines: [line], measure, ...(cell && { cell }) }));
        open.measure = walledIn(line, measure, page);
      }
      return open;
    };
    const rows = rowsOf(lines.slice(0, from), page);
    const columns = columnsOf(rows.map((row) => (isColumns(row, page) ? [] : row)));
    rows.forEach((row, at) => {
      if (row.length > 1 && !isColumns(row, page)) {
        const carried = at === 0 ? ends.filter(({ cell }) => cell) : [];
        const number = rowCount++;
        ends = row.flatMap((stack) => {
          const { column, measure } = columns.get(stack) ?? { column: 0, measure: across };
          const before = carried.find(
            ({ lines: last }) =>
              overlap(hullOf(last), measure) &&
              last.length > 1 &&
              !endsSentence(last.at(-1)?.text ?? ""),
          );
          return flow(stack, measure, { row: number, column }, before) ?? [];
        });
        return;
      }
      for (const stack of row) {
        const [head] = stack;
        // One cell may run on alone to the next page.
        const before = ends.findLast(
          ({ cell, measure }) => !cell || (at === 0 && head && overlap(head, measure)),
        );
        const isColumn =
          row.length > 1 ||
          (before &&
            !before.cell &&
            at === 0 &&
            widthOf(hullOf(stack)) < widthOf(before.measure) * 1.1 &&
            widthOf(before.measure) < widthOf(across) * 0.6);
        ends = [flow(stack, isColumn ? hullOf(stack) : across, undefined, before)].flatMap(
          (one) => one ?? [],
        );
      }
    });
    marksOn.push(marks);
    for (const line of lines.slice(from)) {
      const open = marks.includes(noteMarkOf(line.text) ?? "") ? undefined : notes.at(-1);
      if (open) open.lines.push(line);
      else notes.push({ lines: [line], measure: across, part: "footnote" });
    }
  });

  const running = [...groupBy(furniture, ([, key]) => key)].flatMap(([key, [first]]): Open | [] => {
    const line = first?.[0];
    if (key === "" || !line) return [];
    const isAtTop = line.base * 2 < (pages[line.page - 1]?.height ?? 0);
    return { lines: [line], measure: line, part: isAtTop ? "header" : "footer" };
  });
  const turn = bracketTurner(all.map(({ stretches }) => stretches));
  const join = joiner(all.map(({ text }) => text));
  return [...body, ...notes, ...running].flatMap(({ lines, cell, part }) => {
    const stretches = lines.flatMap((line, at): Stretch[] => {
      const next = lines[at + 1];
      const { drop, space } = next ? join(line.text, next.text) : { drop: 0, space: "" };
      const kept = line.stretches
        .map((one, place) =>
          place === line.stretches.length - 1 && drop
            ? { ...one, text: one.text.slice(0, -drop) }
            : turn(one),
        )
        .filter(({ text, isRaised }) => !isRaised || !marksOn[line.page - 1]?.includes(text));
      return [...kept, { text: space }];
    });
    const [head, ...rest] = stretches;
    const isBulleted = head && BULLET.test(head.text) && /^.\t/u.test(lines[0]?.text ?? "");
    const paragraph = paragraphOf(
      isBulleted ? [{ ...head, text: head.text.slice(1) }, ...rest] : stretches,
    );
    return paragraph.text === ""
      ? []
      : {
          ...paragraph,
          page: lines[0]?.page,
          ...(cell && { cell }),
          ...(part && { part }),
          ...(isBulleted && { label: "•" }),
        };
  });
}

/** The margins of the text, for each width of page. A page of short lines is taken to have even ones. */
function measuresOf(pages: readonly PrintedPage[], bodies: readonly Stack[]): Map<number, Extent> {
  const byWidth = groupBy(pages.entries(), ([, { width }]) => Math.round(width));
  return new Map(
    Array.from(byWidth, ([width, same]) => {
      const lines = same.flatMap(([at]) => bodies[at] ?? []);
      const left =
        quantile(
          lines.map((line) => line.left),
          0.05,
        ) ?? 0;
      const right =
        quantile(
          lines.map((line) => line.right),
          0.95,
        ) ?? width;
      const margin = Math.max(Math.min(left, width - right), width * 0.15);
      return [width, { left: Math.min(left, margin), right: Math.max(right, width - margin) }];
    }),
  );
}

function walledIn(line: PrintedLine, measure: Extent, { rules }: PrintedPage): Extent {
  const walls = wallsAt(rules, line).map(({ left }) => left);
  const left = Math.max(...walls.filter((wall) => wall < line.left + 1)) + line.size / 2;
  const right = Math.min(...walls.filter((wall) => wall > line.right - 1)) - line.size / 2;
  return Number.isFinite(left + right) ? { left, right } : measure;
}

/** The column of each cell, by the fullest row of its table, and the room that the column has. */
function columnsOf(rows: readonly Row[]): Map<Stack, { column: number; measure: Extent }> {
  let table = 0;
  const tables = groupBy(rows, (row) => (row.length > 1 ? table : -++table));
  const columns = new Map<Stack, { column: number; measure: Extent }>();
  for (const same of tables.values()) {
    const count = Math.max(...same.map(({ length }) => length));
    const full = same.filter(({ length }) => length === count);
    const bands = Array.from({ length: count }, (_, at) =>
      hullOf(full.flatMap((row) => row[at] ?? [])),
    );
    for (const row of same) {
      let column = -1;
      for (const stack of row) {
        const own = hullOf(stack);
        const found =
          row.length === count
            ? -1
            : bands.findIndex((band, at) => at > column && overlap(band, own));
        column = Math.max(found, column + 1);
        columns.set(stack, { column, measure: hullOf([own, bands[column] ?? own]) });
      }
    }
  }
  return columns;
}

/** Whether a line goes on from a paragraph: the last line had no room for its first word, and no space parts them. */
function wrapTest(bodies: readonly Stack[]): (open: Open, line: PrintedLine) => boolean {
  const steps = bodies.flatMap((lines) =>
    lines.flatMap((line, at) => {
      const last = lines[at - 1];
      return last &&
        isBelow(line, last) &&
        widthOf(last) > last.size * 15 &&
        !endsSentence(last.text) &&
        !opensClause(last.text, line.text)
        ? { size: Math.round(line.size), step: (line.base - last.base) / line.size }
        : [];
    }),
  );
  const usual = (some: typeof steps): number | undefined =>
    quantile(
      some.map(({ step }) => step),
      0.5,
    );
  const leadings = new Map(
    Array.from(
      groupBy(steps, ({ size }) => size),
      ([size, same]) => [size, same.length > 2 ? usual(same) : undefined],
    ),
  );
  const overall = usual(steps) ?? 1.2;

  return ({ lines, measure }, line) => {
    const [last, earlier] = [lines.at(-1), lines.at(-2)];
    if (!last || opensClause(last.text, line.text)) return false;
    const { size } = last;
    const isOverleaf = last.page !== line.page || isBelow(last, line);
    const step = (line.base - last.base) / size;
    const leading =
      earlier?.page === last.page && isBelow(last, earlier)
        ? (last.base - earlier.base) / size
        : (leadings.get(Math.round(size)) ?? overall);
    const room = last.isRtl ? last.left - measure.left : measure.right - last.right;
    const isFull = room < line.firstWord + size * 0.6;
    if (
      goesOn(last.text, line.text) &&
      (isOverleaf || (step > 0.5 && step < Math.max(leading * 1.25, isFull ? 2.6 : 0)))
    )
      return isFull || widthOf(last) > widthOf(measure) / 2;
    if (
      Math.abs(line.size - size) > size * 0.12 ||
      (last.isRtl !== line.isRtl && endsSentence(last.text))
    )
      return false;
    if (!isOverleaf && (step < 0.5 || step > leading + 0.2)) return false;
    if (last.isBold !== line.isBold && (endsSentence(last.text) || (isOverleaf && line.isBold)))
      return false;
    const startOf = (one: PrintedLine): number => (one.isRtl ? one.right : one.left);
    const isIndented =
      earlier && !isOverleaf && Math.abs(startOf(line) - startOf(last)) > size * 0.8;
    if (isIndented && endsSentence(last.text)) return false;
    // A quotation has margins of its own, which its other lines show.
    const hull = hullOf([...lines.slice(-3), line]);
    const isFlush =
      widthOf(last) > widthOf(measure) * 0.6 &&
      (last.isRtl ? last.left - hull.left : hull.right - last.right) < line.firstWord + size * 0.6;
    return isFull || (isFlush && !endsSentence(last.text) && room < widthOf(measure) * 0.2);
  };
}
