import writeXlsxFile, { type Cell } from "write-excel-file/universal";
import { LANGUAGES } from "../core/language/language.ts";
import { FILLS, storable, type Report } from "./report.ts";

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
  const sheets = sections
    .filter(({ only }) => only !== "document")
    .map(({ heading, columns, rows }) => ({
      sheet: heading.slice(0, LONGEST_SHEET_NAME),
      stickyRowsCount: 1,
      columns: columns.map((_, index) => ({
        width: Math.min(
          Math.max(16, ...rows.map(({ cells }) => cells[index]?.length ?? 0)) + 2,
          48,
        ),
      })),
      data: [
        columns.map((text) => cellOf(text, true, FILLS.plain)),
        ...rows.map(({ cells, tone }) =>
          cells.map((text, index) =>
            cellOf(text, false, tone && index === 1 ? FILLS[tone] : undefined),
          ),
        ),
      ],
    }));
  const file = writeXlsxFile(
    [{ sheet: title, columns: [{ width: 22 }, { width: 90 }], data: cover }, ...sheets].map(
      (sheet) => ({ ...sheet, rightToLeft }),
    ),
  );
  return new Uint8Array(await (await file.toBlob()).arrayBuffer());
}
