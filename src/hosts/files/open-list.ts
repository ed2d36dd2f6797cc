import Papa from "papaparse";
import { snapshotOf } from "../../core/document/paper.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { ATTACHMENT_LIMITS, UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import { openPaper } from "./open-paper.ts";
import { utf8Of } from "./utf8.ts";

const DELIMITERS = ["\t", ";", ",", "|", "؛"];

export const listOfLines = (text: string): Snapshot =>
  snapshotOf(text.split(/\r\n?|\n/).map((line) => ({ text: line })));

/**
 * Reads a list of short sentences. A paper's readers would join its lines as prose, and look for
 * figures to find the columns of a CSV.
 * @throws as `openPaper` does
 */
export async function openList(name: string, bytes: Uint8Array): Promise<Snapshot> {
  if (!/\.(?:te?xt|[ct]sv)$|^[^.]*$/i.test(name)) return (await openPaper(name, bytes)).snapshot;
  if (bytes.length > ATTACHMENT_LIMITS.csvBytes) throw new UnreadableAttachment("too-large");
  const text = utf8Of(bytes).replace(/\r\n?/g, "\n");
  if (!/\.[ct]sv$/i.test(name)) return listOfLines(text);
  return snapshotOf(
    rowsOf(text.replace(/^sep=.\n/i, "\n")).flatMap((texts, row) =>
      texts.map((cell, column) => ({ text: cell, cell: { row, column } })),
    ),
  );
}

function rowsOf(text: string): string[][] {
  const readings = DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    const rows = data.map((row) => rejoined(row, delimiter));
    return { rows, errors, split: rows.filter((row) => row.length > 1).length };
  });
  const { rows, errors } = readings.reduce((best, one) => (one.split > best.split ? one : best));
  // A question that is typed by hand may open with a defined term in quotation marks.
  if (errors.length === 0) return rows;
  if (rows.every((row) => row.length === 1)) return text.split("\n").map((line) => [line]);
  throw new UnreadableAttachment("open-quote", (errors[0]?.row ?? 0) + 1);
}

/** A comma that was typed in a sentence, or in "1,000", divides no columns. */
const rejoined = (row: readonly string[], delimiter: string): string[] =>
  row.reduce<string[]>((cells, cell) => {
    const last = cells.at(-1) ?? "";
    const isTyped =
      delimiter !== "\t" &&
      /\p{L}/u.test(last) &&
      (/^ \P{Lu}/u.test(cell) ||
        (/^ \S/.test(cell) && last.trim().split(" ").length > 3 && !/[?؟]\s*$/.test(last)) ||
        (/\d$/.test(last) && /^\d{3}\b/.test(cell)));
    return isTyped ? [...cells.slice(0, -1), last + delimiter + cell] : [...cells, cell];
  }, []);
