import writeXlsxFile, {
  type CellObject,
  type Feature,
  type Sheet,
} from "write-excel-file/universal";
import { getCellAddress } from "write-excel-file/utility";
import { LANGUAGES } from "../core/language/language.ts";
import { isMostlyRtl } from "../core/language/script.ts";
import { FILLS, storable, type Report, type Section } from "./report.ts";

/** Excel's limits. */
const LONGEST_CELL = 32_767;
const LONGEST_SHEET_NAME = 31;
/** Excel reads "_x0041_" as "A", unless its first underscore is itself written so. */
const ESCAPE = /_(?=x[\dA-F]{4}_)/gi;

/** In points. */
const [LINE_HEIGHT, TALLEST_ROW] = [14, 409];

type TextCell = CellObject & { readonly value: string };

/** By its first letter, as Excel decides, or by most of them. */
const isRightToLeft = (text: string): boolean =>
  isMostlyRtl(text) || isMostlyRtl(/\p{L}/u.exec(text)?.[0] ?? "");

/** Stored and formatted as text, so that "=1+1" or "1.10" is never read as anything else, even after editing. */
function cellOf(text: string, isStrong = false, fill?: string): TextCell {
  const value = storable(text);
  const shown =
    value.length > LONGEST_CELL ? `${value.slice(0, LONGEST_CELL - 2).toWellFormed()}…` : value;
  return {
    type: String,
    format: "@",
    value: shown.replace(ESCAPE, "_x005F_"),
    wrap: true,
    align: isRightToLeft(value) ? "right" : "left",
    alignVertical: "top",
    ...{ borderStyle: "thin", borderColor: "#C8CCD2" },
    ...(isStrong && { fontWeight: "bold" }),
    ...(fill && { backgroundColor: `#${fill}` }),
  };
}

/** Not every spreadsheet fits a row to its wrapped text by itself. */
function fitted(
  rows: readonly TextCell[][],
  widths: readonly number[],
): Pick<Sheet<Blob>, "columns" | "data"> {
  const linesIn = ({ value, fontWeight }: TextCell, column: number): number =>
    value
      .split("\n")
      .reduce(
        (sum, line) =>
          sum +
          Math.floor((line.length * (fontWeight ? 1.25 : 1)) / (widths[column] ?? Infinity)) +
          1,
        0,
      );
  return {
    columns: widths.map((width) => ({ width })),
    data: rows.map((cells) => {
      const height = Math.min(Math.max(...cells.map(linesIn)) * LINE_HEIGHT + 4, TALLEST_ROW);
      return cells.map((cell, column) => (column === 0 ? { ...cell, height } : cell));
    }),
  };
}

function sheetOf({ heading, columns, rows, gridWidths }: Section): Sheet<Blob> {
  const fitting = (index: number): number =>
    Math.min(Math.max(16, ...rows.map(({ cells }) => cells[index]?.length ?? 0)) + 2, 48);
  const data = [
    columns.map((text) => cellOf(text, true, FILLS.plain)),
    ...rows.map(({ cells, tone, tones = [undefined, tone] }) =>
      cells.map((text, index) => cellOf(text, false, tones[index] && FILLS[tones[index]])),
    ),
  ];
  return {
    sheet: heading.slice(0, LONGEST_SHEET_NAME),
    stickyRowsCount: 1,
    ...(gridWidths && { stickyColumnsCount: 1 }),
    ...fitted(data, gridWidths ?? columns.map((_, index) => fitting(index))),
  };
}

/** For the first sheets of the workbook. The library writes no filter by itself. */
const filtersOn = (grids: readonly Section[]): Feature<Blob> => ({
  files: {
    transform: {
      "xl/worksheets/sheet{id}.xml": {
        transform(xml, _, { sheetIndex }) {
          const grid = grids[sheetIndex];
          const last = grid && getCellAddress(grid.rows.length, grid.columns.length - 1);
          return last ? xml.replace("</sheetData>", `$&<autoFilter ref="A1:${last}"/>`) : xml;
        },
      },
    },
  },
});

/** LibreOffice would read «۳۵ روز» from the left. The library has no setting for it, so it follows the alignment. */
const READING_ORDER: Feature<Blob> = {
  files: {
    transform: {
      "xl/styles.xml": {
        transform: (xml) => xml.replaceAll('horizontal="right"', '$& readingOrder="2"'),
      },
    },
  },
};

export async function writeXlsx({
  language,
  title,
  legend,
  facts,
  notes,
  sections,
}: Report): Promise<Uint8Array<ArrayBuffer>> {
  const rightToLeft = LANGUAGES[language].direction === "rtl";
  const cover = [
    ...facts.map(([label, value]) => [cellOf(label, true), cellOf(value)]),
    ...[...notes, legend].map((note) => [cellOf(""), cellOf(note)]),
  ];
  const shown = sections.filter(({ only }) => only !== "document");
  const grids = shown.filter(({ gridWidths }) => gridWidths);
  const file = writeXlsxFile(
    [
      ...grids.map(sheetOf),
      { sheet: title, ...fitted(cover, [22, 90]) },
      ...shown.filter(({ gridWidths }) => !gridWidths).map(sheetOf),
    ].map((sheet) => ({ ...sheet, rightToLeft })),
    { fontFamily: "Arial", fontSize: 10, features: [filtersOn(grids), READING_ORDER] },
  );
  return new Uint8Array(await (await file.toBlob()).arrayBuffer());
}
