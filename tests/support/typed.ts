import { createSnapshot, type Block } from "../../src/core/document/snapshot.ts";

/** A contract with typed numbers, one paragraph a line. " || " parts the cells of a table's row. */
export function typed(...paragraphs: string[]) {
  const blocks = paragraphs
    .flatMap((text) => text.split("\n"))
    .flatMap((line, row) =>
      line.split(" || ").map((text, column, cells): Block => ({
        id: "",
        part: "body",
        label: "",
        text,
        direction: /\p{Script=Arabic}/u.test(text) ? "rtl" : "ltr",
        style: "",
        joinsNext: cells.length === 1,
        cell: cells.length > 1 ? { row, column } : undefined,
        readOnly: false,
        spans: [],
      })),
    );
  return createSnapshot(blocks, []);
}
