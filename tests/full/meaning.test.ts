import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { openEncoder } from "../../src/model/embedded/encoder.ts";
import { openModelFolder, readModelFolder } from "../../src/model/provider/model-folder.ts";
import { startServer } from "../support/browser.ts";
import { button, expectAccessible, start } from "../support/pane.ts";

// These run the real search model, which is downloaded unless its folder has it.

const { en } = LOCALES;
const settings = readModelFolder(process.env);
const pathOf = openModelFolder(settings, console.warn);
const READY = { VERBATIM_SEARCH_MODEL_FOLDER: settings.folder };
/** No folder can be made inside a file. */
const MISSING = { VERBATIM_SEARCH_MODEL_FOLDER: "package.json/model" };

/** It shares no word with its clause. */
const UNLIKE = "Who may quit early?";

const files = await Promise.all([pathOf("model.safetensors"), pathOf("tokenizer.json")]);
/** Skipped where the hub is out of reach. The reason has then been printed. */
const withModel = it.skipIf(files.includes(undefined));

withModel("gives the vectors that transformers gives with PyTorch", async () => {
  const encode = await openEncoder(
    readFileSync((await pathOf("model.safetensors"))!),
    readFileSync((await pathOf("tokenizer.json"))!),
  );
  const overlong = Array.from({ length: 80 }, (_, at) => `Fee ${at} is due.`).join(" ");
  for (const [text, first] of [
    ["Can we just walk away?", [-4.881, -0.933, 1.353, 4.157]],
    ["مستأجر دو ماه است کرایه نداده.", [-2.883, 0.73, -0.571, -1.789]],
    ["هل يمتد الإيجار تلقائياً؟", [-4.08, -2.29, 0.75, -2.394]],
    [overlong, [-3.119, -1.476, 0.857, -1.598]],
  ] as const)
    expect((await encode(text)).slice(0, 4)).toEqual(first.map((one) => expect.closeTo(one, 2)));
});

async function search(query: string, env: Record<string, string>, ...options: string[]) {
  const {
    stdout,
    stderr,
    code = 0,
  } = await promisify(execFile)(
    process.execPath,
    ["dist/cli/verbatim.js", "search", "samples/services-en.docx", query, "--json", ...options],
    { env },
  ).catch((error) => error);
  return { ...JSON.parse(stdout), stderr, code };
}

withModel("finds a clause that shares no word with the query, from the built command", async () => {
  expect((await search(UNLIKE, READY)).clauses).toEqual([]);
  const { clauses, stderr, code } = await search(UNLIKE, READY, "--meaning");
  expect([code, stderr, clauses[0].text]).toEqual([
    0,
    "",
    expect.stringContaining("may terminate"),
  ]);
});

it("goes by words, and says why, where the command cannot get the model", async () => {
  const { clauses, stderr, code } = await search("late interest", MISSING, "--meaning");
  expect([code, clauses[0].label]).toEqual([3, "Clause 2.2"]);
  expect(stderr).toContain("VERBATIM_SEARCH_MODEL_FOLDER");
});

async function openPane(environment: Record<string, string>) {
  const [{ page }, server] = [await start([]), await startServer(environment)];
  onTestFinished(server.stop);
  page.setDefaultTimeout(200_000);
  const calls: string[] = [];
  page.context().on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (request.method() !== "GET" || pathname.includes("search-model")) calls.push(pathname);
  });
  await page.goto(server.url);
  return { page, calls };
}

async function askByMeaning(page: Page, question: string) {
  for (const name of [en.edit.title, en.ask.title])
    await page.getByRole("tab", { name, exact: true }).click();
  await page.getByRole("checkbox", { name: "Search by meaning too, on this computer" }).check();
  await page.getByLabel(en.ask.question).fill(question);
  await button(page, en.ask.find).click();
}

withModel(
  "searches by meaning in the pane, which sends nothing and fetches the model once",
  async () => {
    const { page, calls } = await openPane(READY);
    await askByMeaning(page, UNLIKE);
    await page.locator("main").getByRole("button", { name: "may terminate" }).waitFor();
    await expectAccessible(page);

    await page.reload();
    await askByMeaning(page, "Can we hire their people?");
    await page.getByText(/Reading for meaning: \d+%/).waitFor();
    await button(page, en.edit.stop).click();
    await page.getByText(en.ask.byWordsOnly).waitFor();
    expect(calls).toEqual([
      "/v1/search-model/model.safetensors",
      "/v1/search-model/tokenizer.json",
    ]);
  },
);

it("goes by words, and says so, where the server cannot get the model", async () => {
  const { page } = await openPane(MISSING);
  await askByMeaning(page, "Who can terminate?");
  await page.getByText(en.ask.byWordsOnly).waitFor();
  await page.locator("main").getByRole("button", { name: "seven (7) days" }).waitFor();
});
