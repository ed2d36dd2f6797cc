import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { openWordPane } from "../support/browser.ts";
import { expectAccessible, start } from "../support/pane.ts";
import { streams } from "../support/scripted-model.ts";
import { TestWord } from "../word-host/test-word.ts";

const { en } = LOCALES;

async function askIn(page: Page, words: typeof en, question: string) {
  for (const name of [words.edit.title, words.ask.title])
    await page.getByRole("tab", { name, exact: true }).click();
  await page.getByLabel(words.ask.question).fill(question);
  await page.keyboard.press("Enter");
}

it.each([
  ["en", "Who can terminate?", "seven (7) days"],
  ["fa", "چه کسی حق فسخ دارد؟", "۷ روزه"],
  ["ar", "من يحق له إنهاء العقد؟", "بإشعار كتابي"],
] as const)("shows the closest clauses in %s with no model", async (language, question, clause) => {
  const { page, server } = await start([], language);
  await page.goto(server.url);
  await askIn(page, LOCALES[language], question);

  await page.getByText(LOCALES[language].ask.off).waitFor();
  await page.locator("main").getByRole("button", { name: clause }).waitFor();
  await expectAccessible(page);
});

it("shows an answer as it streams in Word, and never a sentence that fails", async () => {
  let goOn = () => {};
  const sentence = (text: string) => JSON.stringify({ blocks: ["b8"], text });
  const pause = new Promise<void>((resolve) => (goOn = resolve));
  const { page, server } = await start([
    streams(
      [
        `{"status":"answered","need":[],"sentences":[${sentence("It is <b>2%</b> a month.")}`,
        pause,
        `,${sentence("That is 24% a year.")}]}`,
      ],
      "stop",
    ),
  ]);
  await openWordPane(page, server.url, new TestWord(readFileSync("samples/services-en.docx")), {
    displayLanguage: "en-US",
  });
  await askIn(page, en, "What interest runs on late sums?");

  const answer = page.getByRole("article", { name: en.ask.answer });
  await answer.getByText("It is <b>2%</b> a month.").waitFor();
  goOn();
  await page.getByText(en.ask.cutShort).waitFor();
  await answer.getByRole("button", { name: "Clause 2.2" }).click();
  expect(await page.locator("main").innerText()).not.toContain("24%");
  expect(server.log()).not.toContain("interest");
  await expectAccessible(page);
});
