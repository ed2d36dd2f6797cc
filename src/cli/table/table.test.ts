import { readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { expect, it } from "vitest";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith } from "../../../tests/support/folder.ts";
import { startScriptedModel } from "../../../tests/support/scripted-model.ts";
import { contractText, fillsRow, QUESTIONS } from "../../../tests/support/table.ts";
import { table } from "../../library/index.ts";

function dataRoom(files: Record<string, string>) {
  const at = folderWith({ "q.txt": QUESTIONS.join("\n"), ...files });
  return {
    at,
    command: ["table", at(), "--questions", at("q.txt"), "-o", at("t.xlsx"), "--json"],
  };
}

it("gives each contract in a folder a row, and asks nothing twice", async () => {
  const { at, command } = dataRoom({
    "10 Loan.txt": contractText("Oman"),
    "2 Leases/=1+1.md": contractText("England", 45),
    "2 Leases/~$lease.docx": "lock",
    "3 Old.rtf": "{\\rtf1}",
    ".DS_Store": "",
  });
  symlinkSync(at("."), at("2 Leases/circle"));
  symlinkSync(at("nowhere"), at("4 Gone.pdf"));
  const { environment, requests } = await startScriptedModel(fillsRow);
  const first = await verbatim(command, environment);
  const again = await verbatim(command, environment);
  expect([first.exit, again.json, requests.length]).toEqual([3, first.json, 2]);
  expect(first.err).toMatch(/confidential[^]*\[4\/4\]/);

  const [head, ...rows] = await readSheet(at("t.xlsx"));
  expect(head).toEqual(["Contract", "Remarks", "Law", "Basis", "Payment", "Basis"]);
  expect(rows.map((row) => row.slice(0, 4))).toEqual([
    ["2 Leases/=1+1.md", null, "England", "“governed by the law of England” (Section 2)"],
    ["3 Old.rtf", expect.stringContaining("cannot be read"), "Not checked", expect.any(String)],
    ["4 Gone.pdf", expect.stringContaining("no such file"), "Not checked", expect.any(String)],
    ["10 Loan.txt", null, "Oman", "“governed by the law of Oman” (Section 2)"],
  ]);
  const kept = [".", ...readdirSync(at("t.xlsx.progress"))];
  expect(kept.map((name) => statSync(at(`t.xlsx.progress/${name}`)).mode & 0o77)).toEqual([
    0, 0, 0,
  ]);
});

it("writes a workbook from right to left, with filters and no formula", async () => {
  const { at, command } = dataRoom({
    "=a.txt": contractText("Oman"),
    "q.txt": "قانون حاکم چیست؟",
  });
  const { environment } = await startScriptedModel(fillsRow);
  expect((await verbatim(command, environment)).exit).toBe(0);
  const parts = unzipSync(readFileSync(at("t.xlsx")));
  const sheet = strFromU8(parts["xl/worksheets/sheet1.xml"]);
  expect(strFromU8(parts["xl/styles.xml"])).toContain('readingOrder="2"');
  expect(sheet).toMatch(/rightToLeft="1"[^]*<autoFilter ref="A1:C2"\/>/);
  expect(sheet).not.toContain("<f>");
  expect((await readSheet(at("t.xlsx")))[1].slice(0, 2)).toEqual(["=a.txt", "یافت نشد"]);
});

it.each([
  [{ "q.txt": "\n" }, [], "has no questions"],
  [{}, [], "no contracts"],
  [{ "a.txt": "A" }, ["--playbook", "x"], "needs --as"],
  [{ "t.xlsx": "A price list" }, [], "is an input"],
])("refuses %j with %j before any call", async (files, more, words) => {
  const { environment, requests } = await startScriptedModel(fillsRow);
  const { exit, err } = await verbatim([...dataRoom(files).command, ...more], environment);
  expect([exit, err, requests]).toEqual([2, expect.stringContaining(words), []]);
});

it("exits 3 with AI off, as every command that needs a model does", async () => {
  const { exit, err } = await verbatim(dataRoom({ "a.txt": "Pay in 30 days." }).command);
  expect([exit, err]).toEqual([3, expect.stringContaining("VERBATIM_MODEL")]);
});

it("gives the library the same table", async () => {
  const { environment, requests } = await startScriptedModel(fillsRow);
  const { json } = await verbatim(dataRoom({ "a.txt": contractText("Oman") }).command, environment);
  const files = [{ name: "a.txt", read: () => Buffer.from(contractText("Oman")) }];
  const model = { baseUrl: environment.OPENAI_BASE_URL, name: "scripted" };
  const options = { model, questions: QUESTIONS, progress: new Map<string, string>() };
  await table(files, options);
  const made = await table(files, options);
  expect([made.complete, made.rows, requests.length]).toEqual([true, json.rows, 2]);
  expect((await readSheet(Buffer.from(await made.workbook())))[1][1]).toBe("Oman");
});
