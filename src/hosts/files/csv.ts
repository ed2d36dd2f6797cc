import { Decimal } from "decimal.js";
import Papa from "papaparse";
import { ATTACHMENT_LIMITS, UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import { readFigure } from "../../core/document/tables/figure.ts";
import { isWordy, splitRows } from "../../core/document/tables/split.ts";
import { statementOf, type Statement } from "../../core/document/tables/statement.ts";
import { utf8Of } from "./utf8.ts";

const DELIMITERS = ["\t", ";", "؛", "|", ","];
const SAMPLE_ROWS = 200;
const SCIENTIFIC = /^-?\d(?:([.,])(\d{1,20}))?E([+-]\d\d)$/i;

/** Every row, the empty ones too. */
export function csvRows(bytes: Uint8Array): string[][] {
  if (bytes.length > ATTACHMENT_LIMITS.csvBytes) throw new UnreadableAttachment("too-large");
  // Excel's own hint at the delimiter.
  const text = utf8Of(bytes)
    .replace(/^sep=.\r?\n/i, "\n")
    .replace(/\r\n?/g, "\n");
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text),
    newline: "\n",
  });
  const [fault] = errors;
  if (fault) throw new UnreadableAttachment("open-quote", (fault.row ?? 0) + 1);
  return data.map((row) => row.map(cellText));
}

export function readCsv(bytes: Uint8Array): Statement {
  const rows = csvRows(bytes).map((row) => row.map((text) => ({ text })));
  const widthOf = (row: readonly { text: string }[]): number =>
    row.findLastIndex((cell) => cell.text !== "") + 1;
  const { tables, prose } = splitRows(rows, "");
  // An unquoted "1,250.00" pushes the rest of its row into the wrong columns.
  let headed = Infinity;
  rows.forEach((row, at) => {
    if (isWordy(row) && widthOf(row) > 1) headed = row.length;
    else if (widthOf(row) > headed) throw new UnreadableAttachment("uneven-rows", at + 1);
  });
  return statementOf(tables, prose);
}

/** Excel keeps a number as text by writing ="0012" or '0012. */
const cellText = (cell: string): string =>
  inFull(cell.trim().replace(/^="(.*)"$|^'(?=[\d-])/, "$1"));

/** 1.2505E+03 is 1250.5. But 1.25E+03 may have been rounded, so it is left for the user to give. */
function inFull(text: string): string {
  const [, mark = ".", decimals = "", power] = SCIENTIFIC.exec(text) ?? [];
  const places = decimals.length - Number(power);
  return places >= 0
    ? new Decimal(text.replace(",", ".")).toFixed(places).replace(".", mark)
    : text;
}

/** The parser's own guess goes by the first rows, which are often titles, and is misled by decimal commas. */
function delimiterOf(text: string): string | undefined {
  const parted = DELIMITERS.map((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: SAMPLE_ROWS }).data.filter(
      ({ length }) => length > 1,
    ),
  );
  const figured = parted.map((rows) => rows.filter((row) => row.some((cell) => readFigure(cell))));
  // A list of questions or positions may have no figure at all.
  const scores = (figured.some(({ length }) => length > 0) ? figured : parted).map(
    ({ length }) => length,
  );
  return DELIMITERS[scores.findIndex((score) => score * 2 > Math.max(...scores))] ?? ",";
}
