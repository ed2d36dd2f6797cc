import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { beforeEach, expect, it } from "vitest";
import { verbatim } from "../../tests/support/cli.ts";
import { folderWith, type At } from "../../tests/support/folder.ts";
import { CONTRACT_PDF } from "../../tests/support/pdf.ts";
import { amends } from "../../tests/support/review.ts";
import { plays, startScriptedModel } from "../../tests/support/scripted-model.ts";
import { openContract } from "../library/index.ts";

let at: At;

beforeEach(() => {
  at = folderWith({ "a.pdf": CONTRACT_PDF });
});

it("prints, checks and searches a PDF", async () => {
  expect((await verbatim(["text", at("a.pdf")])).out).toContain("b5\t[page 2] 2. Changes\n");
  expect((await verbatim(["check", at("a.pdf")])).out).toContain("Clause 2.1, page 2: Clause 9");
  for (const command of ["search", "ask"])
    expect((await verbatim([command, at("a.pdf"), "invoice"])).out).toContain("thirty (30) days");
});

it.each([
  ["review", "--as", "Customer"],
  ["edit", "--instruction", "Shorten it"],
])("refuses a redline from `%s` before any model call", async (command, ...options) => {
  const model = await startScriptedModel();
  const { exit, err } = await verbatim(
    [command, at("a.pdf"), ...options, "-o", at("b.docx")],
    model.environment,
  );

  expect([exit, model.requests, readdirSync(at())]).toEqual([2, [], ["a.pdf"]]);
  expect(err).toMatch(/is a PDF.*Word file.*--report/);
});

it("gives the proposed wording in the report", async () => {
  writeFileSync(
    at("ours.yaml"),
    "name: Ours\nrules:\n  - title: Changes\n    position: No change without our consent.\n",
  );
  const { environment } = await startScriptedModel(
    plays({ review: amends("without notice to the Customer", "with the Customer’s consent") }),
  );

  await verbatim(
    [
      "review",
      at("a.pdf"),
      "--as",
      "Customer",
      "--playbook",
      at("ours.yaml"),
      "--report",
      at("r.docx"),
    ],
    environment,
  );

  const report = strFromU8(unzipSync(readFileSync(at("r.docx")))["word/document.xml"]!);
  expect(report.replace(/<[^>]+>/g, "")).toContain("with the Customer’s consent");
});

it("opens a PDF in the library, and writes nothing to it", async () => {
  const contract = await openContract(CONTRACT_PDF);

  expect(contract.read().blocks[4]).toMatchObject({ text: "2. Changes", page: 2 });
  expect(contract.check().map(({ rule }) => rule)).toContain("missing-clause");
  await expect(contract.apply([])).rejects.toMatchObject({ name: "InputError", code: "file" });
  await expect(contract.save()).rejects.toThrow("tracked changes");
  await expect(openContract(CONTRACT_PDF.subarray(0, 40))).rejects.toThrow("damaged");
});
