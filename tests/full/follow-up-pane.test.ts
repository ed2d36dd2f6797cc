import { expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { commented, docx, p } from "../support/build.ts";
import {
  button,
  download,
  expectAccessible,
  finished,
  give,
  openStage,
  openTab,
  reload,
  runReview,
  start,
} from "../support/pane.ts";
import { accepted } from "../support/redline.ts";
import { amends, meets, type Script } from "../support/review.ts";
import { plays } from "../support/scripted-model.ts";

const { en } = LOCALES;
const CONTRACT = docx(
  [
    p('Between Alder Ltd (the "Supplier") and Birch Ltd (the "Customer").'),
    p("1. Fees"),
    p("1.1 The Customer shall pay each invoice within 15 days."),
    p("2. Termination"),
    p("2.1 ", commented(1, "The Supplier"), " may end this agreement on 30 days' notice."),
    p("3. Publicity"),
    p("The logo may be printed. MARKER"),
  ],
  { comments: `<w:comment w:id="1" w:author="Ann">${p("Please make this mutual")}</w:comment>` },
);
const change = (quote: string, replacement: string, more = {}) => ({
  edits: [{ change: 1, quote, replacement }],
  ...more,
});

async function open(script: object) {
  const started = await start([plays(script as Script)]);
  await started.page.goto(started.server.url);
  await started.page.getByRole("radio").first().waitFor();
  await give(button(started.page, en.app.open), CONTRACT);
  await started.page.getByText("The logo may be printed").waitFor();
  return { ...started, sent: () => JSON.stringify(started.model.requests) };
}

it("goes on from an answer to another, and then to an edit and its follow-up", async () => {
  const { page, sent } = await open({
    ask: ({ earlier, outline }) => ({
      status: "answered",
      needsContract: outline.length > 0,
      workings: earlier ? [] : [{ operation: "add", values: ["1 March 2027", "30 days"] }],
      sentences: [
        earlier
          ? { kind: "judgement", blocks: ["b5"], text: "The Customer has no such right." }
          : { blocks: ["b5"], text: "It ends on {1}." },
      ],
    }),
    edit: ({ draft }) =>
      draft
        ? change(
            "The Supplier may end this agreement on 30",
            "Either party may end this agreement on 60",
            {
              workings: [{ operation: "multiply", values: ["30 days", "2"] }],
            },
          )
        : change("The Supplier may", "Either party may"),
  });
  await openTab(page, en.edit.title);
  await openTab(page, en.ask.title);
  await page
    .getByLabel(en.ask.question)
    .fill("If the Supplier gives notice on 1 March 2027, when does it end?");
  await page.keyboard.press("Enter");
  await page.getByText(en.ai.needsContract).waitFor();
  expect(sent()).not.toContain("MARKER");
  await button(page, en.ai.withContext).click();
  await page.getByText(en.ask.readAll).waitFor();
  await page.getByText("It ends on 31 March 2027.").waitFor();

  await page.getByLabel(en.ask.followUp).fill("And the Customer?");
  await button(page, en.ask.askAgain).click();
  await page.getByText(en.ask.readAll).nth(1).waitFor();
  await page.getByText(en.ask.kind.judgement, { exact: true }).waitFor();
  await page.getByLabel(en.ask.followUp).fill("Make that mutual");
  await button(page, en.ask.makeEdit).click();
  const card = page.getByRole("article", { name: "2.1" });
  await button(card, en.followUp.open).click();
  await card.getByLabel(en.followUp.instruction).fill("And double the notice");

  await reload(page);
  expect(await page.getByRole("checkbox", { name: en.ai.withContext }).isChecked()).toBe(true);
  await button(card, en.edit.suggest).click();
  await card.getByText(en.working.title).waitFor();
  await expectAccessible(page);
  await button(card, en.card.apply).click();
  await card.getByText(en.card.applied).waitFor();
  expect(accepted(await download(page, en.app.download))).toContain(
    "Either party may end this agreement on 60 days' notice.",
  );
});

it("follows up a review's card without sending its advice, and takes a comment only by a click", async () => {
  const { page, model } = await open({
    review: (asked) =>
      asked.rule.id === "R1"
        ? amends("shall pay", "must pay", { advice: "PRIVATE" })(asked)
        : meets(asked),
    edit: ({ draft }) =>
      draft
        ? change("shall pay each", "must pay each undisputed")
        : change("The Supplier may", "Either party may"),
  });
  const toDrafter = () =>
    model.requests.map((one) => JSON.stringify(one)).filter((one) => one.includes('"name":"edit"'));
  await page.getByRole("radio", { name: "Customer" }).check();
  await runReview(page);
  await openStage(page, en.review.stage.amendments);
  const card = page.getByRole("article", { name: "1.1" });
  await button(card, en.followUp.open).click();
  await card.getByLabel(en.followUp.instruction).fill("Only undisputed ones");
  await button(card, en.edit.suggest).click();
  await card.locator("ins", { hasText: "undisputed" }).waitFor();
  expect(await card.count()).toBe(1);
  expect(toDrafter().join()).not.toMatch(/PRIVATE|MARKER/);

  await openTab(page, en.edit.title);
  await page.getByText(en.edit.comments.open).click();
  await button(page, en.edit.comments.use).waitFor();
  expect(toDrafter()).toHaveLength(1);
  await button(page, en.edit.comments.use).click();
  await page
    .getByRole("article", { name: "2.1" })
    .locator("ins", { hasText: "Either party" })
    .waitFor();
  await finished(page);
  expect(toDrafter()[1]).toContain("Please make this mutual");
});
