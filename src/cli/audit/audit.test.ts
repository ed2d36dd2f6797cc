import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith } from "../../../tests/support/folder.ts";
import { says, startScriptedModel } from "../../../tests/support/scripted-model.ts";
import { docxOf } from "../../../tests/support/tables.ts";
import { DocxHost } from "../../hosts/docx/docx-host.ts";

const at = folderWith({}, afterAll);

function saved(name: string, content: string | Uint8Array) {
  writeFileSync(at(name), content);
  return at(name);
}

const CSV =
  'Item,Qty,Rate,Amount\nSurvey,3,140.00,420.00\nPlans,20,75.50,"1,150.00"\nCopies,40,0.35,14.00\nTotal,,,"1,944.00"\n';
const FINDING = {
  rule: "quantity-rate",
  severity: "error",
  difference: -360,
  cell: { row: "Plans", column: "Amount" },
};

it.each([
  ["as it is", CSV],
  [
    "with a byte order mark, a title and blank rows",
    `\uFEFFInvoice 17,,,\r\n,,,\r\n${CSV.replaceAll("\n", "\r\n")},,,\r\n`,
  ],
  [
    "with semicolons and decimal commas",
    "sep=;\nItem;Qty;Rate;Amount\nSurvey;3;140,00;420,00\nPlans;20;75,50;1.150,00\nCopies;40;0,35;14,00\nTotal;;;1.944,00",
  ],
  [
    "with tabs and no trailing zeros",
    "Item\tQty\tRate\tAmount\nSurvey\t3\t140\t420\nPlans\t20\t75.5\t1150\nCopies\t40\t0.35\t14\nTotal\t\t\t1944",
  ],
])("audits a CSV %s", async (_, text) => {
  const { exit, json } = await verbatim(["audit", saved("bill.csv", text), "--json"]);
  expect({ exit, ...json }).toMatchObject({ exit: 1, findings: [FINDING], unauditable: [] });
});

it("gives an edit that mends a located cell in the document's own digits", async () => {
  const file = saved(
    "fees.docx",
    docxOf("شرح | تعداد | نرخ | مبلغ\nالف | ۳ | ۱۴۰ | ۴۲۰\nب | ۲۰ | ۷۵ | ۱٬۰۵۰\nجمع | | | ۱٬۹۲۰"),
  );
  const { json } = await verbatim(["audit", file, "--json"]);
  const mended = at("mended.docx");
  await verbatim([
    "apply",
    file,
    saved("edits.json", JSON.stringify(json.findings[0].edits)),
    "-o",
    mended,
  ]);
  expect((await verbatim(["text", mended])).out).toContain("۱٬۵۰۰");
  expect((await verbatim(["audit", mended])).exit).toBe(0);
});

it("writes the standard letter with no model, and shows the deadline", async () => {
  const contract = saved(
    "contract.docx",
    docxOf("The Client may dispute an invoice within 14 days."),
  );
  const letter = at("letter.docx");
  const { out } = await verbatim([
    "audit",
    saved("bill.csv", CSV),
    "--contract",
    contract,
    "--received",
    "2027-02-20",
    "--letter",
    letter,
  ]);
  expect(out).toContain("ends on 6 March 2027");
  const { blocks } = await (await DocxHost.open(readFileSync(letter))).read();
  expect(blocks.map(({ text }) => text).join("\n")).toMatch(
    /1\. In row “Plans”.*1,150\.00.*1,510\.00.*360\.00/,
  );
});

it("is incomplete until a cell that it cannot read is given", async () => {
  const file = saved("bill.csv", CSV.replace('"1,150.00"', "1.51E+03"));
  expect(await verbatim(["audit", file])).toMatchObject({
    exit: 3,
    out: expect.stringContaining("--value 1.3.4="),
  });
  expect((await verbatim(["audit", file, "--value", "1.3.4=1510.00"])).exit).toBe(0);
});

it("is incomplete while a line is unchecked, and asks a model what the words mean", async () => {
  const file = saved("számla.csv", "Tétel;Darab;Egységár;Érték\nAjtó;3;410,00;1.190,00");
  const columns = ["quantity", "rate", "amount"].map((meaning, at) => ({
    number: at + 2,
    meaning,
  }));
  const model = await startScriptedModel(
    says(JSON.stringify({ tables: [{ number: 1, columns, rows: [] }] })),
  );

  const alone = await verbatim(["audit", file, "--no-meanings"], model.environment);
  expect([alone.exit, model.requests.length]).toEqual([3, 0]);
  expect(alone.out).toMatch(/^not checked: In row “Ajtó”.*\nNothing could be checked/);
  const { exit, json } = await verbatim(["audit", file, "--json"], model.environment);
  expect({ exit, ...json }).toMatchObject({
    exit: 1,
    findings: [{ difference: -40 }],
    unchecked: [],
  });
  expect(JSON.stringify(model.requests[0].messages)).not.toMatch(/410|190|230/);
});

it("holds a schedule to the price that it states itself", async () => {
  const csv = '"The contract price is $9,000."\nMilestone,Amount\nOrder,3000\nDelivery,6500';
  const { json } = await verbatim(["audit", saved("plan.csv", csv), "--json"]);
  expect(json.findings).toMatchObject([{ rule: "price", difference: 500 }]);
});

const ENCRYPTED = `%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Count 0/Kids[]>>endobj\n3 0 obj<</Filter/Standard/V 1/R 2/P -4/O<${"ab".repeat(32)}>/U<${"cd".repeat(32)}>>>endobj\ntrailer<</Root 1 0 R/Encrypt 3 0 R/ID[<00><00>]>>`;
const HUGE_PNG = Buffer.from("89504e470d0a1a0a0000000d4948445200010000000100000800000000", "hex");

it.each([
  ["a.csv", "empty", ""],
  ["a.csv", "not-utf8", Buffer.from("Caf\xE9,1\n", "latin1")],
  ["a.csv", "open-quote", 'Item,Sum\n"Work,1\nTotal,1\n'],
  ["a.csv", "uneven-rows", CSV.replaceAll('"', "")],
  ["a.csv", "too-large", "a,1\n".repeat(600_000)],
  ["a.csv", "too-many-cells", `${"1,".repeat(70)}1`],
  ["a.xls", "spreadsheet", "PK"],
  ["a.xlsx", "workbook", "PK"],
  ["a.heic", "unsupported", "not a picture"],
  ["a.pdf", "damaged", "%PDF-1.7\n1 0 obj"],
  ["a.pdf", "encrypted", ENCRYPTED],
  ["a.png", "too-large", HUGE_PNG],
  ["a.png", "damaged", readFileSync("src/commands/icons/icon-80.png").subarray(0, -40)],
])("refuses %s as %s", async (name, cause, content) => {
  const { exit, json } = await verbatim(["audit", saved(name, content), "--json"]);
  expect({ exit, cause: json.cause }).toEqual({ exit: 2, cause });
});
