import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { advising } from "../support/advice.ts";
import { comment, commented, del, docx, field, ins, p, table } from "../support/build.ts";
import { button, finished, give, openStage, openTab, runReview, start } from "../support/pane.ts";
import { REHEARSAL } from "../support/rehearsal.ts";
import { amends, quoting, type Asked } from "../support/review.ts";
import { plays } from "../support/scripted-model.ts";

const { en } = LOCALES;
const RIGHT_TO_LEFT_OVERRIDE = "\u202E";

/** For a model's prose that must pass a gate, which drops a sentence with an override. */
const TAGS = "<img src=x> [a](javascript:b) $t(cancel) {{to}}";
const MARKUP = `${TAGS}${RIGHT_TO_LEFT_OVERRIDE}z`;
const SHOWN = `${TAGS}⇄z`;

const CONTRACT = docx(
  [
    p(`This Agreement is between Alder Ltd (the “Supplier”) and Birch Ltd (the “Customer”).`),
    p(`1. Fees ${MARKUP}`),
    p(`1.1 The Customer shall pay the fees in cash within 10 days of each invoice ${MARKUP}.`),
    p(
      "1.2 The Supplier works ",
      del("Us", "slowly"),
      ins("Us", "fast"),
      ` under Clause 9 ${MARKUP}.`,
    ),
    p("2. Reports"),
    p("2.1 Reports are ", commented(1, ins(`B${RIGHT_TO_LEFT_OVERRIDE}ob`, MARKUP)), " monthly."),
    p("2.2 See ", field('HYPERLINK "javascript:alert(1)"', "the portal"), " of Elm {{to}} House."),
    table(
      ...[
        ["Item", `Amount ${MARKUP}`],
        [MARKUP, "70"],
        ["Plans", "20"],
        ["Total", "95"],
      ].map((row) => row.map((text) => p(text))),
    ),
  ],
  { comments: comment(1, "Bob", MARKUP) },
);

const PLAYBOOK = JSON.stringify({
  name: MARKUP,
  about: MARKUP,
  rules: [{ title: MARKUP, position: MARKUP, fallbacks: [MARKUP], find: ["cash"] }],
});

const MODEL = {
  ...REHEARSAL,
  review: amends("in cash", "by <b>cheque</b>", { advice: TAGS }),
  critic: () => ({ verdict: "pass", reason: MARKUP }),
  issues: (asked: Asked) => [
    {
      id: "I1",
      status: "flagged",
      evidence: [quoting(asked, "monthly")],
      title: MARKUP,
      advice: TAGS,
      edits: [],
    },
  ],
  summary: () => ({
    overview: TAGS,
    recommendation: "do-not-sign",
    points: [],
    escalations: [{ to: MARKUP, text: TAGS }],
    questions: [TAGS],

    notes: [{ heading: TAGS, text: TAGS }],
    settled: [],
  }),
  plan: () => ({ intent: "global-edit", words: ["cash", MARKUP], summary: MARKUP }),
  edit: (asked: Asked) => ({
    edits: [{ ...quoting(asked, "in cash"), replacement: "by <b>wire</b>", reason: MARKUP }],
    note: MARKUP,
  }),
  ask: (asked: Asked) => ({
    status: "answered",
    sentences: [{ blocks: [quoting(asked, "in cash").block], text: `in cash ${TAGS}` }],
  }),
  ...advising({
    weigh: () => ({ meaning: TAGS }),
    answer: () => ({ answer: "reject", reason: TAGS }),
    comment: TAGS,
  }),
  casting: () => ({
    people: [
      {
        name: MARKUP,
        job: MARKUP,
        temperament: MARKUP,
        facts: [{ fact: MARKUP, source: "assumed", quote: "" }],
      },
    ],
  }),
  director: () => ({ question: MARKUP }),
  counterpart: () => ({ answer: MARKUP, stance: "resists" }),
  objection: () => ({ paragraphs: [] }),
  draft: () => ({ clauses: [{ id: "added-1", paragraphs: ["Send <img src=x> $t(cancel)."] }] }),
};

it("keeps markup in a contract, a playbook and a model's replies as text, in every flow", async () => {
  const { page, server } = await start([plays(MODEL)]);
  const pane = page.locator("main");
  const article = page.getByRole("article");
  const openMode = (name: string) => page.getByRole("tab", { name, exact: true }).click();

  async function expectText(place: Locator, text = SHOWN) {
    await place.getByText(text).filter({ visible: true }).first().waitFor();
    await finished(page);
    for (const summary of await pane
      .locator("details:not([open]) > summary:visible")
      .elementHandles())
      await summary.click();

    expect(await page.locator("img[src=x], b, a[href]:not([href='?table'])").count()).toBe(0);
    // A field holds the very characters, since the lawyer edits them.
    expect(await page.locator("body").innerText()).not.toContain(RIGHT_TO_LEFT_OVERRIDE);
  }

  await page.goto(server.url);
  await page.getByRole("radio").first().waitFor();
  await give(button(page, en.app.open), CONTRACT, `${MARKUP}.docx`);
  await expectText(page.getByRole("banner"));
  await expectText(page.getByRole("region", { name: en.app.document, exact: true }));

  await page.getByRole("radio", { name: "Customer" }).check();
  await give(button(page, en.playbook.import), PLAYBOOK, "ours.yaml");
  await page.getByRole("option", { name: TAGS, selected: true }).waitFor({ state: "attached" });
  await expectText(pane);
  await button(page, en.playbook.edit).click();
  await expectText(pane);
  await button(page, en.cancel).click();
  await runReview(page);
  await expectText(pane);
  await openStage(page, en.review.stage.risks);
  await page.getByText(en.review.criticLog).first().waitFor();
  await page.getByText(en.report.escalate, { exact: true }).click();
  await expectText(article);
  await openStage(page, en.review.stage.amendments);
  await expectText(article, "<b>cheque</b>");

  await openTab(page, en.check.title);
  await expectText(article, "<img src=x>");
  for (const view of [en.check.outline, en.check.timeline]) {
    await openMode(view);
    await expectText(pane);
  }
  await openMode(en.audit.title);
  await button(page, en.audit.letter.draft).click();
  await page.getByText(en.audit.letter.template).waitFor();
  await expectText(article);

  await openTab(page, en.edit.title);
  await page.locator("section p").filter({ hasText: "in cash" }).first().click();
  await page.getByLabel(en.edit.instruction).fill("By wire");
  await button(page, en.edit.suggest).click();
  await expectText(article);

  await openMode(en.wholeContract.title);
  await page.getByLabel(en.wholeContract.request).fill("Pay by wire");
  await button(page, en.wholeContract.makePlan).click();
  await expectText(pane);
  await button(page, en.wholeContract.back).click();
  await page.getByLabel(en.wholeContract.rename.from).fill("Elm {{to}} House");
  await page.getByLabel(en.wholeContract.rename.to).fill("$t(cancel) $& Hall");
  await button(page, en.wholeContract.rename.find).click();
  await expectText(
    pane,
    "Rename “\u2068Elm {{to}} House\u2069” to “\u2068$t(cancel) $& Hall\u2069”",
  );

  await openMode(en.ask.title);
  await page.getByLabel(en.ask.question).fill("How are the fees paid?");
  await button(page, en.ask.submit).click();
  await expectText(article, TAGS);

  await openTab(page, en.draft.title);
  await page.getByText(en.draft.own.title, { exact: true }).click();
  await page.getByLabel(en.draft.own.heading).fill("<b>Ours</b>");
  await button(page, en.draft.own.keepSelection).click();
  await expectText(page.getByRole("group", { name: "Ours" }));
  await openStage(page, en.draft.step.outline);
  await page.getByLabel(en.draft.outline.heading).fill("<b>Notices</b>");
  await button(page, en.draft.outline.add).click();
  await button(page, en.draft.outline.approve).click();
  await expectText(pane, "Send <img src=x> $t(cancel).");

  const { negotiate, rehearse } = en;
  await openTab(page, negotiate.title);
  await page.getByRole("checkbox", { name: /^Us/ }).check();
  await page.getByRole("radio", { name: "Customer" }).check();
  await expectText(pane, "B⇄ob");
  await button(page, negotiate.start).click();
  await button(page, negotiate.advise).click();
  await page.getByText(en.review.coverNote).last().waitFor();
  await expectText(article);
  await openStage(page, negotiate.stage.rehearse);
  await page.getByLabel(rehearse.people).selectOption("1");
  await button(page, rehearse.start).click();
  await article.getByText(rehearse.stance.resists).first().waitFor();
  await expectText(article);
  await openStage(page, negotiate.stage.send);
  await button(page, negotiate.send.make).click();
  await page.getByRole("checkbox", { name: negotiate.send.cleanAccepts.slice(0, 30) }).check();
  await button(page, negotiate.send.clean).waitFor();
  await page
    .getByRole("region", { name: negotiate.send.clean })
    .getByText(/^Comments/)
    .click();
  await expectText(pane);
});
