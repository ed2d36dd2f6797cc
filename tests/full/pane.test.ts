import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { openWordPane } from "../support/browser.ts";
import { docx, p } from "../support/build.ts";
import {
  corpusPath,
  expectNoNewValidatorError,
  expectOraclePasses,
  oracleText,
  saveScratch,
  sampled,
} from "../support/corpus.ts";
import {
  button,
  download,
  expectAccessible,
  expectAccessibleAsItIs,
  finished,
  openTab,
  reload,
  start,
} from "../support/pane.ts";
import { AUTHOR, marked, openInDocx, partOf, unitsOf } from "../support/redline.ts";
import { hangs, proposes, says, type Reply } from "../support/scripted-model.ts";
import { PLATFORMS } from "../word-host/profiles.ts";
import { TestWord, type Faults } from "../word-host/test-word.ts";

const { en } = LOCALES;

async function ask(page: Page, instruction: string, words = en) {
  await page.getByLabel(words.edit.instruction).fill(instruction);
  await button(page, words.edit.suggest).click();
}

describe.each(
  sampled([
    {
      language: "fa",
      file: "contracts-fa/fa-lease.docx",
      added: "با توافق",
      profile: { ...PLATFORMS.web, marksRtl: true },
    },
    {
      language: "en",
      file: "contracts-en/gl-nda-mutual.docx",
      added: "in writing",
      profile: PLATFORMS.windows,
    },
    {
      language: "ar",
      file: "contracts-ar/ar-lease.docx",
      added: "بالاتفاق",
      profile: PLATFORMS.mac,
    },
  ] as const),
)("from selection to tracked change in $file", async ({ language, file, added, profile }) => {
  const words = LOCALES[language];
  const path = corpusPath("corpus", file);
  const { blocks } = await (await openInDocx(readFileSync(path))).host.read();
  const [clause, other] = blocks.toSorted((a, b) => b.text.length - a.text.length);
  const quote = /(?<= )(\p{L}{2,} ){4}\p{L}{2,}(?= )/u.exec(clause.text)![0];
  const replacement = quote.replace(/ \S+/, ` ${added}`);
  const reply = proposes(
    { block: clause.id, quote, replacement, reason: "PRIVATE <img src=x>", comment: added },
    {
      block: clause.id,
      quote: "INVENTED words",
      replacement: "INVENTED clause",
      reason: "",
      comment: null,
    },
  );

  async function runJob(page: Page, requests: unknown[]) {
    await page.getByRole("region", { name: words.selection.title }).getByText(quote).waitFor();
    await ask(page, "PRIVATE instruction", words);
    const card = page.getByRole("article");
    await card.getByText("PRIVATE <img src=x>").waitFor();
    await finished(page);
    expect(await card.locator("ins").allTextContents()).toEqual([added]);
    expect(await page.locator("main").innerText()).toContain(words.refusal.missing);
    expect(await page.content()).not.toContain("INVENTED");
    expect(await page.getAttribute("html", "dir")).toBe(language === "en" ? "ltr" : "rtl");
    expect(JSON.stringify(requests)).not.toContain(
      JSON.stringify(other.text.slice(-40)).slice(1, -1),
    );
    await page.getByLabel(words.card.addComment).check();
    await expectAccessible(page);
    await button(page, words.card.apply).click();
    await card.getByText(words.card.applied).waitFor();
  }

  async function expectRedline(bytes: Uint8Array, author: string, log: string) {
    const redline = saveScratch(bytes);
    await expectOraclePasses(path, redline, author);
    await expectNoNewValidatorError(path, redline);
    expect(await oracleText(redline)).toBe(
      (await oracleText(path)).replace(clause.text, clause.text.replace(quote, replacement)),
    );
    expect(partOf(bytes, "word/comments.xml")).toContain(added);
    expect(partOf(bytes) + partOf(bytes, "word/comments.xml") + log).not.toMatch(
      /PRIVATE|INVENTED/,
    );
    // The invented quote is sent back once.
    expect(log).toMatch(/^(\S+ edit ok \d+ ms\n){2}$/);
  }

  async function takeBack(page: Page) {
    await button(page, words.card.takeBack).click();
    await page.getByText(words.card.takenBack.done).waitFor();
    await button(page, words.card.apply).waitFor();
  }

  function expectAsItWas(bytes: Uint8Array) {
    expect(unitsOf(bytes)).toEqual(unitsOf(readFileSync(path)));
    expect(partOf(bytes) + partOf(bytes, "word/comments.xml")).not.toContain(AUTHOR);
  }

  it("in the Word test host", async () => {
    const { page, server, model } = await start([reply]);
    const word = new TestWord(readFileSync(path), profile);
    const pane = await openWordPane(page, server.url, word, {
      displayLanguage: `${language}-XX`,
    });

    await pane.select(clause.text.slice(0, 80));
    await runJob(page, model.requests);

    await expectRedline(word.file.save(), word.user, server.log());
    await takeBack(page);
    expectAsItWas(word.file.save());
    expect(word.trackingMode).toBe("Off");
  });

  it("in the browser app", async () => {
    const { page, server, model } = await start([reply], language);
    await page.goto(server.url);
    await page.getByText(`services-${language}.docx`).waitFor();
    await page.setInputFiles("input[type=file]", path);
    await page.getByText(file.split("/")[1]).waitFor();
    await openTab(page, words.edit.title);

    await page
      .locator("section p")
      .filter({ hasText: clause.text.slice(0, 80) })
      .click();
    await runJob(page, model.requests);

    await expect
      .poll(() =>
        page
          .getByRole("region", { name: words.app.document, exact: true })
          .locator("ins")
          .allTextContents(),
      )
      .toEqual([added]);
    await expectRedline(await download(page, words.app.download), AUTHOR, server.log());
    await reload(page);
    await openTab(page, words.edit.title);
    await takeBack(page);
    expectAsItWas(await download(page, words.app.download));
  });
});

describe("the browser app with no model", () => {
  it("says that AI is off, and tracks a typed change by keyboard alone", async () => {
    const { page, server } = await start([]);
    await page.goto(server.url);
    await openTab(page, en.edit.title);
    await page.getByText(en.ai.off, { exact: true }).waitFor();
    await expectAccessible(page);
    const tabTo = async (target: ReturnType<Page["locator"]>) => {
      for (
        let presses = 0;
        !(await target.evaluate((node) => node === document.activeElement));
        presses++
      ) {
        expect(presses).toBeLessThan(30);
        await page.keyboard.press("Tab");
      }
    };

    await tabTo(page.getByRole("region", { name: en.app.document, exact: true }));
    await page.keyboard.press("ArrowDown");
    await tabTo(page.getByLabel(en.edit.wording));
    await page.keyboard.press("Control+a");
    await page.keyboard.type("Supply Agreement");
    for (const name of [en.edit.preview, en.card.apply]) {
      await tabTo(button(page, name));
      await page.keyboard.press("Enter");
    }

    await page.getByText(en.card.applied).waitFor();
    expect(await page.getByRole("article").innerText()).toContain(en.card.byYou);
    expect(partOf(await download(page, en.app.download))).toMatch(
      /<w:delText[^>]*>Services<.*<w:ins .*>Supply</,
    );
    await button(page, en.app.undo).click();
    await button(page, en.card.apply).waitFor();
    await expect.poll(() => page.locator("section:first-child ins").count()).toBe(0);
  });

  it("keeps one card for a wording that is typed again", async () => {
    const { page, server } = await start([]);
    await page.goto(server.url);
    await openTab(page, en.edit.title);
    await page.getByText("Services Agreement").click();

    for (const word of ["Supply", "Master"]) {
      await page.getByLabel(en.edit.wording).fill(`${word} Agreement`);
      await button(page, en.edit.preview).click();
    }

    await expect.poll(() => page.locator("article ins").allTextContents()).toEqual(["Master"]);
  });

  it("names what is wrong with a file, and keeps the open one", async () => {
    const { page, server } = await start([]);
    await page.goto(server.url);
    await page.getByText("services-en.docx").waitFor();

    await page.setInputFiles("input[type=file]", {
      name: "a.docx",
      mimeType: "text/plain",
      buffer: Buffer.from("Dear Sir"),
    });

    await page.getByText(en.unreadable["not-word"]).waitFor();
    expect(await page.getByText("services-en.docx").count()).toBe(1);
  });

  it("asks for a file when the sample does not come", async () => {
    const { page, server } = await start([]);
    await page.route("**/samples/*", (route) => route.abort());
    await page.goto(server.url);

    await page.getByText(en.app.noSample).waitFor();
    await expectAccessible(page);
    await page.setInputFiles("input[type=file]", "samples/services-en.docx");
    await page.getByRole("heading", { name: en.app.empty }).waitFor({ state: "detached" });
    await expect.poll(() => page.getByRole("alert").count()).toBe(0);
  });

  it("remembers the language", async () => {
    const { page, server } = await start([]);
    await page.goto(server.url);

    await button(page, en.settings.title).click();
    await page.getByLabel(en.settings.language).selectOption("fa");
    await reload(page);

    await page.getByRole("tab", { name: LOCALES.fa.review.title }).waitFor();
    expect(await page.getAttribute("html", "dir")).toBe("rtl");
  });
});

describe("the pane in Word", () => {
  const CONTRACT = docx([p("Buyer pays in 30 days."), p("Seller ships on Monday."), p("End.")]);
  const TWO_EDITS = proposes(
    { quote: "30 days", replacement: "60 days", comment: "Unticked" },
    { quote: "Monday", replacement: "Friday" },
  );

  async function openPane(
    replies: Reply[],
    faults?: Partial<Faults>,
    officeTheme?: object,
    bytes = CONTRACT,
  ) {
    const { page, server, model } = await start(replies);
    const word = new TestWord(bytes, undefined, faults);
    const pane = await openWordPane(page, server.url, word, {
      displayLanguage: "en-US",
      officeTheme,
    });
    if (bytes === CONTRACT) await pane.select("Buyer", "Seller");
    return { page, word, model };
  }

  it("lets the lawyer change the wording, and writes no comment unless asked", async () => {
    const { page, word } = await openPane([TWO_EDITS]);
    await ask(page, "Make it 60");

    await button(page, en.card.change).first().click();
    await page.getByRole("article").getByLabel(en.edit.wording).fill("45 days");
    await button(page, en.card.update).click();
    await button(page, "Apply all (2)").click();

    await page.getByText(en.card.applied).nth(1).waitFor();
    expect(marked(word.file.save())).toBe(
      "Buyer pays in [-30-]{+45+} days.\nSeller ships on [-Monday-]{+Friday+}.\nEnd.",
    );
    expect(partOf(word.file.save())).not.toContain("comment");
  });

  it("marks a card stale when its text has changed, and keeps the others usable", async () => {
    const { page, word } = await openPane([TWO_EDITS]);
    await ask(page, "Make it 60");
    await page.getByRole("article").nth(1).waitFor();

    word.coAuthorTypes("30 days", "10 days");
    await button(page, en.card.apply).first().click();
    await page.getByRole("article").first().getByText(en.refusal.stale).waitFor();
    await button(page, en.card.apply).click();

    await page.getByText(en.card.applied).waitFor();
    expect(marked(word.file.save())).toBe(
      "Buyer pays in 10 days.\nSeller ships on [-Monday-]{+Friday+}.\nEnd.",
    );
  });

  it("holds back a value with no source until it is confirmed", async () => {
    const { page, word } = await openPane([proposes({ quote: "30 days", replacement: "90 days" })]);
    await ask(page, "Later");
    const confirmation = page.getByRole("article").getByRole("checkbox", { name: /90 days/ });
    await confirmation.waitFor();
    expect(await button(page, en.card.apply).getAttribute("aria-disabled")).toBe("true");
    await expectAccessible(page);

    await confirmation.check();
    await button(page, en.card.apply).click();

    await page.getByText(en.card.applied).waitFor();
    expect(marked(word.file.save())).toContain("[-30-]{+90+}");
  });

  it("shows a card's place when it is clicked", async () => {
    const { page, word } = await openPane([TWO_EDITS]);
    await ask(page, "Make it 60");

    await page.getByRole("article").getByText("Friday").click();

    await expect.poll(() => word.selection.Text).toBe("Seller ships on Monday.");
  });

  it("can be stopped, and never shows a broken reply", async () => {
    const { page, model } = await openPane([hangs, says("RAW text")]);

    await ask(page, "Make it 60");
    await expect.poll(() => model.requests.length).toBe(1);
    await button(page, en.edit.stop).click();
    await page.getByText(en.failure.cancelled).waitFor();
    await ask(page, "Make it 60");

    await page.getByText(en.failure.invalid).waitFor();
    expect(await page.content()).not.toContain("RAW");
  });

  it("in an old Word explains, and offers the wording in place of Apply; it follows Office's dark theme", async () => {
    const { page } = await openPane(
      [TWO_EDITS],
      { apiVersion: 1.3 },
      { bodyBackgroundColor: "#262626" },
    );
    await ask(page, "Make it 60");

    await button(page, en.card.copyWording).first().waitFor();
    expect(await page.getByText(en.word.tooOld).count()).toBe(1);
    expect(await button(page, en.card.apply).count()).toBe(0);
    expect(await page.evaluate("document.documentElement.style.colorScheme")).toBe("dark");
    await expectAccessibleAsItIs(page);
  });

  it("checks this Word, once the user consents", async () => {
    const { page } = await openPane([], undefined, undefined, docx(p()));
    await button(page, en.settings.title).click();
    expect(await button(page, en.selfCheck.run).getAttribute("aria-disabled")).toBe("true");

    await page.getByLabel(en.selfCheck.consent).check();
    await button(page, en.selfCheck.run).click();

    expect(await page.getByText(/^Passed/).innerText()).toMatch(/^Passed: (\d+) of \1\./);
    await expectAccessible(page);
  });
});
