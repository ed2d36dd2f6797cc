import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { builtInTemplates } from "../../src/library/built-in-templates.ts";
import { LOCALES } from "../../src/locales/all.ts";
import { openWordPane } from "../support/browser.ts";
import {
  expectNoNewValidatorError,
  expectOraclePasses,
  sampled,
  saveScratch,
} from "../support/corpus.ts";
import {
  button,
  download,
  expectAccessible,
  expectAccessibleAsItIs,
  openStage,
  openTab,
  reload,
  saved,
  start,
} from "../support/pane.ts";
import { accepted, AUTHOR, expectOnlyTrackedChanges, partOf } from "../support/redline.ts";
import { answers, hangs, says } from "../support/scripted-model.ts";
import { TestWord } from "../word-host/test-word.ts";

const { en } = LOCALES;
const SAMPLE = "samples/services-en.docx";

async function openInWord(page: Page, url: string, language = "en") {
  const word = new TestWord(readFileSync(`samples/services-${language}.docx`));
  return { word, pane: await openWordPane(page, url, word, { displayLanguage: language }) };
}

it.each(
  sampled([
    ["fa", "۱۵۰۰ تومان", "هزار و پانصد تومان", "این قرارداد در تاریخ"],
    ["en", "$1,500", "one thousand five hundred US dollars", "This Agreement"],
    ["ar", "١٥٠٠ درهم", "ألف وخمسمائة درهم", "هذا العقد بتاريخ"],
  ] as const),
)(
  "takes a lease through every step in %s, with no model",
  async (language, rent, words, opening) => {
    const { draft, card } = LOCALES[language];
    const { labels, roles, clauses } = builtInTemplates("lease", language);
    const { page, server } = await start([]);
    const { word, pane } = await openInWord(page, server.url, language);
    const next = async (name: string) => {
      await expectAccessible(page);
      await button(page, name).click();
    };
    const to = (step: string) => draft.next.replace("{{step}}", step);
    await openTab(page, draft.title);

    await page.getByRole("radio", { name: draft.kind.lease }).check();
    await next(to(draft.step.language));
    await next(to(draft.step.parties));
    await page.getByRole("radio", { name: roles[1] }).check();
    await page
      .getByRole("group", { name: roles[1] })
      .getByLabel(draft.party.name, { exact: true })
      .fill("<b>Acme</b>");
    await next(to(draft.step.terms));
    await page.getByLabel(labels.rent).fill("1500");
    await page.keyboard.press("Tab");
    await page.getByText(draft.unreadable["no-currency"]).waitFor();
    expect(await button(page, to(draft.step.outline)).isDisabled()).toBe(true);
    await page.getByLabel(labels.rent).fill(rent);
    await page.getByText(words).waitFor();
    await next(to(draft.step.outline));
    await expect
      .poll(() => page.evaluate("document.querySelector('main > div').scrollTop"))
      .toBe(0);
    await button(
      page,
      draft.outline.remove.replace("{{heading}}", clauses.repairs.heading),
    ).click();
    await next(draft.outline.approve);

    const file = partOf(await download(page, draft.download));
    expect(file).toContain(words);
    expect(file).toContain("Acme&lt;");
    expect(file.match(/"Heading1"/g)).toHaveLength(12);
    await pane.select(opening);
    await button(page, draft.insert).click();
    await button(page, card.apply).waitFor();
    await next(card.apply);
    await page.getByText(card.applied).waitFor();
    expect(String(accepted(word.file.save()))).toContain("<b>Acme</b>");
    expectOnlyTrackedChanges(readFileSync(`samples/services-${language}.docx`), word.file.save());
  },
);

it("asks a country's template for each person's customary details, and folds the rest", async () => {
  const { draft } = en;
  const { page, server } = await start([]);
  await openInWord(page, server.url);
  await openTab(page, draft.title);
  await page.getByLabel(draft.whichCountry).selectOption("ir");
  await page.getByRole("radio", { name: draft.kind["property-sale"] }).check();
  await openStage(page, draft.step.parties);
  const seller = page.getByRole("group", { name: "Seller" });
  await seller.getByLabel(draft.person.type).selectOption("woman");
  expect(await seller.getByRole("textbox").count()).toBe(4);
  await seller.getByLabel(draft.party.father).fill("حسین");
  await button(seller, draft.person.add).click();
  await seller.getByLabel(draft.party.name, { exact: true }).last().fill("آقای کاوه امینی");
  await expectAccessibleAsItIs(page);
  await openStage(page, draft.step.terms);
  await openStage(page, draft.step.outline);
  await button(page, draft.outline.approve).click();

  await page.getByText(/خانم .* فرزند حسین.*؛ و آقای کاوه امینی.*مجتمعاً/).waitFor();
  await page.getByText("۳ (سه) نسخه").waitFor();
});

it("survives a failed call and a stopped one, then shows the model's clause less its invention", async () => {
  const clauses = [
    { id: "added-1", paragraphs: ["The Recipient shall allow an audit within 9 days."] },
  ];
  const { page, server, model } = await start([
    answers(401, {}),
    hangs,
    says(JSON.stringify({ requests: ["We want to audit them"] })),
    says(JSON.stringify({ clauses })),
  ]);
  await openInWord(page, server.url);
  await openTab(page, en.draft.title);
  await openStage(page, en.draft.step.outline);
  await page.getByLabel(en.draft.outline.heading).fill("Audit");
  await button(page, en.draft.outline.add).click();
  await page.getByLabel(en.draft.notes).fill("We want to audit them. They were late last year.");
  await button(page, en.draft.outline.approve).click();

  await page.getByText(en.failure.key).waitFor();
  await button(page, en.ai.retry).click();
  await expect.poll(() => model.requests.length).toBe(2);
  await button(page, en.edit.stop).click();
  await page.getByText(en.failure.cancelled).waitFor();
  await button(page, en.ai.retry).click();
  await page.getByText("the AI wrote “9 days”").waitFor();
  expect(await page.getByRole("group", { name: "Audit" }).innerText()).toContain(
    "10.1 The Recipient shall allow an audit within [to be confirmed].",
  );
  await expectAccessible(page);
  expect(partOf(await download(page, en.draft.download), "docProps/core.xml")).toContain(
    "AI-drafted",
  );

  await page.getByRole("checkbox", { name: "late last year" }).check();
  await button(page, en.draft.download).waitFor({ state: "detached" });
  await reload(page);
  await button(page, en.draft.passages.redraft).click();
  await expect.poll(() => model.requests.length).toBe(5);
  expect(
    model.requests.slice(3).map(({ messages }) => messages[1].content.includes("late last")),
  ).toEqual([false, true]);
});

it("keeps the user's clauses through a reload, to add, insert and delete", async () => {
  const { own } = en.draft;
  const { page, server } = await start([]);
  const open = async () => {
    await page.goto(server.url);
    await openTab(page, en.draft.title);
    await page.getByText(own.title, { exact: true }).click();
    await page.getByText("This Agreement is").first().click();
  };
  await open();
  await page.locator("details").getByText("This Agreement is").waitFor();
  await page.getByLabel(own.heading).fill("Our opening");
  await button(page, own.keepSelection).click();
  await openStage(page, en.draft.step.outline);
  await button(page, en.draft.outline.approve).click();
  await page
    .getByRole("group", { name: "Notices" })
    .getByRole("button", { name: own.keep })
    .click();
  await button(page, own.kept).waitFor();

  await saved(page);
  await open();
  const action = (heading: string, name: string) =>
    page.getByRole("group", { name: heading }).getByRole("button", { name, exact: true });
  await openStage(page, en.draft.step.outline);
  await action("Our opening", own.add).click();
  await page.getByRole("listitem").getByText("10. Our opening").waitFor();
  await action("Notices", own.insert).click();
  await action("Notices", en.card.apply).click();
  await page.getByText(en.card.applied).waitFor();
  await expectAccessible(page);
  const bytes = await download(page, en.app.download);
  expect(String(accepted(bytes))).toMatch(/Notices\n.*A party may change its address by notice\./s);
  await expectOraclePasses(SAMPLE, saveScratch(bytes), AUTHOR);
  await expectNoNewValidatorError(SAMPLE, saveScratch(bytes));

  await action("Notices", own.remove).click();
  await action("Notices", en.confirmDelete).click();
  await action("Notices", own.insert).waitFor({ state: "detached" });
  await saved(page);
  await open();
  await action("Our opening", own.insert).waitFor();
  expect(await action("Notices", own.insert).count()).toBe(0);
});
