import { Decimal } from "decimal.js";
import type { Paragraph } from "../../../core/document/paper.ts";
import { csvRows } from "../csv.ts";
import { sheetsOf, textOf } from "../xlsx.ts";

const cellsOf = (sheet: string, rows: readonly (readonly string[])[]): Paragraph[] =>
  rows.flatMap((texts, row) =>
    texts.flatMap((text, column) =>
      text.trim() === ""
        ? []
        : { text: text.replace(/\r\n?/g, "\n"), sheet, cell: { row, column } },
    ),
  );

/** A CSV is one sheet with no name. */
export const csvCells = (bytes: Uint8Array): Paragraph[] => cellsOf("", csvRows(bytes));

export const workbookCells = async (bytes: Uint8Array): Promise<Paragraph[]> =>
  (await sheetsOf(bytes)).flatMap(({ sheet, data }) =>
    cellsOf(
      sheet,
      data.map((row) => row.map(valueOf)),
    ),
  );

function valueOf(value: unknown): string {
  if (typeof value === "boolean") return String(value).toUpperCase();
  // A statement's figures are padded to look like money. A quote has the number as it was typed.
  return typeof value === "number" ? new Decimal(textOf(value)).toFixed() : textOf(value);
}
