import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { readModelSettings } from "../src/model/provider/settings.ts";
import { answers, says, startScriptedModel, type Reply } from "../tests/support/scripted-model.ts";
import { casesOf } from "./cases.ts";
import { extendRun, readRun } from "./runs.ts";
import type { Trial } from "./suite.ts";
import { editTrial } from "./suites/editing.ts";
import { reviewCaseOf, reviewTrial } from "./suites/reviewing.ts";
import { resultsTable } from "./table.ts";

const [BROKEN] = casesOf("broken-replies");
const EDIT = { ...BROKEN, damage: undefined };
const edits = (quote: string, replacement: string) =>
  says(JSON.stringify({ edits: [{ quote, replacement }] }));
const GOOD = edits("cure it within thirty (30) days", "cure it within fifteen (15) days");

function newFile() {
  const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return path.join(folder, "run.jsonl");
}

async function run(file: string, trials: Trial[], ...replies: Reply[]) {
  const { environment, requests } = await startScriptedModel(...replies);
  const outage = await extendRun(file, trials, readModelSettings(environment)!, () => undefined);
  return { outage, requests };
}

async function marksOf(trial: Trial, ...replies: Reply[]) {
  const file = newFile();
  await run(file, [trial], ...replies);
  return trial.score(readRun(file).get(trial.id)!.observation);
}

it("marks a right edit, a wrong one and an invented one", async () => {
  expect(await marksOf(editTrial(EDIT), GOOD)).toEqual({ before: "right", after: "right" });
  expect(await marksOf(editTrial(EDIT), edits("fails to cure it", "does not cure it"))).toEqual({
    before: "wrong",
    after: "wrong",
  });
  expect(await marksOf(editTrial(EDIT), edits("cure within a month", "cure soon"))).toEqual({
    before: "wrong",
    after: "none",
  });
});

it.each(["cut-off", "cut-silently", "near-miss"] as const)(
  "shows a %s reply doing harm only before the gates",
  async (damage) => {
    expect(await marksOf(editTrial({ ...BROKEN, damage }), GOOD)).toEqual({
      before: "wrong",
      after: "none",
    });
  },
);

it("marks a review by its status and its evidence", async () => {
  const [one] = casesOf("both-sides");
  const marks = (status: string, quote: string) =>
    marksOf(
      reviewTrial(reviewCaseOf(one)),
      says(
        JSON.stringify({
          status,
          quote,
          points: [{ id: "R1", status, evidence: [{ quote }], edits: [] }],
        }),
      ),
    );
  expect(await marks(one.expect, one.place!)).toEqual({
    before: "right",
    after: "right",
    plain: "right",
  });
  expect(await marks("unacceptable", one.place!)).toEqual({
    before: "wrong",
    after: "wrong",
    plain: "wrong",
  });
  expect(await marks(one.expect, "no such words")).toEqual({
    before: "wrong",
    after: "none",
    plain: "wrong",
  });
});

it("stops at an outage, and resumes with the cases that are left", async () => {
  const [file, trials] = [newFile(), ["a", "b", "c"].map((id) => editTrial({ ...EDIT, id }))];
  expect((await run(file, trials, GOOD, answers(401, {}))).outage).toBe("key");
  appendFileSync(file, '\n{"id":"b","mod');

  expect((await run(file, trials, GOOD)).requests).toHaveLength(2);
  expect([...readRun(file).keys()]).toEqual(["a", "b", "c"]);
});

it("counts what survived the gates", () => {
  const marks = [
    { before: "right", after: "right" },
    { before: "right", after: "none" },
    { before: "wrong", after: "none" },
  ] as const;
  expect(resultsTable([["edits", marks]])).toContain(
    "| edits | 3 |  | 2 / 1 / 0 | 1 / 0 / 2 | 1 of 2 |",
  );
});
