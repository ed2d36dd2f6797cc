import { describe, expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { openWordPane } from "../support/browser.ts";
import { docx, p } from "../support/build.ts";
import { sampled } from "../support/corpus.ts";
import {
  button,
  expectAccessible,
  expectAccessibleAsItIs,
  openTab,
  reload,
  start,
} from "../support/pane.ts";
import { marked } from "../support/redline.ts";
import { TestWord } from "../word-host/test-word.ts";

const { en } = LOCALES;

it.each(sampled(["fa", "en", "ar"] as const))(
  "shows the slips, outline and timeline of the %s sample",
  async (language) => {
    const words = LOCALES[language];
    const { page, server } = await start([], language);
    await page.goto(server.url);
    await openTab(page, words.check.title);

    await page.getByRole("article").nth(2).waitFor();
    await expectAccessible(page);
    await openTab(page, words.check.outline);
    await page.getByRole("heading", { name: words.check.parties }).waitFor();
    await expectAccessible(page);
    await openTab(page, words.check.timeline);
    await page.getByText(words.check.undated).waitFor();
    await expectAccessible(page);
  },
);

it("remembers a dismissal, and stores none of the contract's words", async () => {
  const { page, server } = await start([]);
  await page.goto(server.url);
  await openTab(page, en.check.title);

  await page
    .getByRole("article", { name: /fifteen/ })
    .getByText(en.card.dismiss)
    .click();
  await reload(page);
  await openTab(page, en.check.title);

  await page.getByRole("article", { name: /Clause 4\.5/ }).waitFor();
  expect(await page.getByRole("article", { name: /fifteen/ }).count()).toBe(0);
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("fifteen");
  await page.getByText(/^Bring back/).click();
  await page.getByRole("article", { name: /fifteen/ }).waitFor();
});

it("asks who the client is where the parties are unsure, and Review starts from the answer", async () => {
  const { page, server } = await start([]);
  const word = new TestWord(
    docx([p("Jo Marsh"), p("Dear Ms. Marsh:"), p("Oak, Inc. (the “Company”) engages you.")]),
  );
  await openWordPane(page, server.url, word, { displayLanguage: "en-US" });
  await openTab(page, en.check.title);
  await openTab(page, en.check.outline);

  await page.getByText(en.check.partiesUnsure).waitFor();
  await expectAccessibleAsItIs(page);
  await page.getByRole("radio", { name: "Jo Marsh" }).click();
  await openTab(page, en.review.title);
  await page.getByRole("radio", { name: "Jo Marsh", checked: true }).waitFor();
});

describe("in Word", () => {
  async function openCheck() {
    const { page, server } = await start([]);
    const word = new TestWord(
      docx([
        p("1. “Fees” means the price."),
        p("1. Pay the Fees in ten (10) days."),
        p("3. Cash only, under Section 1."),
      ]),
    );
    const pane = await openWordPane(page, server.url, word, { displayLanguage: "en-US" });
    await openTab(page, en.check.title);
    await page.getByRole("article", { name: /used twice/ }).waitFor();
    return { page, word, pane };
  }

  it("tracks a mend, and the finding goes", async () => {
    const { page, word } = await openCheck();

    await button(page, en.card.apply).click();

    await page.getByText(en.check.clean).waitFor();
    expect(marked(word.file.save())).toContain("[-1-]{+2+}. Pay");
  });

  it("finds a slip as it is typed", async () => {
    const { page, word, pane } = await openCheck();

    word.isTypingComment = true;
    word.coAuthorTypes("(10)", "(12)");
    await pane.select("(12)");

    expect(await page.getByRole("article", { name: /disagree/ }).innerText()).toContain(
      "ten (12) days",
    );
    expect(word.isTypingComment).toBe(true);
  });

  it("underlines findings while they are listed, and highlights one that is chosen", async () => {
    const { page, word } = await openCheck();
    const underlined = () => [...word.annotations.values()].map(({ range }) => range.Text);
    const clauses = ["1. Pay the Fees in ten (10) days.", "1. “Fees” means the price."];
    await expect.poll(underlined).toEqual(clauses);
    const highlighted: string[] = [];
    word.beforeSync = () => highlighted.push(...word.highlights.map((range) => range.Text));

    await page.locator("article mark").first().click();
    await button(page, en.settings.title).click();

    await expect.poll(underlined).toEqual([]);
    await expect.poll(() => [highlighted[0], word.highlights]).toEqual([clauses[0], []]);
  });

  it("shows the definition of a term in the selection", async () => {
    const { page, pane } = await openCheck();

    await pane.select("Pay the Fees");
    await page.getByText(/^Terms and references here/).click();

    await expect.poll(() => page.locator("details").innerText()).toContain("means the price");
  });
});
