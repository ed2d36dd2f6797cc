import { expect, it } from "vitest";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { LOCALES } from "../../src/locales/all.ts";
import { expectNoNewValidatorError, saveScratch } from "../support/corpus.ts";
import { button, download, expectAccessibleAsItIs, openTab, start } from "../support/pane.ts";
import { plays } from "../support/scripted-model.ts";
import { wordForWord } from "../support/translation.ts";

const { en } = LOCALES;

it("proofreads with AI, and applies the fix from its card", async () => {
  const slip = {
    kind: "wrong-word",
    why: "It is <b>odd</b>.",
    quotes: [{ block: "b8", quote: "2% a month" }],
  };
  const edits = [{ block: "b8", quote: "a month", replacement: "each month" }];
  const { page, server } = await start([
    plays({
      proofread: () => ({
        slips: [
          { ...slip, edits },
          { ...slip, kind: "contradiction" },
        ],
      }),
    } as object),
  ]);
  await page.goto(server.url);
  await openTab(page, en.check.title);
  await openTab(page, en.proofread.title);
  await button(page, en.proofread.start).click();

  await page
    .getByRole("article", { name: en.proofread.kind.contradiction })
    .getByText(slip.why)
    .waitFor();
  await expectAccessibleAsItIs(page);
  await button(page, en.card.apply).click();
  await page.getByText(en.card.applied).waitFor();
});

it("translates a selection and the whole contract with an edited glossary", async () => {
  const { page, server, model } = await start([
    plays({
      glossary: () => ({ entries: [{ kind: "term", original: "Customer", translation: "مشتری" }] }),
      translate: wordForWord({ Customer: "کارفرما" }),
    } as object),
  ]);
  await page.goto(server.url);
  await openTab(page, en.edit.title);
  await openTab(page, en.translate.title);
  await page.getByText(en.translate.glossary.title).click();
  await button(page, en.translate.glossary.draft).click();
  const translation = page.getByLabel(en.translate.glossary.translation);
  await translation.fill("شرکت صنایع غذایی بندر و شرکای آن");
  expect(await translation.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await translation.fill("کارفرما");

  await button(page, en.translate.contract).click();
  const bytes = await download(page, en.translate.download);
  expect(model.requests[1].messages[1].content).toContain("کارفرما");
  expect((await (await DocxHost.open(bytes)).read()).blocks[1].direction).toBe("rtl");
  await expectNoNewValidatorError("samples/services-en.docx", saveScratch(bytes));
  await page.getByText(en.translate.toCheck).waitFor();
  expect(await page.getByText(en.translate.stale).count()).toBe(0);

  await page.getByText("Services Agreement").first().click();
  await button(page, en.translate.selection).click();
  await button(page, en.card.apply).click();
  await page.getByText(en.card.applied).waitFor();
  await page.getByText(en.translate.stale).waitFor();
  await expectAccessibleAsItIs(page);
});
