import { atomsOf } from "../../ooxml/atoms.ts";
import { fixedHeightOf } from "../../ooxml/cell-looks.ts";
import type { Formatting } from "../../ooxml/formatting.ts";
import { boxOf } from "../../ooxml/frames.ts";
import { gapsOf, indentsOf, layersAround, lineRuleOf } from "../../ooxml/paragraph-measures.ts";
import { remember } from "../../ooxml/remember.ts";
import { isContainer } from "../../ooxml/story.ts";
import {
  child,
  descendants,
  elementsOf,
  isOn,
  twips,
  valueOf,
  type XmlElement,
} from "../../ooxml/xml.ts";

// An estimate of how text falls into lines, with no fonts to measure. All lengths are in points.

export interface SetLine {
  readonly text: string;
  /** The space above it. */
  readonly gap: number;
  readonly height: number;
  readonly startsPage?: boolean;
}

/** Shares of the size of the type, between those of Arial and Times. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/\t/, 2],
  [/[\sijlftrI.,:;'’!|()[\]/-]/, 0.28],
  [/[\p{Lu}mw]/u, 0.7],
  [/\p{Script=Arabic}/u, 0.42],
  [/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u, 1],
];
const USUAL_WIDTH = 0.5;
const LEADING = 1.15;
/** The size where a file names none, and the line that `w:line` takes as single. */
const [USUAL_SIZE, SINGLE_LINE] = [10, 12];
const CELL_MARGINS = 10.8;

const widths = new Map<string, number>();

function widthOf(word: string): number {
  let sum = 0;
  for (const letter of word)
    sum += remember(
      widths,
      letter,
      () => WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? USUAL_WIDTH,
    );
  return sum;
}

export const heightOf = (lines: readonly SetLine[]): number =>
  lines.reduce((sum, { gap, height }) => sum + gap + height, 0);

/** The lines of these paragraphs and tables. A row counts as one line. */
export function typeset(
  nodes: readonly XmlElement[],
  width: number,
  formatting: Formatting,
): SetLine[] {
  let gapBelow = 0;
  const set = (node: XmlElement): SetLine[] => {
    if (node.name === "w:tbl") return rowsOf(node, width, formatting);
    if (node.name !== "w:p") return isContainer(node) ? elementsOf(node).flatMap(set) : [];
    const { all } = layersAround(node, formatting);
    const gap = Math.max(gapBelow, Math.min(...gapsOf(all, "before")));
    gapBelow = Math.min(...gapsOf(all, "after"));
    return linesOf(node, width, gap, formatting);
  };
  return nodes.flatMap(set);
}

function linesOf(
  paragraph: XmlElement,
  width: number,
  gap: number,
  formatting: Formatting,
): SetLine[] {
  const { styles } = formatting;
  const { all } = layersAround(paragraph, formatting);
  const { line: spacing, rule } = lineRuleOf(all);
  const [near, firstLine, far] = indentsOf(all);
  const lines: SetLine[] = [];
  let startsPage = isOn(styles.ofParagraph(paragraph, "w:pageBreakBefore"));
  let [text, used, tallest] = ["", firstLine, 0];

  function endLine(size: number): void {
    const natural = tallest || size * LEADING;
    const height =
      rule === "exact"
        ? spacing
        : rule === "atLeast"
          ? Math.max(spacing, natural)
          : (natural * spacing) / SINGLE_LINE;
    lines.push({ text, gap: lines.length === 0 ? gap : 0, height, startsPage });
    [text, used, tallest, startsPage] = ["", 0, 0, false];
  }
  function place(word: string, length: number, height: number): void {
    if (word.trim() !== "" && tallest > 0 && used + length > width - near - far) endLine(0);
    [text, used, tallest] = [text + word, used + length, Math.max(tallest, height)];
  }
  function sizeOf(format: XmlElement | undefined): number {
    const name = isOn(styles.ofRun(format, paragraph, "w:rtl")) ? "w:szCs" : "w:sz";
    return Number(styles.ofRun(format, paragraph, name)?.attributes["w:val"]) / 2 || USUAL_SIZE;
  }

  for (const { node, format, run, text: words } of atomsOf([paragraph])) {
    if (!run) continue;
    const size = sizeOf(format);
    if (node.name === "w:br" || node.name === "w:cr") {
      text += " ";
      endLine(size);
      startsPage = node.attributes["w:type"] === "page";
    } else if (words === "")
      for (const picture of descendants(node, "wp:inline").slice(0, 1).map(boxOf))
        place("", picture.width || 0, picture.height || 0);
    // A word too long for any line is broken.
    for (const word of words.replace("\n", "").match(/\s+|\S{1,20}/g) ?? [])
      place(word, widthOf(word) * size, size * LEADING);
  }
  text += " ";
  endLine(sizeOf(child(child(paragraph, "w:pPr"), "w:rPr")));
  return lines;
}

/** The room for text across each cell of a row. */
export function cellWidthsOf(table: XmlElement, row: XmlElement, width: number): number[] {
  const grid = elementsOf(child(table, "w:tblGrid"), "w:gridCol").map(
    ({ attributes }) => twips(attributes["w:w"]) / 20,
  );
  const cells = descendants(row, "w:tc");
  let column = Number(valueOf(child(row, "w:trPr"), "w:gridBefore") ?? 0);
  return cells.map((cell) => {
    const span = Number(valueOf(child(cell, "w:tcPr"), "w:gridSpan") ?? 1);
    const spanned = grid.slice(column, (column += span)).reduce((sum, one) => sum + one, 0);
    const { "w:w": own, "w:type": unit } = child(child(cell, "w:tcPr"), "w:tcW")?.attributes ?? {};
    const preferred = unit === "dxa" ? twips(own) / 20 : 0;
    // Some programs write a grid of token widths, and leave the rest to Word.
    const widest = Math.max(spanned, preferred);
    return (widest > CELL_MARGINS ? widest : width / cells.length) - CELL_MARGINS;
  });
}

function rowsOf(table: XmlElement, width: number, formatting: Formatting): SetLine[] {
  return descendants(table, "w:tr").map((row) => {
    const rooms = cellWidthsOf(table, row, width);
    const cells = descendants(row, "w:tc").map((cell, at) =>
      typeset(elementsOf(cell), rooms[at] ?? width, formatting),
    );
    const least = twips(valueOf(child(row, "w:trPr"), "w:trHeight")) / 20;
    return {
      text: cells.flatMap((lines) => lines.map(({ text }) => text)).join(""),
      gap: 0,
      height: fixedHeightOf(row) ?? Math.max(least, ...cells.map(heightOf)),
    };
  });
}
