import { readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { openWordPane } from "../support/browser.ts";
import { docx, item, p, rtl, table } from "../support/build.ts";
import { expectOraclePasses, oracleText, sampled, saveScratch } from "../support/corpus.ts";
import { button, download, expectAccessible, finished, openTab, start } from "../support/pane.ts";
import { accepted, AUTHOR } from "../support/redline.ts";
import type { Asked } from "../support/review.ts";
import { answers, hangs, type Reply } from "../support/scripted-model.ts";
import { picks, playsWhole, replacing } from "../support/edit-plan.ts";
import { TestWord } from "../word-host/test-word.ts";

const { en } = LOCALES;
type Words = typeof en;

const numbered = (...texts: string[]) => docx(texts.map((text) => p(item(0), text)));
const applyAll = (page: Page, words: Words = en) =>
  page.getByRole("button", { name: words.results.applyAll.split("(")[0] });
const affects = (page: Page) => page.getByRole("region", { name: en.wholeContract.affects.title });

/** Set VERBATIM_SCREENSHOTS to a folder to keep a picture of each step. */
async function inspect(page: Page, step: string) {
  await expectAccessible(page);
  const folder = process.env.VERBATIM_SCREENSHOTS;
  if (folder) await page.screenshot({ path: path.join(folder, `${step}.png`) });
}

async function openInWord(bytes: Uint8Array, replies: Reply[], language: "en" | "fa" = "en") {
  const started = await start(replies);
  const word = new TestWord(bytes);
  const pane = await openWordPane(started.page, started.server.url, word, {
    displayLanguage: `${language}-XX`,
  });
  await openTab(started.page, LOCALES[language].edit.title);
  await openTab(started.page, LOCALES[language].wholeContract.title);
  return { ...started, word, pane };
}

async function request(page: Page, instruction: string, words: Words = en) {
  await page.getByLabel(words.wholeContract.request).fill(instruction);
  await button(page, words.wholeContract.makePlan).click();
}

it.each(
  sampled([
    ["fa", "کارفرما", "خریدار"],
    ["en", "Customer", "Owner"],
    ["ar", "العميل", "المشتري"],
  ] as const),
)("renames a party of the %s sample with no model", async (language, from, to) => {
  const words = LOCALES[language];
  const { page, server } = await start([], language);
  await page.goto(server.url);
  await page.getByText(`services-${language}.docx`).waitFor();
  await openTab(page, words.edit.title);
  await openTab(page, words.wholeContract.title);
  await page.getByLabel(words.wholeContract.rename.from).fill(from);
  await page.getByLabel(words.wholeContract.rename.to).fill(to);
  await inspect(page, `rename-form-${language}`);
  await button(page, words.wholeContract.rename.find).click();
  await button(page, words.wholeContract.rename.show).click();
  await applyAll(page, words).click();
  await page.getByText(words.card.applied).first().waitFor();
  await applyAll(page, words).waitFor({ state: "detached" });
  await inspect(page, `renamed-${language}`);

  const original = `samples/services-${language}.docx`;
  const redline = saveScratch(await download(page, words.app.download));
  await expectOraclePasses(original, redline, AUTHOR);
  expect(await oracleText(original)).toContain(from);
  expect(await oracleText(redline)).not.toContain(from);
});

it("takes a plain rename without the model, and changes a look-alike only if ticked", async () => {
  const contract = numbered('"Acme" means the seller.', "Write to legal@Acme.com about Acme.");
  const { page, word, model } = await openInWord(contract, [hangs]);
  await request(page, "Rename Acme to Beta");
  await page.getByRole("checkbox", { name: /legal@/ }).check();
  await inspect(page, "look-alikes-en");
  await button(page, en.wholeContract.rename.show).click();
  await applyAll(page).click();
  await page.getByText(en.card.applied).nth(1).waitFor();

  expect(accepted(word.file.save())).toContain("legal@Beta.com about Beta.");
  expect(model.requests).toEqual([]);
});

it.each([
  ["en", "shall", "must"],
  ["fa", "ظرف", "حداکثر ظرف"],
] as const)("drafts nothing of a %s plan until it is approved", async (language, old, fresh) => {
  const words = LOCALES[language];
  const script = {
    plan: () => ({ intent: "global-edit", words: [old] }),
    edit: ({ paragraphs }: Asked) => ({
      edits: paragraphs.map(({ block, text }) => ({
        block,
        quote: text,
        replacement: text.replace(old, fresh),
      })),
    }),
  };
  const sample = readFileSync(`samples/services-${language}.docx`);
  const { page, model } = await openInWord(sample, [playsWhole(script)], language);
  await page.getByLabel(words.wholeContract.request).waitFor();
  await inspect(page, `request-${language}`);
  await request(page, `${old} → ${fresh}`, words);
  await page.getByText(words.wholeContract.plan.trim).waitFor();
  const first = page.getByRole("checkbox").first();
  await first.uncheck();
  await inspect(page, `plan-${language}`);
  expect(model.requests).toHaveLength(1);

  const unticked = (await page.locator("label span[dir]").first().innerText()).slice(2, -2);
  await button(page, words.wholeContract.plan.draft).click();
  await page.getByRole("article").first().waitFor();
  await finished(page);
  const [planning, ...drafting] = model.requests.map(({ messages }) => messages[1].content);
  expect(planning).toContain("outline");
  expect(drafting.join()).toContain(fresh);
  expect(drafting.join()).not.toContain(unticked);
  await inspect(page, `edits-${language}`);
});

it("deletes a clause, and then mends the reference that this shifts", async () => {
  const audit = "Audits are yearly.";
  const contract = numbered("Fees are due.", audit, "Secrets are kept.", "Section 3 survives.");
  const { page, word } = await openInWord(contract, [
    playsWhole({ plan: picks("deletion", audit), edit: replacing(audit, "") }),
  ]);
  await request(page, "Delete the audits clause");
  await button(page, en.wholeContract.plan.draft).click();
  await button(page, en.card.apply).click();
  await affects(page).getByRole("article").scrollIntoViewIfNeeded();
  await inspect(page, "affects-en");
  await affects(page).getByRole("button", { name: en.card.apply }).click();
  await affects(page).getByText(en.wholeContract.affects.none).waitFor();

  expect(accepted(word.file.save())).toBe("Fees are due.\nSecrets are kept.\nSection 2 survives.");
});

it.each(["the AI's", "typed"])("brings %s wording into both languages", async (whose) => {
  const rows = [
    [
      "The Buyer shall pay each invoice in cash on receiving it.",
      "يلتزم المشتري بسداد كل فاتورة بالنقد عند تسلمها من البائع.",
    ],
    [
      "The Seller shall deliver the goods to the Buyer's warehouse.",
      "يلتزم البائع بتسليم البضائع في مستودع المشتري على نفقته.",
    ],
    [
      "The courts shall settle any dispute under this contract.",
      "تختص المحاكم بالفصل في أي نزاع ينشأ عن هذا العقد أو يتصل به.",
    ],
  ];
  const edit = (asked: Asked) =>
    (whose === "typed" ? replacing("بالنقد", "بشيك") : replacing("in cash", "by cheque"))(asked);
  const mirror = ({ changes: [{ counterparts }] }) => ({
    changes: [
      { id: 0, edits: [{ block: counterparts[0].block, quote: "بالنقد", replacement: "بشيك" }] },
    ],
  });
  const contract = docx([table(...rows.map(([left, right]) => [p(left), rtl(right)])), p("End")]);
  const { page, word, pane } = await openInWord(contract, [playsWhole({ edit, mirror })]);
  await openTab(page, en.edit.selected);
  await pane.select(rows[0][0]);
  await page.getByRole("region", { name: en.selection.title }).getByText("in cash").waitFor();
  if (whose === "typed") {
    await openTab(page, en.edit.type);
    await page.getByLabel(en.edit.wording).fill(rows[0][0].replace("in cash", "by cheque"));
    await button(page, en.edit.preview).click();
    await button(page, en.card.apply).click();
    await button(page, en.wholeContract.affects.draftTwin).click();
    await affects(page).getByRole("button", { name: en.card.apply }).click();
    await affects(page).getByText(en.wholeContract.affects.none).waitFor();
  } else {
    await page.getByLabel(en.edit.instruction).fill("Pay by cheque");
    await button(page, en.edit.suggest).click();
    await button(page, en.card.apply).click();
    await page.getByText(en.card.applied).waitFor();
  }
  await inspect(page, "twin-en");

  expect(accepted(word.file.save())).toMatch(/by cheque[^]*بشيك/);
});

it("can be stopped, says when a change is incomplete, and drafts the rest", async () => {
  let state = "hanging";
  const edit = (asked: Asked) => {
    if (state === "hanging") return hangs;
    const fails = state === "failing" && asked.paragraphs.length < 12;
    return fails
      ? answers(200, { choices: [{ finish_reason: "length", message: { content: "{" } }] })
      : { edits: replacing("fax", "email")(asked).edits.slice(0, 12) };
  };
  // Two more than a batch.
  const contract = numbered(...Array.from({ length: 82 }, (_, at) => `Send form F${at} by fax.`));
  const { page } = await openInWord(contract, [
    playsWhole({ plan: () => ({ intent: "global-edit", words: ["fax"] }), edit }),
  ]);
  await request(page, "Use email");
  await button(page, en.wholeContract.plan.draft).click();
  await button(page, en.edit.stop).click();
  await page.getByText(en.failure.cancelled).waitFor();

  state = "failing";
  await button(page, en.wholeContract.plan.draft).click();
  await page.getByText(en.wholeContract.plan.incomplete).waitFor();
  await finished(page);
  await expect.poll(() => page.getByRole("article").count()).toBe(12);
  await inspect(page, "incomplete-en");

  state = "working";
  await button(page, en.wholeContract.plan.rest).click();
  await page.getByText(en.wholeContract.plan.incomplete).waitFor({ state: "detached" });
  await finished(page);
  await expect.poll(() => page.getByRole("article").count()).toBe(14);
});

it("hands a question to Ask", async () => {
  const { page } = await openInWord(numbered("Fees are due monthly."), [
    playsWhole({ plan: () => ({ intent: "question" }) }),
  ]);
  await request(page, "When are fees due?");
  const tab = page.getByRole("tab", { name: en.ask.title, exact: true, selected: true });
  await tab.waitFor();
  expect(await page.getByLabel(en.wholeContract.request).isVisible()).toBe(false);
});
