import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Frame, Locator, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { launchChromium, newPage, startServer } from "./browser.ts";
import { AUTHOR } from "./redline.ts";
import { startScriptedModel, type Reply } from "./scripted-model.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

/** The built server, with a scripted model if there are replies, and a page whose user has given this name. */
export async function start(replies: Reply[], locale = "en", author = AUTHOR, settings = {}) {
  const model = await startScriptedModel(...replies);
  const server = await startServer(replies.length > 0 ? { ...model.environment, ...settings } : {});
  const { page, errors } = await newPage(browser, { locale });
  if (author)
    await page.addInitScript(
      (settings) => {
        if (location.pathname === "/") localStorage["verbatim.settings"] ??= settings;
      },
      JSON.stringify({ version: 1, author }),
    );
  onTestFinished(async () => {
    server.stop();
    await page.close();
    expect(errors).toEqual([]);
  });
  return { model, server, page };
}

export const button = (page: Page | Frame | Locator, name: string) =>
  page.getByRole("button", { name, exact: true });

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function violationsIn(page: Page | Frame, runOnly?: string[]) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  await page.waitForFunction(() =>
    document.getAnimations().every((one) => one.playState !== "running"),
  );
  // Fluent UI's invisible focus sentinels are hidden and focusable by design.
  const context = { exclude: [["[data-tabster-dummy]"]] };
  return page.evaluate(`axe.run(...${JSON.stringify([context, { runOnly, resultTypes: ["violations"] }])})
      .then((r) => r.violations.map((v) => v.id + ": " + v.nodes[0].html))`);
}

/** For a host that sets the theme itself: axe finds nothing, and nothing is wider than the pane. */
export async function expectAccessibleAsItIs(page: Page | Frame) {
  expect(await violationsIn(page)).toEqual([]);
  expect(
    await page.evaluate(() =>
      [...document.querySelectorAll("main, main > div")]
        .filter((one) => one.scrollWidth > one.clientWidth)
        .map((one) => one.tagName),
    ),
  ).toEqual([]);
}

/** Checks contrast in the other of light and dark too, and leaves the page in it, which saves a redraw. */
export async function expectAccessible(page: Page) {
  await expectAccessibleAsItIs(page);
  const scheme = await page.evaluate(() => document.documentElement.style.colorScheme);
  const colorScheme = scheme === "dark" ? "light" : "dark";
  await page.emulateMedia({ colorScheme });
  await page.waitForFunction(
    (wanted) => document.documentElement.style.colorScheme === wanted,
    colorScheme,
  );
  expect(await violationsIn(page, ["color-contrast"])).toEqual([]);
}

export const openStage = (page: Page | Frame, name: string) =>
  page.getByRole("navigation").getByRole("button", { name }).click();

/** Waits for the work in hand to end. First wait for something that shows that it has begun. */
export const finished = (page: Page | Frame) =>
  page
    .locator("[role=progressbar], [aria-busy=true]")
    .filter({ visible: true })
    .first()
    .waitFor({ state: "hidden" });

/** Runs a review to its end. The pane turns to the summary as it begins, whatever stage is open by then. */
export async function runReview(
  page: Page | Frame,
  start = LOCALES.en.review.start,
  summary = LOCALES.en.review.stage.summary,
) {
  await button(page, start).click();
  await page.locator("nav [aria-current]").getByText(summary).waitFor();
  await finished(page);
}

/** Waits for all that the page is storing, since a transaction waits for the writes before it. */
export async function saved(page: Page) {
  await page.evaluate(`(async () => {
    const result = (request) =>
      new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: fail }));
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const table of database.objectStoreNames)
        await result(database.transaction(table).objectStore(table).count());
      database.close();
    }
  })()`);
}

export async function reload(page: Page) {
  await saved(page);
  await page.reload();
}

/** Presses a button that asks for a file, and gives it this one. */
export async function give(trigger: Locator, content: Uint8Array | string, name = "file.docx") {
  const [chooser] = await Promise.all([
    trigger.page().waitForEvent("filechooser"),
    trigger.click(),
  ]);
  await chooser.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

export const openTab = (page: Page, name: string) =>
  page.getByRole("tab", { name }).first().click();
