import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { edited, slipped } from "../../tests/support/negotiation.ts";
import {
  button,
  download,
  finished,
  give,
  openStage,
  openTab,
  runReview,
  start,
} from "../../tests/support/pane.ts";
import { plays } from "../../tests/support/scripted-model.ts";
import { ar } from "./ar.ts";
import { en } from "./en.ts";
import { fa } from "./fa.ts";
import { scriptOf } from "./story.ts";

// Follows the lawyers' guide in each language, and writes its pictures to docs/pictures.
// Needs Chromium and pngquant.

const STORIES = { en, fa, ar };
const FILE = "services.docx";
const MARGIN = 4;
const COLOURS = "128";

async function shoot(page: Page, name: string, clip?: object) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  const input = await page.screenshot({ animations: "disabled", clip });
  const small = execFileSync("pngquant", ["--nofs", "--speed=1", COLOURS, "-"], { input });
  writeFileSync(`docs/pictures/${name}.png`, small);
}

/** The pane, from the top of one element to the foot of another. */
async function shootPane(name: string, first: Locator, last = first) {
  const page = first.page();
  await page.setViewportSize({ width: 1060, height: 2400 });
  const [pane, top, foot] = await Promise.all(
    [page.getByRole("main"), first, last].map(async (one) => (await one.boundingBox())!),
  );
  const y = top.y - MARGIN;
  await shoot(page, name, { ...pane, y, height: foot.y + foot.height + MARGIN - y });
}

/** The whole window, with these words of the contract at the top. */
async function shootWindow(name: string, words: Locator, height: number) {
  await words.page().setViewportSize({ width: 1060, height });
  await words.evaluate((one) => {
    one.style.scrollMarginTop = "10px";
    one.scrollIntoView();
  });
  await shoot(words.page(), name);
}

it.each(["en", "fa", "ar"] as const)("takes the %s pictures", async (language) => {
  const story = STORIES[language];
  const { app, card, edit, negotiate, review, saved } = LOCALES[language];
  const { page, server } = await start([plays(scriptOf(story))], language, story.us, {
    VERBATIM_MODEL: "example-model",
  });
  const tabs = page.getByRole("tablist").first();
  const cards = page.getByRole("article");
  const inContract = (text: string) =>
    page.getByLabel(app.document, { exact: true }).getByText(text).first();
  async function apply(one: Locator) {
    await button(one, card.apply).click();
    await one.getByText(card.applied).waitFor();
  }

  await page.goto(server.url);
  // Opened as the lawyer's own file, since a sample's work is not offered to its next version.
  await give(button(page, app.open), readFileSync(`samples/services-${language}.docx`), FILE);
  await page.getByRole("banner").getByText(FILE).waitFor();
  await page.getByRole("radio", { name: story.client }).check();
  await page.getByLabel(review.instructions).fill(story.instructions);
  await shootPane(`${language}-side`, tabs, button(page, review.start));
  await runReview(page, review.start, review.stage.summary);
  await openStage(page, review.stage.risks);
  expect(await page.getByText(review.incomplete).count()).toBe(0);
  await shootPane(`${language}-risks`, tabs, cards.first());
  await openStage(page, review.stage.amendments);
  await apply(cards.nth(1));
  await shootWindow(`${language}-amendments`, inContract(story.heading), 590);
  await apply(cards.first());

  await openTab(page, edit.title);
  await inContract(story.edit.quote).click();
  await page.getByLabel(edit.instruction).fill(story.edit.instruction);
  await button(page, edit.suggest).click();
  await button(page, card.apply).waitFor();
  await finished(page);
  await shootPane(`${language}-edit`, tabs, cards.first());
  await apply(cards.first());

  const sent = await download(page, app.download);
  const returned = await edited(await slipped(sent, [story.untracked]), story.them, [
    story.tracked,
  ]);
  await give(button(page, app.open), returned, "returned.docx");
  await button(page, saved.carryOn).click();
  await openTab(page, negotiate.title);
  await page.getByRole("checkbox", { name: story.us }).check();
  const sentField = page.getByRole("group", { name: negotiate.sent });
  await give(button(sentField, negotiate.chooseFile), sent, "sent.docx");
  await sentField.getByText("sent.docx").waitFor();
  await shootPane(`${language}-receive`, tabs, sentField);
  await button(page, negotiate.start).click();
  const untracked = page.getByRole("region", { name: negotiate.untracked.title });
  await shootPane(`${language}-untracked`, tabs, untracked);
  await button(untracked, negotiate.untracked.putBack).click();
  await apply(untracked);

  await button(page, negotiate.advise).click();
  await page.getByText(review.coverNote).filter({ visible: true }).waitFor();
  await finished(page);
  const issue = page.getByRole("region", { name: negotiate.issues }).getByRole("article").first();
  await shootPane(`${language}-answer`, issue);
  await button(issue, card.apply).click();
  await issue.getByText(negotiate.decision.countered).waitFor();

  await openStage(page, negotiate.stage.send);
  await button(page, negotiate.send.make).click();
  await button(page, negotiate.send.clean).waitFor();
  await shootPane(`${language}-send`, tabs, button(page, negotiate.send.clean));
});
