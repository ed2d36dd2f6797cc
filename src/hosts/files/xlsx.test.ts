import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import writeXlsxFile, { type SheetData } from "write-excel-file/universal";
import { audit } from "../../features/audit/audit.ts";
import { readXlsx } from "./xlsx.ts";

async function workbook(...sheets: SheetData[]) {
  const blob = await writeXlsxFile(
    sheets.map((data, at) => ({ data, sheet: `Part ${"AB"[at]}` })),
  ).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
const time = (minutes: number) => ({ type: Number, value: minutes / 1440, format: "[h]:mm" });

it("reads every sheet, with times, fractions for percentages and no binary noise", async () => {
  const statement = await readXlsx(
    await workbook(
      [
        ["Work", "Time", "Rate", "Discount %", "Fee"],
        ["Advice", time(90), 210.1, 0, 1.5 * 210.1],
        ["Drafting", time(1540), 120, 0.1, 2772],
        ["Call", time(20), 180, 0, 80],
        ["Total", time(1650), null, null, 3147.15],
      ],
      [
        ["Fees", null, 3147.15],
        ["VAT", 0.2, 629.43],
        ["Total", null, 3776.58],
      ],
    ),
  );
  expect(statement.tables[0].rows[2].map(({ text }) => text)).toEqual([
    "Drafting",
    "25:40",
    "120",
    "0.10",
    "2772",
  ]);
  expect(audit(statement)).toMatchObject({
    findings: [{ cell: { row: "Call", column: "Fee" }, difference: "20.00" }],
    unchecked: [],
  });
});

it.each([
  [
    "too-many-cells",
    '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>',
  ],
  [
    "workbook",
    '<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>77</v></c></row></sheetData></worksheet>',
  ],
])("refuses a sheet as %s", async (why, xml) => {
  const parts = { ...unzipSync(await workbook([["A"]])), "xl/worksheets/sheet1.xml": strToU8(xml) };
  await expect(readXlsx(zipSync(parts))).rejects.toMatchObject({ why });
});
