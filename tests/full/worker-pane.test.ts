import { readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { openWordPane } from "../support/browser.ts";
import { docx, p } from "../support/build.ts";
import { button, download, expectAccessible, give, openTab, start } from "../support/pane.ts";
import { accepted } from "../support/redline.ts";
import { hangs, proposes } from "../support/scripted-model.ts";
import { TestWord } from "../word-host/test-word.ts";

const { en } = LOCALES;
const CONTRACT = docx(p("Buyer pays within 30 days."));
const LONGER = proposes({ quote: "30 days", replacement: "60 days" });

const crashWorkers = (page: Page) =>
  Promise.allSettled(
    page
      .workers()
      .flatMap((one) => [
        one.waitForEvent("close"),
        one.evaluate("reportError(new Error('Lost'))"),
      ]),
  );

async function suggest(page: Page) {
  await page.getByLabel(en.edit.instruction).fill("Make it 60");
  await button(page, en.edit.suggest).click();
}

it.each(["en", "fa"] as const)("says in %s that its worker did not load", async (language) => {
  const { page, server } = await start([], language);
  const words = LOCALES[language];
  await page.addInitScript(
    `window.Worker = class extends Worker { constructor() { super("/gone.js"); } }`,
  );
  const word = new TestWord(readFileSync("samples/services-en.docx"));
  await openWordPane(page, server.url, word, { displayLanguage: language });

  await page.getByText(words.workerFailed).waitFor();
  await openTab(page, words.check.title);

  expect(await page.getByRole("progressbar").count()).toBe(0);
  const folder = process.env.VERBATIM_SCREENSHOTS;
  if (folder) await page.screenshot({ path: path.join(folder, `worker-${language}.png`) });
  await expectAccessible(page);
});

it("ends the call in hand when its worker fails, and starts another for the next", async () => {
  const { page, server, model } = await start([hangs, LONGER]);
  const { select } = await openWordPane(page, server.url, new TestWord(CONTRACT), {
    displayLanguage: "en",
  });
  await select("30 days");
  await suggest(page);
  await expect.poll(() => model.requests.length).toBe(1);

  await crashWorkers(page);

  await page.getByText(en.workerFailed).waitFor();
  await expect.poll(() => model.abandoned.length).toBe(1);
  await suggest(page);
  await button(page, en.card.apply).click();
  await page.getByText(en.card.applied).waitFor();
});

it("still gives the changed file once the worker that had it open has failed", async () => {
  const { page, server } = await start([LONGER]);
  await page.goto(server.url);
  await page.getByRole("tab").first().waitFor();
  await give(button(page, en.app.open), CONTRACT);
  await page.getByText("Buyer pays").click();
  await openTab(page, en.edit.title);
  await suggest(page);
  await button(page, en.card.apply).click();
  await page.getByText(en.card.applied).waitFor();

  await crashWorkers(page);
  await button(page, en.app.undo).click();

  await page.getByText(en.workerFailed).waitFor();
  expect(accepted(await download(page, en.app.download))).toContain("60 days");
});
