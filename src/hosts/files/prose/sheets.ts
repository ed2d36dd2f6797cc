import { Decimal } from "decimal.js";
import type { Paragraph } from "../../../core/document/paper.ts";
import { csvRows } from "../csv.ts";
import { sheetsOf, textOf, type Sheet } from "../xlsx.ts";
import { looksOf, type SheetLooks } from "./sheet-looks.ts";
import { paragraphOf } from "./words.ts";

/** A CSV is one sheet with no name. */
export const csvCells = (bytes: Uint8Array): Paragraph[] =>
  cellsOf({ sheet: "", data: csvRows(bytes) });

export async function workbookCells(bytes: Uint8Array): Promise<Paragraph[]> {
  const sheets = await sheetsOf(bytes);
  const looks = looksOf(bytes);
  return sheets.flatMap((one) => cellsOf(one, looks.get(one.sheet)));
}

const cellsOf = ({ sheet, data }: Sheet, looks?: SheetLooks): Paragraph[] =>
  data.flatMap((values, row) =>
    values.flatMap((value, column) => {
      const text = value === null ? "" : shown(value, looks?.isPercent(row, column));
      if (text.trim() === "") return [];
      const paragraph = paragraphOf([{ text, isHidden: looks?.isHidden(row, column) }]);
      return { ...paragraph, sheet, cell: { row, column } };
    }),
  );

function shown(value: unknown, isPercent = false): string {
  if (typeof value === "boolean") return String(value).toUpperCase();
  if (typeof value !== "number") return textOf(value).replace(/\r\n?/g, "\n");
  // A statement's figures are padded to look like money. A quote has the number as it was typed.
  const number = new Decimal(textOf(value));
  return isPercent ? `${number.times(100).toFixed()}%` : number.toFixed();
}
