import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith } from "../../../tests/support/folder.ts";
import { plays, startScriptedModel } from "../../../tests/support/scripted-model.ts";
import { wordForWord } from "../../../tests/support/translation.ts";
import { openContract } from "../../library/index.ts";

const at = folderWith({}, afterAll);
const file = at("c.docx");
copyFileSync("samples/services-en.docx", file);

const startModel = () =>
  startScriptedModel(
    plays({
      glossary: () => ({ entries: [{ kind: "term", original: "Customer", translation: "مشتری" }] }),
      translate: wordForWord({ Customer: "مشتری" }),
      proofread: () => ({
        slips: [
          {
            kind: "wrong-word",
            why: "It is the wrong period.",
            quotes: [{ block: "b8", quote: "2% a month" }],
            edits: [{ block: "b8", quote: "a month", replacement: "each month" }],
          },
        ],
      }),
    } as object),
  );

it("drafts a glossary, and holds the translation to it as edited", async () => {
  const { environment, requests } = await startModel();
  expect((await verbatim(["glossary", file, "--to", "fa"], environment)).exit).toBe(0);
  const glossary = at("c.glossary.yaml");
  writeFileSync(glossary, readFileSync(glossary, "utf8").replace("مشتری", "کارفرما"));
  const { exit, json } = await verbatim(
    ["translate", file, "--to", "fa", "--glossary", glossary, "--json"],
    environment,
  );
  expect([exit, json.output]).toEqual([1, at("c.bilingual.docx")]);
  expect(requests[1].messages[1].content).toContain("کارفرما");
  expect(JSON.stringify(json.unproved)).toMatch(
    /Customer.{0,3} is not always translated as .{0,3}کارفرما/,
  );
  expect(await verbatim(["translate", json.output, "--to", "ar"], environment)).toMatchObject({
    exit: 2,
    err: expect.stringContaining("two languages already"),
  });
});

it.each([
  [["--to", "en"], "in English already"],
  [["--to", "fa", "--prevails", "ar"], "must be en, fa or none"],
  [["--to", "fa", "--glossary", at("bad.yaml")], "line 2"],
])("refuses %j before any call", async (options, message) => {
  writeFileSync(at("bad.yaml"), "terms: {}\nwords: {a: b}");
  const { environment, requests } = await startModel();
  const { exit, err } = await verbatim(
    ["translate", file, "-o", at("x.docx"), ...options],
    environment,
  );
  expect([exit, err, requests]).toEqual([2, expect.stringContaining(message), []]);
});

it("never writes over its input, and says when AI is off", async () => {
  expect((await verbatim(["translate", file, "--to", "fa", "-o", file])).exit).toBe(2);
  expect((await verbatim(["translate", file, "--to", "fa", "-o", at("y.docx")])).exit).toBe(3);
  expect((await verbatim(["proofread", file])).exit).toBe(3);
});

it("translates a block in place, and writes a proofreader's fixes", async () => {
  const { environment } = await startModel();
  for (const args of [["translate", "--to", "fa", "--block", "b1"], ["proofread"]]) {
    const { json } = await verbatim([...args, file, "-o", at("z.docx"), "--json"], environment);
    expect(json.results).toMatchObject([{ status: "applied" }]);
  }
});

it("does all three in the library", async () => {
  const { environment } = await startModel();
  const model = { baseUrl: environment.OPENAI_BASE_URL, name: "scripted" };
  const contract = await openContract(readFileSync(file));
  expect(await contract.proofread({ model })).toMatchObject({
    complete: true,
    findings: [{ by: "model", edits: [{ replacement: "each month" }] }],
  });
  const { edits } = await contract.translate(["b1"], { to: "fa", model });
  const { bytes = new Uint8Array(), glossary } = await contract.bilingual({ to: "fa", model });
  expect([edits.length, glossary.length]).toEqual([1, 1]);
  expect((await openContract(bytes)).read().blocks[1].text).toContain("واژه");
  await expect(contract.translate(["b999"], { to: "fa", model })).rejects.toThrow("ids");
});
