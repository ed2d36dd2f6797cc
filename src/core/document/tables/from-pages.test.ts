import { expect, it } from "vitest";
import { statementOn } from "./from-pages.ts";

/** Each line is its top, and then each phrase with its left edge. Letters are 5 wide and 10 high. */
function rowsOn(...lines: [top: number, ...phrases: [string, number][]][]) {
  const page = lines.map(([top, ...phrases]) =>
    phrases.map(([text, left]) => ({
      text,
      page: 1,
      left,
      right: left + text.length * 5,
      top,
      bottom: top + 10,
    })),
  );
  const [table] = statementOn([{ lines: page, isScanned: false }]).tables;
  return table.rows.map((row) => row.map(({ text }) => text).join("|"));
}

it("gives each column its heading, though that is set left and its figures right", () => {
  expect(
    rowsOn(
      [0, ["Item", 0], ["Paid", 100], ["Due", 200]],
      [20, ["Rent", 0], ["70.00", 165], ["20.00", 270]],
    ),
  ).toEqual(["Item|Paid|Due", "Rent|70.00|20.00"]);
});

it("joins the lines of a row whose cells are centred", () => {
  expect(
    rowsOn(
      [0, ["Item", 0], ["Qty", 100], ["Rate", 200], ["Sum", 300]],
      [20, ["Clips", 0], ["9", 100], ["2.00", 200], ["18.00", 300]],
      [40, ["Copper", 0], ["12", 100]],
      [46, ["3.00", 200], ["36.00", 300]],
      [52, ["cable", 0], ["rolls", 100]],
      [72, ["Total: $54.00", 255]],
    ).slice(2),
  ).toEqual(["Copper cable|12 rolls|3.00|36.00", "||Total|$54.00"]);
});
