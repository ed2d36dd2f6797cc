import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { advising } from "../../tests/support/advice.ts";
import { verbatim } from "../../tests/support/cli.ts";
import { picks, playsWhole, replacing } from "../../tests/support/edit-plan.ts";
import { partOf } from "../../tests/support/redline.ts";
import { REHEARSAL } from "../../tests/support/rehearsal.ts";
import {
  answers,
  plays,
  proposes,
  says,
  startScriptedModel,
  type Reply,
} from "../../tests/support/scripted-model.ts";
import { draft, InputError, openContract, resolve, type Contract } from "./index.ts";

const FILE = "samples/services-en.docx";
const SAMPLE = readFileSync(FILE);
const INTEREST = { block: "b8", quote: "2% a month", replacement: "4% a year" };

const sample = () => openContract(SAMPLE, { author: "Us" });
const textOf = (contract: Contract) =>
  contract
    .read()
    .blocks.map(({ text }) => text)
    .join("\n");

async function modelThat(...replies: Reply[]) {
  const { environment } = await startScriptedModel(...replies);
  return { environment, model: { baseUrl: environment.OPENAI_BASE_URL, name: "scripted" } };
}

it("answers a question as the command line does", async () => {
  const sentences = [{ blocks: ["b8"], text: "It is 2% a month." }];
  const { model, environment } = await modelThat(
    says(JSON.stringify({ status: "answered", sentences })),
  );
  const question = "What interest runs on late sums?";

  const answer = await (await sample()).ask(question, { model });

  expect(answer.sentences).toMatchObject([{ citations: [{ block: "b8" }] }]);
  expect(answer).toEqual((await verbatim(["ask", FILE, question, "--json"], environment)).json);
});

it("gives the parties and the clauses", async () => {
  const { parties, outline } = (await sample()).outline();

  expect(parties.map(({ role }) => role)).toEqual(["Supplier", "Customer"]);
  expect(outline[1].children[1]).toMatchObject({ block: "b8", clause: "Clause 2.2" });
});

describe("edit", () => {
  it("holds a value with no source until it is confirmed", async () => {
    const [contract, { model }] = [await sample(), await modelThat(proposes(INTEREST))];
    const lower = (confirm: string[]) =>
      contract.edit("Lower the interest", { model, clauses: ["2.2"], confirm });

    const [held] = (await lower([])).results;
    expect(held).toMatchObject({ status: "refused", reason: "untraced" });
    expect(textOf(contract)).toContain("2% a month");

    const { results } = await lower(held.untraced.map(({ text }) => text));
    expect(results).toMatchObject([{ status: "applied", ...INTEREST }]);
    expect(textOf(contract)).toContain("4% a year");
  });

  it("plans where no clause is named, and writes nothing for a plan alone", async () => {
    const contract = await sample();
    const { model } = await modelThat(
      playsWhole({
        plan: picks("local-edit", "2% a month"),
        edit: replacing("2% a month", "4% a year"),
      }),
    );
    const instruction = "Make the late interest 4% a year";

    expect(await contract.edit(instruction, { model, planOnly: true })).toMatchObject({
      plan: { clauses: [{ blocks: ["b8"] }] },
      results: [],
    });
    expect(await contract.edit(instruction, { model })).toMatchObject({
      complete: true,
      results: [{ status: "applied" }],
    });
  });

  it("says why the model failed, and renames without it", async () => {
    const [contract, { model }] = [await sample(), await modelThat(answers(401, {}))];

    expect(await contract.edit("Shorten it", { model, blocks: ["b8"] })).toMatchObject({
      complete: false,
      error: expect.stringContaining("key"),
    });
    expect(await contract.edit("Rename Supplier to Provider", { model })).toMatchObject({
      complete: true,
      plan: { kind: "rename" },
    });
    expect(textOf(contract)).not.toContain("Supplier");
  });
});

it("renames with tracked changes, which one author can have rejected", async () => {
  const contract = await sample();
  const before = textOf(contract);

  const { renamed } = await contract.rename("Supplier", "Provider");

  expect(renamed).toBe(before.match(/Supplier/g)!.length);
  const rejected = await resolve(await contract.save(), "reject", { by: ["Us"] });
  expect(textOf(await openContract(rejected))).toBe(before);
});

describe("a round", async () => {
  const ours = await sample();
  await ours.apply([INTEREST]);
  const sent = await ours.save();

  const theirs = await openContract(sent, { author: "Them" });
  await theirs.apply([{ quote: "4% a year", replacement: "9% a year" }]);
  const quiet = await openContract(await theirs.save(), { author: "Quiet" });
  await quiet.apply([{ quote: "by notice to", replacement: "without telling" }]);
  const returned = await openContract(
    await resolve(await quiet.save(), "accept", { by: ["Quiet"] }),
  );

  it("lists their changes, tracked or not, with no model", async () => {
    const changes = await returned.changes({ sent, ours: ["Us"] });

    expect(changes).toMatchObject({
      complete: true,
      issues: [{ author: "Them", block: "b8", after: expect.stringContaining("9% a year") }],
      untracked: [{ after: expect.stringContaining("without telling") }],
      asks: [{ fate: "modified" }],
    });
    expect(partOf(await changes.report("docx"), "word/document.xml")).toContain("telling");
  });

  it("drafts an answer to each with a model", async () => {
    const { model } = await modelThat(plays(advising()));

    const { complete, issues } = await returned.changes({ sent, as: "Customer", model });

    expect([complete, issues[0].answer?.kind]).toEqual([true, expect.any(String)]);
  });

  it("rehearses the changes made under our name", async () => {
    const { model } = await modelThat(plays(REHEARSAL as never));

    expect(await ours.rehearse({ as: "Customer", model, people: 2 })).toMatchObject({
      complete: true,
      asks: [{ clause: "Clause 2.2", voices: { accepts: [{ person: 0 }] } }],
    });
  });
});

it("gives a review's report", async () => {
  const review = await (await sample()).review({ as: "Customer" });

  expect(partOf(await review.report("docx"), "word/document.xml")).toContain("Harbour Foods");
});

it("drafts from the text of an answers file", async () => {
  const { complete, bytes } = await draft(readFileSync("samples/answers-en.yaml", "utf8"));

  expect([complete, textOf(await openContract(bytes))]).toEqual([
    true,
    expect.stringContaining("Larkfield Analytics Ltd"),
  ]);
});

it.each<[string, RegExp, (contract: Contract, model: never) => Promise<unknown>]>([
  ["option", /empty/, (one, model) => one.ask(" ", { model })],
  ["option", /no clause 99/, (one, model) => one.ask("Who pays?", { model, clauses: ["99"] })],
  ["option", /read\(\)/, (one, model) => one.edit("Cut it", { model, blocks: ["b999"] })],
  ["option", /Choose some/, (one, model) => one.edit("Cut it", { model, blocks: [] })],
  ["option", /name/, (one) => one.rename("Landlord", "Owner")],
  ["option", /ours must name/, (one) => one.changes({ ours: ["Nobody"] })],
  ["option", /need as/, (one, model) => one.changes({ model })],
  ["party", /Supplier/, (one) => one.changes({ as: "Nobody" })],
  ["file", /empty/, (one) => one.changes({ sent: new Uint8Array() })],
  ["option", /report takes/, async (one) => (await one.changes()).report("pdf" as never)],
  ["file", /no tracked change/, (one, model) => one.rehearse({ as: "Customer", model })],
  ["option", /people/, (one, model) => one.rehearse({ as: "Customer", model, people: 0 })],
  ["option", /Nobody/, () => resolve(SAMPLE, "accept", { by: ["Nobody"] })],
  ["file", /^Line 1/, () => draft("kind: poem\nlanguage: en\nside: customer")],
])("throws an InputError of the code %s that says %s", async (code, words, call) => {
  const { model } = await modelThat(answers(500, {}));

  const error = await call(await sample(), model as never).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(words) });
});
