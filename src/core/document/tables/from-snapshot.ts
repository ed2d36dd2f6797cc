import { groupBy } from "../../group-by.ts";
import type { Block, Snapshot } from "../snapshot.ts";
import { readFigure } from "./figure.ts";
import { rowIn } from "./labelled-line.ts";
import { isWordy, splitRows } from "./split.ts";
import { isBlank, statementOf, type Printed, type Statement, type Table } from "./statement.ts";

const CAPTION_LINES = 2;
const EMPTY: Printed = { text: "" };

/** The tables of the open document. */
export function statementIn({ blocks }: Snapshot): Statement {
  const stretches: Block[][] = [];
  for (const block of blocks.filter(({ part }) => part === "body" || part === "textbox")) {
    const last = stretches.at(-1);
    if (block.cell && last?.[0]?.cell) last.push(block);
    else stretches.push([block]);
  }
  const [tables, prose]: [Table<Printed>[], Printed[]] = [[], []];
  let above: string[] = [];
  let typed: Printed[][] | undefined;
  for (const stretch of stretches) {
    if (stretch[0]?.cell) {
      typed = undefined;
      const found = splitRows(unmerged(rowsOf(stretch)), above.join("\n"));
      tables.push(...found.tables);
      prose.push(...found.prose);
      above = [];
    } else if (!isBlank(printedOf(stretch))) {
      const line = printedOf(stretch);
      const row = rowIn(line);
      prose.push(line);
      if (row && !typed) tables.push({ rows: (typed = []), caption: above.at(-1) ?? "" });
      if (row) typed?.push(row);
      else typed = undefined;
      above = row ? [] : [...above.slice(1 - CAPTION_LINES), line.text];
    }
  }
  return statementOf(tables, prose);
}

function rowsOf(blocks: readonly Block[]): Printed[][] {
  return [...groupBy(blocks, ({ cell }) => cell?.row).values()].map((row) =>
    [...groupBy(row, ({ cell }) => cell?.column).values()].map(printedOf),
  );
}

/** What a reader of the page sees of these paragraphs. */
function printedOf(blocks: readonly Block[]): Printed {
  const seen = blocks.map(({ id, text, spans }) => ({
    block: id,
    text: spans
      .filter(({ kind }) => kind === "hidden")
      .reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text)
      .trim(),
  }));
  const filled = seen.filter((one) => !isBlank(one));
  return { block: (filled[0] ?? seen[0])?.block, text: filled.map(({ text }) => text).join("\n") };
}

function kindOf(cell: Printed | undefined): string {
  const figure = cell && readFigure(cell.text);
  return !cell || isBlank(cell)
    ? ""
    : !figure
      ? "words"
      : figure.unit === "percent"
        ? "percent"
        : "figure";
}

/** A snapshot does not say which cells are merged, so a short row is fitted to the full ones. */
function unmerged(rows: readonly Printed[][]): Printed[][] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const model = rows.find((row) => row.length === width && !isWordy(row)) ?? [];
  return rows.map((row, index) => {
    if (row.length === width || row.length === 1) return row;
    const below = rows[index + 1];
    if (isWordy(row) && below?.length === width && isWordy(below)) return overGroups(row, below);
    const fit = (cells: Printed[]): number =>
      cells.filter((cell, at) => kindOf(cell) !== "" && kindOf(cell) === kindOf(model[at])).length;
    const gap = Array.from({ length: width - row.length }, () => EMPTY);
    return row
      .map((_, at) => row.toSpliced(at + 1, 0, ...gap))
      .reduce((best, cells) => (fit(cells) > fit(best) ? cells : best));
  });
}

/** A heading that is merged downwards has an empty cell under it, and a group's heading has not. */
function overGroups(headings: readonly Printed[], below: readonly Printed[]): Printed[] {
  const [first, last] = [
    below.findIndex((cell) => !isBlank(cell)),
    below.findLastIndex((cell) => !isBlank(cell)),
  ];
  return below.map((_, at) =>
    at < first
      ? (headings[at] ?? EMPTY)
      : at > last
        ? (headings.at(at - below.length) ?? EMPTY)
        : EMPTY,
  );
}
