import { expect, it } from "vitest";
import { csvRows, readCsv } from "./csv.ts";

it.each([
  ["1.25050E+03", "1250.50"],
  ["-2,525E+01", "-25,25"],
  ["5e-02", "0.05"],
  ["1.2E+11", "1.2E+11"],
  ["12E3", "12E3"],
])("reads the cell %s as %s", (typed, text) => {
  const file = `Item;Quantity;Rate;Amount\nA;2;10;20\nB;3;${typed};30\nC;4;5;20\n`;
  const [table] = readCsv(new TextEncoder().encode(file)).tables;
  expect(table.rows.flat().map((cell) => cell.text)).toContain(text);
});

it.each([";", "\t", "؛"])("parts a table of words alone at %j", (mark) => {
  const rows = [
    ["Title", "Question"],
    ["Law", "Which law governs?"],
    ["Term", "When does it end, if ever?"],
  ];

  expect(csvRows(new TextEncoder().encode(rows.map((row) => row.join(mark)).join("\n")))).toEqual(
    rows,
  );
});
