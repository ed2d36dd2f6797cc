import { expect, it } from "vitest";
import { del, docx, ins, p, table } from "../../../../tests/support/build.ts";
import { changesOf } from "../../../../tests/support/negotiation.ts";
import { compareDocx } from "../../../hosts/docx/compare/compare.ts";
import { translator } from "../../../locales/translator.ts";
import { placeInFull } from "../wording.ts";

const changed = (was: string, now: string) => p(del("Ann", was), ins("Ann", now));
const RATE = changed("200", "260");
const cells = (...rows: string[][]) =>
  table(...rows.map((row) => row.map((cell) => (cell.startsWith("<") ? cell : p(cell)))));

it.each([
  [
    [
      ["Service", "Rate"],
      ["Day", "120"],
      ["Night", RATE],
    ],
    "row “Night”, column “Rate”",
  ],
  [
    [
      ["No.", "Service", "Rate", "Hours"],
      ["1", "Night", RATE, changed("8", "6")],
    ],
    "row “Night”, column “Rate”, column “Hours”",
  ],
  [[["Rates"], ["Service", "2026", "2027"], ["Night", "190", RATE]], "row “Night”, column “2027”"],
  [
    [
      ["Seller", "Alder Ltd"],
      ["Buyer", "Birch Ltd"],
      ["Fee", RATE],
    ],
    "row “Fee”, column 2",
  ],
  [
    [
      ["Year", "Rate"],
      ["2027", RATE],
    ],
    "row “2027”, column “Rate”",
  ],
  [[["100", RATE]], "row “100”, column 2"],
  [[["", RATE]], "row 1, column 2"],
])("names a changed cell by its row and column (%#)", async (rows, name) => {
  const { issues } = await changesOf(
    docx([
      p("1. Charges"),
      cells(["Other", "Table"]),
      p("The rates are these."),
      cells(...rows),
      p("Signed."),
    ]),
  );
  expect(issues.map(({ place }) => placeInFull(place, translator("en")))).toEqual([
    `Section 1, ${name}`,
  ]);
});

it("names a new column by itself, and tells of no change of format", async () => {
  const version = (...rows: string[][]) =>
    docx([
      cells(...rows).replace(
        "<w:tblGrid/>",
        `<w:tblGrid>${'<w:gridCol w:w="900"/>'.repeat(rows[0].length)}</w:tblGrid>`,
      ),
      p("Signed."),
    ]);
  const { bytes } = await compareDocx(
    version(["Depot", "Rate"], ["Leeds", "410"]),
    version(["Depot", "Rate", "Tax"], ["Leeds", "410", "12"]),
    "Ann",
  );
  const { issues } = await changesOf(bytes);
  expect(
    issues.map(({ place, alterations }) => [placeInFull(place, translator("en")), alterations]),
  ).toEqual([
    ["Table, row “Depot”, column 3", ["cell"]],
    ["Table, row “Leeds”, column “Tax”", ["cell"]],
  ]);
});
