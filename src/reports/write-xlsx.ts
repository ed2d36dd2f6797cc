import writeXlsxFile, { type Cell, type Feature, type Sheet } from "write-excel-file/universal";
import { getCellAddress } from "write-excel-file/utility";
import { LANGUAGES } from "../core/language/language.ts";
import { FILLS, storable, type Report, type Section } from "./report.ts";

/** Excel's limits. */
const LONGEST_CELL = 32_767;
const LONGEST_SHEET_NAME = 31;
/** Excel reads "_x0041_" as "A", unless its first underscore is itself written so. */
const ESCAPE = /_(?=x[\dA-F]{4}_)/gi;

/** Stored and formatted as text, so that "=1+1" or "1.10" is never read as anything else, even after editing. */
function cellOf(text: string, isStrong = false, fill?: string): Cell {
  const value = storable(text);
  const shown =
    value.length > LONGEST_CELL ? `${value.slice(0, LONGEST_CELL - 2).toWellFormed()}…` : value;
  return {
    type: String,
    format: "@",
    value: shown.replace(ESCAPE, "_x005F_"),
    wrap: true,
    alignVertical: "top",
    ...(isStrong && { fontWeight: "bold" }),
    ...(fill && { backgroundColor: `#${fill}` }),
  };
}

function sheetOf({ heading, columns, rows, gridWidths }: Section): Sheet<Blob> {
  const fitting = (index: number): number =>
    Math.min(Math.max(16, ...rows.map(({ cells }) => cells[index]?.length ?? 0)) + 2, 48);
  return {
    sheet: heading.slice(0, LONGEST_SHEET_NAME),
    stickyRowsCount: 1,
    ...(gridWidths && { stickyColumnsCount: 1 }),
    columns: columns.map((_, index) => ({ width: gridWidths?.[index] ?? fitting(index) })),
    data: [
      columns.map((text) => cellOf(text, true, FILLS.plain)),
      ...rows.map(({ cells, tone, tones = [undefined, tone] }) =>
        cells.map((text, index) => cellOf(text, false, tones[index] && FILLS[tones[index]])),
      ),
    ],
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
    ...[...notes, legend].map((note) => [null, cellOf(note)]),
  ];
  const shown = sections.filter(({ only }) => only !== "document");
  const grids = shown.filter(({ gridWidths }) => gridWidths);
  const file = writeXlsxFile(
    [
      ...grids.map(sheetOf),
      { sheet: title, columns: [{ width: 22 }, { width: 90 }], data: cover },
      ...shown.filter(({ gridWidths }) => !gridWidths).map(sheetOf),
    ].map((sheet) => ({ ...sheet, rightToLeft })),
    { features: [filtersOn(grids)] },
  );
  return new Uint8Array(await (await file.toBlob()).arrayBuffer());
}
