import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { newPage, openWordPane } from "../support/browser.ts";
import {
  button,
  download,
  expectAccessible,
  openStage,
  openTab,
  runReview,
  start,
} from "../support/pane.ts";
import { sampled } from "../support/sample.ts";
import { TestWord } from "../word-host/test-word.ts";

/** The Report stage of a review, in a Word that records what it is asked to open. */
async function openReport(platform: string, language: "en" | "fa") {
  const { review } = LOCALES[language];
  const { page, server } = await start([], language);
  const word = new TestWord(readFileSync("samples/services-en.docx"));
  const [documents, addresses] = [[] as Buffer[], [] as string[]];
  const answer = word.answer.bind(word);
  word.answer = (batch) => {
    const made = Object.values(batch.ObjectPaths).find(({ Name }) => Name === "CreateDocument");
    if (!made) return answer(batch);
    if (batch.Actions.some(({ Name }) => Name === "Open"))
      documents.push(Buffer.from(made.ArgumentInfo.Arguments[0] as string, "base64"));
    return answer({ Actions: [], ObjectPaths: {} });
  };
  await page.exposeFunction("openBrowserWindow", (url: string) => addresses.push(url));
  await openWordPane(page, server.url, word, {
    displayLanguage: language,
    sets: ["OpenBrowserWindowApi"],
    script: `Object.assign(Office.context, { platform: "${platform}", ui: { openBrowserWindow } });`,
  });
  await openTab(page, review.title);
  await page.getByRole("radio", { name: "Customer" }).check();
  await runReview(page, review.start, review.stage.summary);
  await openStage(page, review.stage.report);
  return { page, documents, addresses };
}

it.each(sampled(["fa", "en"] as const))(
  "in %s, gets a report and a workbook out of Word for Mac with no download link",
  async (language) => {
    const { report, save } = LOCALES[language];
    const { page, documents, addresses } = await openReport("Mac", language);
    const [uploads, downloads] = [[] as Buffer[], [] as unknown[]];
    page.on("download", (file) => downloads.push(file));
    await page.route("**/v1/hand-over", (route) => {
      uploads.push(route.request().postDataBuffer());
      return route.continue();
    });

    await button(page, report.docx).click();
    await button(page, save.inWord).click();
    await expect.poll(() => documents).toHaveLength(1);
    expect(strFromU8(unzipSync(documents[0])["word/document.xml"])).toContain("Customer");
    expect(uploads).toEqual([]);

    await button(page, report.xlsx).click();
    await button(page, save.inWord).waitFor({ state: "detached" });
    await expectAccessible(page);
    await button(page, save.throughBrowser).click();
    await expect.poll(() => addresses).toHaveLength(1);
    expect(downloads).toEqual([]);
    expect(uploads[0].toString("latin1")).not.toMatch(/xl\/|\.xlsx/);

    const { page: outside } = await newPage(page.context().browser());
    onTestFinished(() => outside.close());
    const [file] = await Promise.all([
      outside.waitForEvent("download"),
      outside.goto(addresses[0]),
    ]);
    expect(file.suggestedFilename()).toMatch(/\.xlsx$/);
    expect(Object.keys(unzipSync(readFileSync(await file.path())))).toContain("xl/workbook.xml");
    await button(outside, save.again).waitFor();
    expect(outside.url()).not.toContain("key");

    await outside.goto("about:blank");
    await outside.goto(addresses[0]);
    await outside.getByText(save.gone).waitFor();
  },
);

it("downloads in Word for Windows, and offers other ways since it cannot be sure", async () => {
  const { report, save } = LOCALES.en;
  const { page } = await openReport("PC", "en");

  expect((await download(page, report.docx)).subarray(0, 2).toString()).toBe("PK");
  await button(page, save.inWord).waitFor();
  await button(page, save.close).click();
  await button(page, save.throughBrowser).waitFor({ state: "detached" });
});
