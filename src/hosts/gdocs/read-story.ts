import type { Alteration } from "../../core/document/markup.ts";
import type { Block } from "../../core/document/snapshot.ts";
import type { DocsPart, Segment } from "./add-on.ts";
import type { Bullet, StructuralElement, Suggested, TableRow } from "./api-shapes.ts";
import { blockOf, leadingLook } from "./blocks.ts";
import { isLiveMark, liveText, runsOf, splitAfter, unite, type Run } from "./runs.ts";
import { colourOf, type Backdrop } from "./visibility.ts";

/** One run of prose: a tab's body, a footnote, a header or a footer. */
export interface Story {
  readonly segment: Segment;
  readonly part: DocsPart;
  readonly content: readonly StructuralElement[];
  /** The suggestions that bring or take all of it, as they do a footnote with its mark. */
  readonly fate: Suggested;
  readonly backdrop: Backdrop;
  readonly labelOf: (bullet: Bullet) => string;
}

/** The runs up to a paragraph mark that is not struck out. */
export interface Stretch {
  readonly segment: Segment;
  readonly part: DocsPart;
  readonly runs: readonly Run[];
  /** Undefined where everything is struck out, as in a removed row. */
  readonly block: Block | undefined;
}

/** A suggestion about something other than runs. */
export interface Restructuring {
  readonly kind: Alteration["kind"];
  readonly suggestionId: string;
  /** The index of the first stretch that it concerns. */
  readonly stretch: number;
}

/** What the stories read so far have given. */
export interface Gathered {
  readonly stretches: Stretch[];
  readonly restructurings: Restructuring[];
  rows: number;
  hasEquation: boolean;
}

interface Surroundings {
  readonly path: readonly number[];
  readonly fate: Suggested;
  readonly backdrop: Backdrop;
  readonly cell: Block["cell"];
  readonly readOnly: boolean;
}

const within = (outer: Suggested, inner: Suggested): Suggested => ({
  suggestedInsertionIds: unite(outer.suggestedInsertionIds, inner.suggestedInsertionIds),
  suggestedDeletionIds: unite(outer.suggestedDeletionIds, inner.suggestedDeletionIds),
});
const idsOf = (suggested: Suggested): string[] => [
  ...suggested.suggestedInsertionIds,
  ...suggested.suggestedDeletionIds,
];

export function readStory(
  { segment, part, content, fate, backdrop, labelOf }: Story,
  into: Gathered,
): void {
  function note(kind: Alteration["kind"], ids: readonly string[]): void {
    for (const suggestionId of ids)
      into.restructurings.push({ kind, suggestionId, stretch: into.stretches.length });
  }

  /** Takes paragraphs that follow each other with no table or section break between them. */
  function readFlow(flow: readonly Run[], { cell, readOnly }: Surroundings): void {
    const groups = splitAfter(flow, isLiveMark).map(withLastMarkKept);
    const lastLive = groups.findLastIndex((runs) => liveText(runs) !== "");
    groups.forEach((runs, position) => {
      let block: Block | undefined;
      if (position <= lastLive) {
        const { bullet } = leadingLook(runs);
        const label = bullet ? labelOf(bullet) : "";
        block = blockOf(runs, { part, label, cell, readOnly, joinsNext: position < lastLive });
      }
      into.stretches.push({ segment, part, runs, block });
    });
  }

  function readRow(row: TableRow, around: Surroundings): void {
    const rowFate = within(around.fate, row);
    const isNew = (id: string): boolean => !idsOf(rowFate).includes(id);
    note("row-added", rowFate.suggestedInsertionIds);
    note("row-removed", rowFate.suggestedDeletionIds);
    note("format", Object.keys(row.suggestedTableRowStyleChanges).filter(isNew));
    const number = into.rows++;
    let column = 0;
    row.tableCells.forEach((cell, position) => {
      note("cell", idsOf(cell).filter(isNew));
      note("format", Object.keys(cell.suggestedTableCellStyleChanges).filter(isNew));
      const colour = colourOf(cell.tableCellStyle?.backgroundColor) ?? around.backdrop.colour;
      read(cell.content, {
        ...around,
        backdrop: { ...around.backdrop, colour },
        path: [...around.path, position],
        fate: within(rowFate, cell),
        cell: { row: number, column },
      });
      if (cell.suggestedDeletionIds.length === 0) column++;
    });
  }

  function read(elements: readonly StructuralElement[], around: Surroundings): void {
    let flow: Run[] = [];
    let position = 0;
    for (const { paragraph, sectionBreak, table, tableOfContents } of elements) {
      // Apps Script has no element type for a section break, so none counts in a path.
      const path = [...around.path, sectionBreak ? position : position++];
      if (paragraph) {
        flow.push(...runsOf(paragraph, path, around.fate, around.backdrop));
        into.hasEquation ||= paragraph.elements.some(({ equation }) => equation);
        continue;
      }
      readFlow(flow, around);
      flow = [];
      if (sectionBreak) note("object", idsOf(sectionBreak));
      if (tableOfContents) {
        const inner = within(around.fate, tableOfContents);
        read(tableOfContents.content, { ...around, path, fate: inner, readOnly: true });
      }
      table?.tableRows.forEach((row, number) => {
        readRow(row, { ...around, path: [...path, number], fate: within(around.fate, table) });
      });
    }
    readFlow(flow, around);
  }

  read(content, { path: [], fate, backdrop, cell: undefined, readOnly: false });
}

/** Text that stays needs a paragraph to stay in, whatever is suggested for the last mark. */
function withLastMarkKept(runs: Run[]): Run[] {
  const last = runs.at(-1);
  if (!last || isLiveMark(last) || liveText(runs) === "") return runs;
  return runs.with(-1, { ...last, deletions: [] });
}
