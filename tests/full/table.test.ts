import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readSheet } from "read-excel-file/node";
import { afterAll, expect, it, vi } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import {
  button,
  download,
  expectAccessibleAsItIs,
  finished,
  reload,
  start,
} from "../support/pane.ts";
import { hangs, startScriptedModel, type ChatRequest } from "../support/scripted-model.ts";
import { contractText, fillsRow, QUESTIONS } from "../support/table.ts";

const LAWS = { England: 60, Oman: 7, Qatar: 45, Texas: 30 };
const root = mkdtempSync(path.join(tmpdir(), "verbatim-"));
const [folder, questions] = [path.join(root, "Deal"), path.join(root, "questions.txt")];
mkdirSync(folder);
writeFileSync(questions, QUESTIONS.join("\n"));
writeFileSync(path.join(folder, "~$lock.docx"), "");
for (const [law, days] of Object.entries(LAWS))
  writeFileSync(path.join(folder, `${law}.txt`), contractText(law, days));
afterAll(() => {
  rmSync(root, { recursive: true });
});

const lawsIn = (requests: ChatRequest[]) =>
  requests.map(({ messages }) => /law of (\w+)/.exec(messages[1].content)?.[1]);

it.each(["SIGKILL", "SIGINT"] as const)(
  "resumes after %s without repeating a call",
  async (signal) => {
    const { environment, requests } = await startScriptedModel(fillsRow, fillsRow, hangs, fillsRow);
    const output = path.join(root, `${signal}.xlsx`);
    const run = () =>
      spawn(
        process.execPath,
        ["dist/cli/verbatim.js", "table", folder, "--questions", questions, "-o", output],
        {
          env: { ...environment, VERBATIM_CONCURRENCY: "1" },
        },
      );
    const answers = async () => (await readSheet(output)).slice(1).map((row) => row[1]);
    const first = run();
    await vi.waitUntil(() => requests.length === 3, 30_000);
    first.kill(signal);
    await once(first, "close");
    if (signal === "SIGINT")
      expect(await answers()).toEqual(["England", "Oman", "Not checked", "Not checked"]);

    expect(await once(run(), "close")).toEqual([0, null]);
    expect(lawsIn(requests)).toEqual(["England", "Oman", "Qatar", "Qatar", "Texas"]);
    expect(await answers()).toEqual(Object.keys(LAWS));
  },
);

it("fills a table in the browser across a stop and a reload, and opens a cell's place", async () => {
  const { table, report, edit } = LOCALES.en;
  const { page, server, model } = await start([fillsRow, fillsRow, fillsRow, hangs, fillsRow]);
  await page.goto(`${server.url}/?table`);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, table.choose.folder).click(),
  ]);
  await chooser.setFiles(folder);
  await page.getByLabel(table.questions).fill(QUESTIONS.join("\n"));
  await page.getByText("Contracts: 4").waitFor();
  await page.getByText("are sent to").waitFor();
  await button(page, table.start).click();
  await page.getByText("Read: 3 of 4").waitFor();
  await vi.waitUntil(() => model.requests.length === 4);
  await button(page, edit.stop).click();
  await page.getByText("Contracts not fully checked: 1.").waitFor();

  await reload(page);
  await button(page, table.resume).click();
  await button(page, table.start).waitFor();
  await finished(page);
  expect(lawsIn(model.requests.slice(4))).toEqual(lawsIn(model.requests.slice(3, 4)));

  const files = () => page.getByRole("rowheader").allTextContents();
  await button(page, "Payment").click();
  expect(await files()).toEqual(
    ["Oman", "Texas", "Qatar", "England"].map((law) => `Deal/${law}.txt`),
  );
  await page.getByLabel(/Filter: .Law/).selectOption("Qatar");
  expect(await files()).toEqual(["Deal/Qatar.txt"]);
  await page.getByRole("button", { name: "45 days" }).click();
  expect(await page.locator("mark").textContent()).toBe("pay each invoice within 45 days");
  await expectAccessibleAsItIs(page);
  const rows = await readSheet(await download(page, report.xlsx));
  expect(rows.map((row) => row[1])).toEqual(["Law", ...Object.keys(LAWS)]);
});
