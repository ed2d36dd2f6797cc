import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { docx, p } from "../../tests/support/build.ts";
import { partOf } from "../../tests/support/redline.ts";
import { amends } from "../../tests/support/review.ts";
import { answers, plays, startScriptedModel } from "../../tests/support/scripted-model.ts";
import { docxOf } from "../../tests/support/tables.ts";
import * as library from "./index.ts";

const { audit, clean, compare, InputError, openContract, playbookNames, resolve } = library;
const SAMPLE = readFileSync("samples/services-en.docx");
const textOf = async (bytes: Uint8Array) =>
  (await openContract(bytes)).read().blocks.map(({ text }) => text);

it("exports only what it means to keep", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "audit",
    "clean",
    "compare",
    "convert",
    "draft",
    "makePlaybook",
    "openContract",
    "playbookNames",
    "resolve",
    "table",
  ]);
});

it("verifies without writing, and writes only tracked changes", async () => {
  const contract = await openContract(docx(p("Pay the Supplier’s fees in 30 days.")));
  const edit = { quote: "Supplier's fees in 30", replacement: "Supplier's fees in 45" };

  expect(contract.verify(edit)).toEqual({
    status: "verified",
    edit: { block: "b1", quote: "Supplier’s fees in 30", replacement: "Supplier’s fees in 45" },
  });
  expect(await contract.apply([edit])).toEqual([{ status: "applied", cautions: [] }]);
  const redline = await contract.save();
  expect(await textOf(await resolve(redline, "reject"))).toEqual([
    "Pay the Supplier’s fees in 30 days.",
  ]);
  expect(await clean(redline)).toMatchObject({
    removed: [{ kind: "revision", count: 2 }, { kind: "unused" }],
  });
});

it("refuses what is not an edit, and writes the rest", async () => {
  const contract = await openContract(docx(p("Pay in 30 days.")));
  const both = { quote: "Pay", replacement: "Settle", paragraphs: ["More."] };
  const good = { quote: "30", replacement: "45" };

  const results = await contract.apply([null, { quote: 30 }, both, good] as never);

  expect(results).toMatchObject([...Array(3).fill({ reason: "invalid" }), { status: "applied" }]);
});

it("checks, searches and compares", async () => {
  const contract = await openContract(SAMPLE);

  expect(contract.check().map(({ message }) => message)).toContainEqual(
    expect.stringContaining("4.5"),
  );
  expect(contract.search("interest on late sums")[0].label).toBe("Clause 2.2");
  expect((await compare(docx(p("Pay now.")), docx(p("Pay later.")))).changes).toMatchObject([
    { before: "Pay now.", after: "Pay later." },
  ]);
});

it("audits a document's tables, with an edit that mends the cell", async () => {
  const bill = docxOf(`Item | Quantity | Rate | Amount
    Survey | 13 | 140.00 | 1,820.00
    Plans | 20 | 75.50 | 1,150.00
    Copies | 40 | 0.35 | 14.00
    Total | | | 3,344.00`);

  expect(await audit(bill, { name: "bill.docx" })).toMatchObject({
    complete: true,
    findings: [{ difference: "-360.00", edits: [{ replacement: "1,510.00" }] }],
  });
});

it("does not call an audit complete where a cell is unreadable", async () => {
  const csv = "Item;Amount\nSurvey;1,820.00\nPlans;1,1?0.00\nCopies;14.00\nTotal;3,344.00";

  expect(await audit(Buffer.from(csv), { name: "bill.csv" })).toMatchObject({
    complete: false,
    // The cell, and then each line of the sum that it spoils.
    unchecked: ["Plans", "Survey", "Plans", "Copies", "Total"].map((row) =>
      expect.stringContaining(row),
    ),
  });
});

describe("review", () => {
  const yaml = `name: Ours
rules:
  - title: Changes
    find: change the Services
    position: The supplier cannot change the services without our consent.`;
  const reviewWith = async (baseUrl: string) =>
    (await openContract(SAMPLE)).review({
      as: "Customer",
      playbook: { yaml },
      model: { baseUrl, name: "scripted" },
      scan: false,
    });

  it("picks a playbook, and is incomplete with no model", async () => {
    const review = await (await openContract(SAMPLE)).review({ as: "Customer" });

    expect(review).toMatchObject({ complete: false, playbook: expect.stringMatching(/customer/) });
    expect(await playbookNames()).toContain("services-customer");
  });

  it("gives a model's verified edit", async () => {
    const edit = { quote: "by notice to", replacement: "with the consent of" };
    const model = await startScriptedModel(plays({ review: amends(edit.quote, edit.replacement) }));

    const { complete, findings } = await reviewWith(model.environment.OPENAI_BASE_URL);

    expect([complete, findings[0]]).toMatchObject([true, { rule: "Changes", edits: [edit] }]);
  });

  it("is incomplete when the model fails", async () => {
    const model = await startScriptedModel(answers(401, {}));

    const { complete, findings } = await reviewWith(model.environment.OPENAI_BASE_URL);

    expect([complete, findings[0].status]).toEqual([false, "not-checked"]);
  });
});

const reviewed = async (options: object) =>
  (await openContract(SAMPLE)).review({ as: "Customer", ...options });

it.each([
  ["file", /empty/, () => openContract(new Uint8Array())],
  ["file", /Word/, () => clean(Buffer.from("not a zip"))],
  ["file", /damaged/, () => audit(Buffer.from("not a picture"), { name: "bill.png" })],
  ["option", /author/, () => compare(SAMPLE, SAMPLE, { author: "\0" })],
  ["option", /accept/, () => resolve(SAMPLE, "keep" as never)],
  ["option", /baseUrl/, () => reviewed({ model: { name: "any", baseUrl: "" } })],
  ["party", /Supplier.*Customer/, () => reviewed({ as: "Nobody" })],
  ["playbook", /one of/, () => reviewed({ playbook: "../package" })],
  ["playbook", /^Line 2/, () => reviewed({ playbook: { yaml: "name: A\nrules: none" } })],
])("throws an InputError of the code %s that says %s", async (code, words, call) => {
  const error = await call().catch((thrown) => thrown);

  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(words) });
});

it("converts a document to a template, and refuses a type that is not Word's", async () => {
  const bytes = docx(p("Pay."));
  expect(partOf(await library.convert(bytes, "dotx"), "[Content_Types].xml")).toContain(
    "template.main+xml",
  );
  await expect(library.convert(bytes, "pdf" as "docx")).rejects.toMatchObject({ code: "option" });
});

it("refuses an author whose name has a line break", async () => {
  const [bytes, author] = [docx(p("Pay.")), "Mira Holt\vHolt & Asker"];
  const refusal = { code: "option", message: expect.stringContaining("author") };
  await expect(library.openContract(bytes, { author })).rejects.toMatchObject(refusal);
  await expect(library.compare(bytes, bytes, { author })).rejects.toMatchObject(refusal);
});
