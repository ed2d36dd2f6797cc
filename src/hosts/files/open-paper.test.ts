import { readFileSync } from "node:fs";
import { strToU8, strFromU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { pdfOf, wrapped } from "../../../tests/support/pdf.ts";
import { whereabouts } from "../../core/contract/whereabouts.ts";
import { translator } from "../../locales/translator.ts";
import { openPaper } from "./open-paper.ts";
import { paperFault, type Unreadable } from "./paper-fault.ts";

const read = async (name: string, content: string | Uint8Array) =>
  (await openPaper(name, Buffer.from(content))).snapshot;
const textsOf = async (name: string, content: string) =>
  (await read(name, content)).blocks.map(({ label, text }) => `${label} ${text}`.trim());

const CLAUSES = [
  "1. The Supplier shall provide the Services with reasonable care and skill, as Clause 2. Records are kept for six years.",
  "2. The Customer shall pay each invoice within thirty (30) days of its date, and shall pay interest on any sum that is late.",
  "Signed",
];

it.each([
  ["a paragraph a line", CLAUSES.join("\n")],
  ["a mark and Windows' line ends", `\uFEFF${CLAUSES.join("\r\n\r\n")}\r\n`],
  ["wrapped lines", wrapped(CLAUSES, 60).join("\n")],
  ["wrapped lines and no gaps", wrapped(CLAUSES, 50).filter(Boolean).join("\n  ")],
])("reads text with %s", async (_, content) => {
  expect(await textsOf("a.txt", content)).toEqual(CLAUSES);
});

it("reads Markdown as it is shown, with the numbers that were typed", async () => {
  const markdown = `# Terms\n\n3. The **cap** is\n   [*twice*](https://a.example) the fees &amp; costs.\n5. <Customer> pays.\n   - now\n\n5.1 One.\n5.2 <b>Two</b>.\n\n1. a\n1. b`;

  expect(await textsOf("a.md", markdown)).toEqual([
    "Terms",
    "3. The cap is twice the fees & costs.",
    "5. <Customer> pays.",
    "• now",
    "5.1 One.",
    "5.2 Two.",
    "1. a",
    "2. b",
  ]);
});

it("gives Markdown's tables as cells, and hides its comments", async () => {
  const { blocks } = await read(
    "a.md",
    "| Item | Fee |\n|-|-|\n| | `9` |\n\nPay <!-- never --> now.",
  );

  expect(blocks).toMatchObject([
    { text: "Item", cell: { row: 0, column: 0 }, joinsNext: false },
    { text: "Fee" },
    { text: "9", cell: { row: 1, column: 1 } },
    { text: "Pay  never  now.", spans: [{ kind: "hidden", start: 5, end: 11 }] },
  ]);
});

it("keeps the row numbers that a spreadsheet shows", async () => {
  const workbook = await writeXlsxFile([
    { sheet: "Cover", data: [[{ value: "Order" }]] },
    {
      sheet: "Fees",
      data: [
        [],
        [],
        [null, { value: "1. Hosting" }, { value: 89.4 }, { value: 0.025, format: "0.0%" }],
      ],
    },
  ]).toBuffer();
  const [book, csv] = [
    await read("a.xlsx", workbook),
    await read("a.csv", "Item;Fee\r\n\r\nHosting;89,40"),
  ];

  expect(book.blocks.map(({ text }) => text)).toEqual(["Order", "1. Hosting", "89.4", "2.5%"]);
  expect(whereabouts(book, 1)).toEqual({ sheet: "Fees", row: 3 });
  expect([csv.blocks[3]?.text, whereabouts(csv, 3)]).toEqual(["89,40", { row: 3 }]);
});

it("marks a hidden row as hidden", async () => {
  const parts = unzipSync(
    await writeXlsxFile([[{ value: "Fee" }], [{ value: "Floor" }]]).toBuffer(),
  );
  const name = "xl/worksheets/sheet1.xml";
  parts[name] = strToU8(strFromU8(parts[name]!).replace('<row r="2"', '$& hidden="1"'));

  expect((await read("a.xlsx", zipSync(parts))).warnings).toEqual([
    { code: "hidden-text", block: "b2" },
  ]);
});

it("reads a Word document", async () => {
  const snapshot = await read("a.DOCX", readFileSync("samples/services-en.docx"));

  expect(whereabouts(snapshot, 7)).toEqual({ clause: "Clause 2.2" });
});

it.each([
  ["a.txt", "", "has no text"],
  ["a.md", " \n", "has no text"],
  ["a.pdf", pdfOf(""), "has no text"],
  ["a.txt", Buffer.from("Fees", "utf16le"), "UTF-8"],
  ["a.txt", Buffer.from([0xe3, 0xc7, 0xcf, 0xe5]), "UTF-8"],
  ["a.pages", "x", "cannot be read"],
  ["a.xls", "x", "Save it as .xlsx"],
  ["a.xlsx", "x", "damaged"],
  ["a.pdf", "x", "damaged"],
  ["a.pdf", "%PDF-1.7\n1 0 obj", "damaged"],
  ["a.docx", "x", "not a Word document"],
  ["a.csv", 'a,b\n"1,2', "Row 2"],
  ["a.pdf", pdfOf(...Array<string>(1501).fill("")), "1,500"],
])("says what is wrong with %s (%#)", async (name, content, words) => {
  const error = (await read(name, content).catch((thrown: unknown) => thrown)) as Unreadable;

  expect(paperFault(name, error, translator("en"))).toMatch(new RegExp(`^${name}: .*${words}`));
  expect(paperFault(name, error, translator("fa"))).not.toContain("unreadable");
});
