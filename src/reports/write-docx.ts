import {
  Document,
  HeadingLevel,
  Packer,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  type IParagraphOptions,
} from "docx";
import { digitsOf, LANGUAGES } from "../core/language/language.ts";
import { directionOf } from "../core/language/script.ts";
import type { Direction } from "../core/language/traits.ts";
import { pageFooter, runsOf } from "./docx-parts.ts";
import { FILLS, storable, type Report, type Section } from "./report.ts";

/** A4 less its margins, in twentieths of a point. */
const WIDTH = 9026;
const LABEL_WIDTH = 2100;
const LETTER_WIDTH = 100;
const MOST_UNSPLIT_LINES = 15;
const BORDER = { style: "single", size: 4, color: "C8CCD2" } as const;

interface Cell {
  readonly text: string;
  readonly isStrong?: boolean;
  readonly fill?: string;
}

export async function writeDocx({
  language,
  title,
  legend,
  facts,
  notes,
  sections,
}: Report): Promise<Uint8Array<ArrayBuffer>> {
  const { direction, locale } = LANGUAGES[language];
  const labelled = (pairs: readonly (readonly [string, string])[]): Cell[][] =>
    pairs
      .filter(([, value]) => value !== "")
      .map(([label, text]) => [{ text: label, isStrong: true }, { text }]);
  const pairWidths = [LABEL_WIDTH, WIDTH - LABEL_WIDTH];

  function contentOf({
    columns,
    rows,
    isWide,
    isList,
    isProse,
    isPlain,
  }: Section): (Paragraph | Table)[] {
    const numbered = (index: number, text: string): string =>
      `${digitsOf(index + 1, language)}. ${text}`;
    if (isPlain)
      return rows.flatMap(({ cells }) =>
        paragraphsOf(cells.join("\n"), direction, { spacing: { after: 70 } }),
      );
    if (isProse)
      return rows.flatMap(({ cells: [name = "", first = "", ...rest] }, index) => [
        ...paragraphsOf(numbered(index, name), direction, { heading: HeadingLevel.HEADING_2 }),
        ...[
          first,
          ...rest.flatMap((text, at) => (text ? `${columns[at + 2] ?? ""}: ${text}` : [])),
        ].flatMap((text) => paragraphsOf(text, direction, { spacing: { after: 70 } })),
      ]);

    if (isList)
      return rows.map(({ cells: [first = "", second] }, index) => {
        const [lead, rest] = second === undefined ? ["", first] : [`${first}: `, second];
        const runs = (text: string, bold = false): ReturnType<typeof runsOf> =>
          runsOf(storable(text).replaceAll("\n", " "), direction, { bold });
        return new Paragraph({
          bidirectional: direction === "rtl",
          spacing: { after: 70 },
          children: [...runs(numbered(index, lead), lead !== ""), ...runs(rest)],
        });
      });
    if (isWide) {
      return rows.flatMap(({ cells: [name = "", result = "", ...rest], tone = "plain" }) => [
        tableOf(
          [
            [result, name].map((text) => ({ text, isStrong: true, fill: FILLS[tone] })),
            ...labelled(rest.map((text, index) => [columns[index + 2] ?? "", text])),
          ],
          pairWidths,
          direction,
          true,
        ),
        new Paragraph({ spacing: { after: 60 } }),
      ]);
    }
    const widths = columns.map((_, index) =>
      index < columns.length - 1 ? LABEL_WIDTH : WIDTH - LABEL_WIDTH * index,
    );
    const head = columns.map((text) => ({ text, isStrong: true, fill: FILLS.plain }));
    return [
      tableOf(
        [head, ...rows.map(({ cells }) => cells.map((text) => ({ text })))],
        widths,
        direction,
      ),
    ];
  }

  const heading = (size: number, before: number): object => ({
    run: { size, sizeComplexScript: size, bold: true, color: "1F3552" },
    paragraph: { keepNext: true, spacing: { before, after: 140 } },
  });
  const document = new Document({
    title,
    creator: "",
    lastModifiedBy: "",
    styles: {
      default: {
        document: {
          run: {
            font: "Arial",
            size: 20,
            language: direction === "rtl" ? { bidirectional: locale } : { value: locale },
          },
        },
        title: heading(40, 0),
        heading1: heading(26, 240),
        heading2: heading(21, 180),
      },
    },
    sections: [
      {
        footers: { default: pageFooter(direction, legend) },
        children: [
          ...paragraphsOf(title, direction, { heading: HeadingLevel.TITLE }),
          tableOf(labelled(facts), pairWidths, direction),
          ...notes.flatMap((note) => paragraphsOf(note, direction, { spacing: { before: 160 } })),
          ...sections
            .filter(({ only }) => only !== "spreadsheet")
            .flatMap((section) => [
              ...paragraphsOf(section.heading, direction, {
                heading: HeadingLevel.HEADING_1,
                pageBreakBefore: section.startsPage,
              }),
              ...contentOf(section),
            ]),
        ],
      },
    ],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}

/**
 * A passage of the contract keeps its own direction. The report's own sentence keeps the report's,
 * however much it quotes: otherwise "A became B" would be read from B to A.
 */
function directionOfLine(line: string, direction: Direction): Direction {
  const unquoted = line.replace(/«[^«»]*»|“[^“”]*”/g, "");
  return directionOf(unquoted) === direction ? direction : (directionOf(line) ?? direction);
}

function paragraphsOf(
  text: string,
  direction: Direction,
  options: IParagraphOptions,
  bold?: boolean,
): Paragraph[] {
  return storable(text)
    .split("\n")
    .map(
      (line) =>
        new Paragraph({
          ...options,
          bidirectional: directionOfLine(line, direction) === "rtl",
          children: runsOf(line, direction, { bold }),
        }),
    );
}

/** A row that may not split is cut off at the foot of the page, so only short ones are kept whole. */
function isShort(cells: readonly Cell[], widths: readonly number[]): boolean {
  return cells.every(({ text }, column) => {
    const lineLength = (widths[column] ?? WIDTH) / LETTER_WIDTH;
    const lines = text.split("\n").map((line) => Math.floor(line.length / lineLength) + 1);
    return lines.reduce((sum, count) => sum + count) <= MOST_UNSPLIT_LINES;
  });
}

function tableOf(
  rows: readonly (readonly Cell[])[],
  widths: readonly number[],
  direction: Direction,
  staysWhole = false,
): Table {
  const short = rows.map((cells) => isShort(cells, widths));
  const keptWithNext = staysWhole && short.every(Boolean) ? rows.length - 1 : 1;
  return new Table({
    width: { size: WIDTH, type: "dxa" },
    columnWidths: widths,
    layout: "fixed",
    visuallyRightToLeft: direction === "rtl",
    margins: { top: 60, bottom: 60, left: 100, right: 100 },
    borders: {
      top: BORDER,
      bottom: BORDER,
      left: BORDER,
      right: BORDER,
      insideHorizontal: BORDER,
      insideVertical: BORDER,
    },
    rows: rows.map(
      (cells, row) =>
        new TableRow({
          cantSplit: short[row],
          children: cells.map(
            ({ text, isStrong, fill }, column) =>
              new TableCell({
                width: { size: widths[column] ?? 0, type: "dxa" },
                shading: fill ? { fill, type: "clear" } : undefined,
                children: paragraphsOf(text, direction, { keepNext: row < keptWithNext }, isStrong),
              }),
          ),
        }),
    ),
  });
}
