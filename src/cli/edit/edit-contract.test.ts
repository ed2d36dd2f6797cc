import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { beforeEach, expect, it } from "vitest";
import { docx, item, p } from "../../../tests/support/build.ts";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith, type At } from "../../../tests/support/folder.ts";
import { accepted } from "../../../tests/support/redline.ts";
import { plays, says, startScriptedModel } from "../../../tests/support/scripted-model.ts";
import { picks, replacing, type PlanScript } from "../../../tests/support/edit-plan.ts";

const AUDIT = "Audits are yearly.";
const CLAUSES = ['"Buyer" means Ann.', AUDIT, "The Buyer pays cash.", "Section 3 survives."];
const DELETION = { plan: picks("deletion", AUDIT), edit: replacing(AUDIT, "") };

let at: At;
beforeEach(() => {
  at = folderWith({ "in.docx": docx(CLAUSES.map((text) => p(item(0), text))) });
});

const run = (command: string, options: string[], environment = {}) =>
  verbatim([command, at("in.docx"), ...options, "-o", at("out.docx"), "--json"], environment);

async function edit(script: PlanScript, ...options: string[]) {
  const { environment, requests } = await startScriptedModel(plays(script));
  const instruction = ["--instruction", "Delete the audits clause"];
  return { requests, ...(await run("edit", [...instruction, ...options], environment)) };
}

it("renames with no model, by its own command or by a request", async () => {
  expect(await run("rename", ["--from", "Buyer", "--to", "Owner"])).toMatchObject({
    exit: 0,
    json: { renamed: 2, results: [{ status: "applied" }, { status: "applied", block: "b3" }] },
  });
  expect(await run("edit", ["--instruction", "Rename Buyer to Client"])).toMatchObject({
    exit: 0,
    json: { complete: true, plan: { kind: "rename" } },
  });
  expect(accepted(readFileSync(at("out.docx")))).toContain("The Client pays");
});

it("writes nothing for a name that is not there", async () => {
  expect((await run("rename", ["--from", "Lender", "--to", "Bank"])).exit).toBe(2);
  expect(existsSync(at("out.docx"))).toBe(false);
});

it("plans, drafts, and gives mends that apply takes", async () => {
  const { exit, json, err } = await edit(DELETION);
  expect([exit, json]).toMatchObject([
    0,
    {
      complete: true,
      plan: { kind: "deletion", clauses: [{ blocks: ["b2"] }] },
      results: [{ status: "applied" }],
      affects: [{ kind: "reference-shifted" }],
    },
  ]);
  expect(err).toMatch(/Plan:[^]*Drafted/);

  writeFileSync(at("mends.json"), JSON.stringify(json.affects[0].edits));
  await verbatim(["apply", at("out.docx"), at("mends.json"), "-o", at("mended.docx")]);
  expect(accepted(readFileSync(at("mended.docx")))).toContain("Section 2 survives.");
});

it.each([
  ["only the plan is asked for", DELETION, ["--plan-only"], 0, 1],
  ["the request is a question", { plan: () => ({ intent: "question" }) }, [], 2, 1],
  ["no clause is found", { plan: () => ({ intent: "deletion" }) }, [], 3, 1],
])("drafts and writes nothing when %s", async (_, script, options, status, calls) => {
  const { exit, requests } = await edit(script, ...options);
  expect([exit, requests.length, existsSync(at("out.docx"))]).toEqual([status, calls, false]);
});

it("is incomplete, and writes nothing, when the critic's reply is cut off", async () => {
  expect(await edit({ ...DELETION, critic: () => says("{", "length") })).toMatchObject({
    exit: 3,
    json: { complete: false, results: [], plan: { kind: "deletion" } },
  });
  expect(existsSync(at("out.docx"))).toBe(false);
});
