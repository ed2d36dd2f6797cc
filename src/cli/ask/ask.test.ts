import { expect, it } from "vitest";
import { verbatim } from "../../../tests/support/cli.ts";
import { says, startScriptedModel } from "../../../tests/support/scripted-model.ts";

const SAMPLE = "samples/services-en.docx";
const INTEREST = "What interest runs on late sums?";

it("searches with no model, the best clause first", async () => {
  const { exit, json } = await verbatim([
    "search",
    SAMPLE,
    "late interest",
    "--limit",
    "1",
    "--json",
  ]);
  expect([exit, json.clauses]).toEqual([
    0,
    [{ block: "b8", label: "Clause 2.2", text: expect.stringContaining("2% a month") }],
  ]);
});

it.each([
  ["It is 2% a month.", 0, "answered"],
  ["It is 24% a year.", 3, "failed"],
])("given the answer %s, exits with %i", async (text, status, result) => {
  const { environment } = await startScriptedModel(
    says(JSON.stringify({ status: "answered", sentences: [{ blocks: ["b8"], text }] })),
  );
  const { exit, json, out } = await verbatim(["ask", SAMPLE, INTEREST, "--json"], environment);
  expect([exit, json.status, out.includes(text)]).toEqual([status, result, status === 0]);
});

it("gives the key facts, or the closest clauses, with no model", async () => {
  expect((await verbatim(["ask", SAMPLE, "Who are the parties?"])).out).toContain(
    "Party: Customer; Harbour Foods Ltd",
  );
  expect(await verbatim(["ask", SAMPLE, INTEREST])).toMatchObject({
    exit: 3,
    out: expect.stringContaining("b8, Clause 2.2"),
  });
});

it.each([[["ask", SAMPLE, " "]], [["ask", SAMPLE, INTEREST, "--clause", "99"]]])(
  "refuses %j",
  async (args) => {
    expect((await verbatim(args)).exit).toBe(2);
  },
);
