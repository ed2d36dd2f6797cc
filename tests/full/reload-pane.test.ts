import { readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { openWordPane } from "../support/browser.ts";
import { docx, p } from "../support/build.ts";
import { expectOraclePasses, oracleText, sampled, saveScratch } from "../support/corpus.ts";
import { edited } from "../support/negotiation.ts";
import {
  button,
  download,
  expectAccessible,
  expectAccessibleAsItIs,
  finished,
  give,
  openStage,
  openTab,
  runReview,
  start,
} from "../support/pane.ts";
import { accepted, partOf } from "../support/redline.ts";
import { hangs, proposes, says } from "../support/scripted-model.ts";
import { TestWord } from "../word-host/test-word.ts";

const { en } = LOCALES;
const SAMPLE = readFileSync("samples/services-en.docx");

/** All that the document and the pane show, with what is typed and ticked in them. */
const screenOf = (page: Page) =>
  page.evaluate(() => [
    document.body.innerText,
    ...[...document.querySelectorAll<HTMLInputElement>("input, textarea, select")]
      .filter((field) => field.checkVisibility())
      .map(({ value, checked }) => `${value} ${checked}`),
  ]);

/** Check shows no sign that it is at work, so this keeps the calls that a worker has yet to answer. */
const WATCH_WORKERS = `const unanswered = new Set();
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => unanswered.delete(data.root.value.i));
    }
    postMessage(message) {
      const { i, a } = message.root.value;
      if (a?.[0] === "check" || a?.[1] === "impactOf") unanswered.add(i);
      super.postMessage(message);
    }
  };
  window.isChecking = () => unanswered.size > 0;`;

async function expectReloadChangesNothing(page: Page) {
  let before: string[] = [];
  // The effects of an edit come a moment after the rest.
  await expect
    .poll(
      async () => {
        const last = before;
        await finished(page);
        await page.waitForFunction(() => !(window as { isChecking?: () => boolean }).isChecking!());
        before = await screenOf(page);
        return last.join() === before.join();
      },
      { interval: 400 },
    )
    .toBe(true);
  await page.reload();
  await expect.poll(() => screenOf(page)).toEqual(before);
}

async function openFile(page: Page, bytes: Uint8Array, name: string, words = en) {
  await give(button(page, words.app.open), bytes, name);
  await page.getByRole("banner").getByText(name).waitFor();
}

async function openApp(bytes: Uint8Array, ...options: Parameters<typeof start>) {
  const started = await start(...options);
  await started.page.addInitScript(WATCH_WORKERS);
  await started.page.goto(started.server.url);
  await started.page.getByRole("tab").first().waitFor();
  await openFile(started.page, bytes, "deal.docx", LOCALES[options[1] ?? "en"]);
  return started;
}

async function picture(page: Page, name: string) {
  const folder = process.env.VERBATIM_SCREENSHOTS;
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`) });
}

const card = (page: Page, text: string) =>
  page.getByRole("article").filter({ hasText: text }).first();
const press = (page: Page, text: string, name: string) =>
  card(page, text).getByRole("button", { name, exact: true }).click();

it("loses nothing of a review, and reports the wording that is in the document", async () => {
  const { page } = await openApp(SAMPLE, []);
  await page.getByRole("radio", { name: "Customer" }).check();
  await page.getByLabel(en.review.instructions).fill("They have agreed the law.");
  await expectReloadChangesNothing(page);
  await runReview(page);
  await page.getByText(en.review.keyTerms).waitFor();
  await expectReloadChangesNothing(page);

  await openStage(page, en.review.stage.amendments);
  await press(page, "Time to pay", en.card.change);
  await page.getByLabel(en.edit.wording).fill("sixty (60) da");
  await press(page, "Interest on late payment", en.card.dismiss);
  await card(page, "Our liability").getByLabel(en.card.addComment).check();
  await page.getByLabel(en.card.comment).fill("A cap is usual.");
  await expectReloadChangesNothing(page);
  await page.getByLabel(en.edit.wording).fill("sixty (60) days");
  await button(page, en.card.update).click();
  await press(page, "Time to pay", en.card.apply);
  await page.getByText(en.card.applied).waitFor();
  await press(page, "Our liability", en.card.apply);
  await page.getByText(en.card.applied).nth(1).waitFor();
  await expectReloadChangesNothing(page);

  await openStage(page, en.review.stage.report);
  const report = await oracleText(saveScratch(await download(page, en.report.docx)));
  expect(report).toContain("within sixty (60) days");
  expect(report).not.toMatch(/forty-five|Note to draft/);
  expect(accepted(await download(page, en.app.download))).toContain("within sixty (60) days");
});

it("loses nothing of an edit, a rename or a question, and shows no stopped call as done", async () => {
  const reply = proposes({ quote: "seven (7) days", replacement: "ninety (90) days" });
  const answer = {
    status: "answered",
    sentences: [{ kind: "judgement", blocks: [], text: "Two firms." }],
  };
  // Its figure has no source, so it is drafted twice.
  const { page, model } = await openApp(SAMPLE, [
    reply,
    reply,
    hangs,
    says(JSON.stringify(answer)),
  ]);
  await openTab(page, en.edit.title);
  await page.locator("section p").filter({ hasText: "seven (7) days" }).click();
  await page.getByLabel(en.edit.instruction).fill("Give us longer");
  await button(page, en.edit.suggest).click();
  await card(page, "ninety").getByRole("checkbox").first().check();
  await expectReloadChangesNothing(page);
  await button(page, en.edit.suggest).click();
  await expect.poll(() => model.requests.length, { timeout: 30_000 }).toBe(3);
  await page.reload();
  await button(page, en.edit.suggest).waitFor();
  await press(page, "ninety", en.card.apply);
  await page.getByText(en.wholeContract.affects.none).waitFor();
  await openTab(page, en.edit.type);
  await page.getByLabel(en.edit.wording).fill("The Supplier may not term");
  await expectReloadChangesNothing(page);

  await openTab(page, en.wholeContract.title);
  await page.getByLabel(en.wholeContract.rename.from).fill("Customer");
  await page.getByLabel(en.wholeContract.rename.to).fill("Owner");
  await button(page, en.wholeContract.rename.find).click();
  await button(page, en.wholeContract.rename.show).click();
  await button(page, en.card.apply).first().click();
  await page.getByText(en.card.applied).filter({ visible: true }).waitFor();
  await expectReloadChangesNothing(page);

  await openTab(page, en.ask.title);
  await page.getByLabel(en.ask.question).fill("Who are the parties?");
  await button(page, en.ask.submit).click();
  await page.getByLabel(en.ask.followUp).fill("And who sig");
  await expectReloadChangesNothing(page);
});

it("loses nothing of a draft", async () => {
  const { page } = await openApp(SAMPLE, []);
  await openTab(page, en.draft.title);
  await page.getByRole("radio", { name: en.draft.kind.lease }).check();
  await openStage(page, en.draft.step.parties);
  await page.getByLabel(en.draft.party.name, { exact: true }).first().fill("Acme Estates Ltd");
  await expectReloadChangesNothing(page);
  await openStage(page, en.draft.step.outline);
  await page.getByRole("listitem").nth(3).getByRole("button").last().click();
  await page.getByLabel(en.draft.outline.heading).fill("Parki");
  await expectReloadChangesNothing(page);
  await button(page, en.draft.outline.approve).click();
  await page.locator("section p").filter({ hasText: "This Agreement is made" }).click();
  await button(page, en.draft.insert).click();
  await card(page, "Acme Estates Ltd").waitFor();
  await expectReloadChangesNothing(page);
});

it("loses nothing of a round, in the document or in the pane", async () => {
  const words = en.negotiate;
  const received = await edited(SAMPLE, "Their counsel", [
    { quote: "seven (7) days", replacement: "two (2) days", comment: "We need this." },
    { quote: "England and Wales", replacement: "Scotland" },
    { quote: "2% a month", replacement: "3% a month" },
  ]);
  const { page } = await openApp(received, []);
  await openTab(page, words.title);
  await give(
    page.getByRole("group", { name: words.sent }).getByRole("button"),
    SAMPLE,
    "sent.docx",
  );
  await page.getByText("sent.docx").waitFor();
  await page.getByRole("radio", { name: "Customer" }).check();
  await expectReloadChangesNothing(page);
  await button(page, words.start).click();

  await press(page, "Scotland", words.action.reject);
  await page.getByText(words.decision.rejected).waitFor();
  await press(page, "3%", words.action.counter);
  await press(page, "3%", words.counter.propose);
  await press(page, "two (2)", words.action.reply);
  await page.getByLabel(en.card.comment).fill("Two days is too sh");
  await expectReloadChangesNothing(page);
  await page.getByLabel(en.card.comment).fill("Two days is too short.");
  await button(page, words.post).click();
  await button(page, words.post).waitFor({ state: "detached" });
  await button(page, en.card.apply).click();
  await page.getByText(words.decision.countered).waitFor();
  await expectReloadChangesNothing(page);
  await openStage(page, words.stage.send);
  await button(page, words.send.make).waitFor();
  await expectReloadChangesNothing(page);

  await button(page, words.send.make).click();
  const redline = await download(page, words.send.redline);
  expect(partOf(redline, "word/comments.xml")).toContain("Two days is too short.");
  expect(accepted(redline)).toContain("England and Wales");
});

const onTemplate = (fee: string) =>
  docx(
    [
      "Supply Agreement",
      `This Agreement is between Alder Ltd (the "Supplier") and Birch Ltd (the "Customer").`,
      `1. The fee is ${fee}.`,
      "2. The Customer shall pay each invoice within 10 days.",
      "3. English law governs this Agreement.",
    ].map((text) => p(text)),
  );

it("keeps each of two deals on one template to its own work, and asks where it cannot tell", async () => {
  const { page } = await openApp(onTemplate("£100"), []);
  const reviewAs = async (party: string) => {
    await page.getByRole("radio", { name: party }).check();
    await runReview(page);
    await openStage(page, en.review.stage.amendments);
  };
  await reviewAs("Customer");
  await press(page, "Time to pay", en.card.apply);
  await page.getByText(en.card.applied).waitFor();

  await openFile(page, onTemplate("£25,000"), "second.docx");
  await page.getByRole("group", { name: "deal.docx" }).waitFor();
  await expectAccessible(page);
  await button(page, en.saved.afresh).click();
  await reviewAs("Supplier");

  await openFile(page, onTemplate("£100"), "deal.docx");
  await page.getByRole("group", { name: "deal.docx" }).getByRole("button").click();
  await page.getByText(en.card.applied).waitFor();
  await page.getByText(/Acting for .?Customer/).waitFor();
  expect(accepted(await download(page, en.app.download))).toMatch(/£100[^]*45 days/);
  await openFile(page, onTemplate("£25,000"), "second.docx");
  await page.getByText(/Acting for .?Supplier/).waitFor();

  await button(page, en.settings.title).click();
  const first = page.getByRole("group", { name: "deal.docx" });
  await first.getByRole("button", { name: en.saved.delete }).click();
  await expectAccessible(page);
  await first.getByRole("button", { name: en.confirmDelete }).click();
  await first.waitFor({ state: "detached" });
});

it("does not let a second tab overwrite the first one's working copy", async () => {
  const { page, server } = await openApp(onTemplate("£100"), []);
  await page.getByRole("radio", { name: "Customer" }).check();

  const [other] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate((url) => void open(url), server.url),
  ]);

  await other.getByRole("banner").getByText("services-en.docx").waitFor();
  await expectReloadChangesNothing(page);
});

it.each(sampled(["fa", "en"] as const))(
  "in Word, in %s, offers a review of version 1 and opens it",
  async (language) => {
    const words = LOCALES[language];
    const saved = JSON.parse(readFileSync("tests/fixtures/saved-review-1.json", "utf8"));
    const { page, server } = await start([]);
    await page.goto(`${server.url}/icons/icon-16.png`);
    await page.evaluate(
      (review) =>
        new Promise((done) => {
          const request = indexedDB.open("verbatim.reviews");
          request.onupgradeneeded = () =>
            request.result.createObjectStore("reviews").put(review, review.key);
          request.onsuccess = () => done(request.result.close());
        }),
      saved,
    );
    const word = new TestWord(docx(saved.review.snapshot.blocks.map(({ text }) => p(text))));

    await openWordPane(page, server.url, word, { displayLanguage: language });
    await page.getByText(words.saved.question).waitFor();
    await picture(page, `whose-work-${language}`);
    await button(page, words.saved.carryOn).click();
    await openTab(page, words.review.title);
    await openStage(page, words.review.stage.amendments);
    await card(page, "45").waitFor();
    await picture(page, `amendments-${language}`);
    await button(page, words.settings.title).click();
    await page.getByText(words.saved.isOpen).waitFor();
    await picture(page, `saved-work-${language}`);
  },
);

it.each(sampled(["fa", "en"] as const))(
  "asks in %s for a name once, before the first change",
  async (language) => {
    const words = LOCALES[language];
    const { page, server } = await start([], language, "");
    await page.goto(server.url);
    await page.getByRole("article").first().waitFor();
    await openStage(page, words.review.stage.amendments);

    await button(page, words.card.apply).first().click();
    await button(page, words.cancel).click();
    await button(page, words.card.apply).first().click();
    await page.getByLabel(words.settings.author).fill("Mina Rahimi");
    await expectAccessibleAsItIs(page);
    await picture(page, `author-${language}`);
    await page.keyboard.press("Enter");
    await page.getByText(words.card.applied).waitFor();
    await button(page, words.card.apply).first().click();
    await page.getByText(words.card.applied).nth(1).waitFor();

    const redline = saveScratch(await download(page, words.app.download));
    await expectOraclePasses(`samples/services-${language}.docx`, redline, "Mina Rahimi");
  },
);
