import { Decimal } from "decimal.js";
import { unzipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { ATTACHMENT_LIMITS, UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import { splitRows } from "../../core/document/tables/split.ts";
import { statementOf, type Printed, type Statement } from "../../core/document/tables/statement.ts";

/** Excel keeps 15 digits, and the rest are the noise of binary arithmetic. */
const DIGITS = 15;
/** A length of time is stored as a date this long after Excel's first day. */
const [FIRST_DAY, LONGEST_TIME] = [Date.UTC(1899, 11, 30), 400 * 24 * 60];
/** The reader fills the rectangle from A1 to a sheet's furthest value. */
const MOST_FILLED = 5_000_000;
/** The address of a row or a cell, and the slash that shows it to be empty. */
const PLACE = /\sr\s*=\s*["']([A-Z]*)([\d.e+]+)["'][^<>]{0,300}?(\/)?>/g;

export interface Sheet {
  readonly sheet: string;
  /** From A1. */
  readonly data: readonly (readonly unknown[])[];
}

/** Every sheet of a workbook, by the values that were last saved. No formula is run. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkSize(bytes);
    return await readXlsxFile(new Uint8Array(bytes).buffer);
  } catch (error) {
    throw error instanceof UnreadableAttachment ? error : new UnreadableAttachment("workbook");
  }
}

export async function readXlsx(bytes: Uint8Array): Promise<Statement> {
  const found = (await sheetsOf(bytes)).map(({ sheet, data }) => splitRows(rowsOf(data), sheet));
  return statementOf(
    found.flatMap(({ tables }) => tables),
    found.flatMap(({ prose }) => prose),
  );
}

function checkSize(bytes: Uint8Array): void {
  let [unpacked, filled] = [0, 0];
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if ((unpacked += originalSize) > ATTACHMENT_LIMITS.bytes)
        throw new UnreadableAttachment("too-large");
      return name.endsWith(".xml");
    },
  });
  for (const part of Object.values(parts)) {
    let [rows, columns, lastRow] = [0, 0, 0];
    for (const [, letters = "", row, isEmpty] of new TextDecoder().decode(part).matchAll(PLACE)) {
      lastRow = Math.max(lastRow, Number(row));
      if (letters === "" || isEmpty) continue;
      rows = Math.max(rows, Number(row));
      columns = Math.max(columns, columnNumber(letters));
    }
    if (!((filled += rows * columns + lastRow) <= MOST_FILLED))
      throw new UnreadableAttachment("too-many-cells");
  }
}

export const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((number, letter) => number * 26 + Number.parseInt(letter, 36) - 9, 0);

const rowsOf = (data: readonly (readonly unknown[])[]): Printed[][] =>
  data.map((row) => row.map((value) => ({ text: textOf(value) })));

export function textOf(value: unknown): string {
  if (typeof value === "number") {
    const exact = new Decimal(value).toSignificantDigits(DIGITS).toDecimalPlaces(10);
    // With one place, 89.4 would not look like money; with three, 1.125 could be read as thousands.
    return exact.toFixed([0, 2, 2, 4][exact.decimalPlaces()]);
  }
  if (!(value instanceof Date)) return typeof value === "string" ? value : "";
  const minutes = Math.round((value.getTime() - FIRST_DAY) / 60_000);
  return minutes >= 0 && minutes < LONGEST_TIME
    ? `${String(Math.floor(minutes / 60))}:${String(minutes % 60).padStart(2, "0")}`
    : value.toISOString().slice(0, 10);
}
