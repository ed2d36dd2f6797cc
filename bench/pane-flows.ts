import type { Locator, Page } from "playwright-core";
import { messages as en } from "../src/locales/en.ts";
import { advising } from "../tests/support/advice.ts";
import { replacing } from "../tests/support/edit-plan.ts";
import { REHEARSAL } from "../tests/support/rehearsal.ts";
import { meets, type Asked } from "../tests/support/review.ts";
import { replyTo as fillRow } from "../tests/support/table.ts";
import { wordForWord } from "../tests/support/translation.ts";

export const US = "Our counsel";

const longest = ({ paragraphs }: Asked) =>
  paragraphs.toSorted((a, b) => b.text.length - a.text.length);
const lengthened = ({ block, text }: Asked["paragraphs"][number]) => ({
  block,
  quote: text,
  replacement: `${text} This binds both parties.`,
});
const duties = (asked: Asked) =>
  longest(asked).filter(({ text }) => / will /.test(text) && text.length < 600);

/** A model that finds something to do in every flow. */
export const SCRIPT = {
  review(asked: Asked) {
    const at = asked.rules.findIndex(({ title }) => title === asked.rule.title);
    const duty = duties(asked)[at * 7];
    if (!duty || at % 3 === 2) return meets(asked);
    const edit = lengthened(duty);
    return { status: "unacceptable", evidence: [edit], edits: [edit] };
  },
  issues: (asked: Asked) => [
    {
      ...{ id: "I1", title: "Audits", status: "flagged", evidence: [], edits: [] },
      newClause: {
        after: duties(asked)[0].block,
        heading: "Audits",
        text: "Customer may audit the records of Provider.",
      },
    },
  ],
  proofread: (asked: Asked) => ({
    slips: duties(asked)
      .slice(0, 2)
      .map(lengthened)
      .map((edit) => ({ kind: "wrong-word", why: "It is odd.", quotes: [edit], edits: [edit] })),
  }),
  ask: ({ paragraphs }: Asked) => ({
    status: "answered",
    sentences: paragraphs.slice(0, 3).map(({ block }) => ({ blocks: [block], text: "See this." })),
  }),
  plan: () => ({ intent: "global-edit", words: ["promptly"] }),
  edit: (asked: Asked) =>
    asked.paragraphs.length > 10
      ? replacing("promptly", "at once")(asked)
      : { edits: longest(asked).slice(0, 1).map(lengthened) },
  glossary: () => ({ entries: [{ kind: "term", original: "Customer", translation: "مشتری" }] }),
  translate: wordForWord({ Customer: "مشتری" }),
  table: fillRow,
  ...advising(),
  ...REHEARSAL,
};

export interface Walk {
  readonly page: Page;
  readonly url: string;
  /** long.docx, and the same with tracked changes by both sides. */
  readonly files: { readonly plain: string; readonly redline: string };
  /** Names what is done until the next step, and waits for the pane to come to rest. */
  step(name: string, act: () => Promise<unknown>): Promise<void>;
}

// Playwright's look-ups run on the page's thread, and would be counted. All but XPath walk the whole page.
const pane = (page: Page) => page.locator("xpath=//main");
const toolbar = (page: Page) => page.locator("xpath=//header");
const shown = (page: Page, selector: string, text?: string | RegExp) =>
  pane(page).locator(`${selector}:visible`, { hasText: text }).first();
const exactly = (text: string) => new RegExp(`^${text.replace(/[().?]/g, "\\$&")}$`);
const button = (page: Page, name: string) =>
  shown(page, "button:not([aria-disabled=true])", exactly(name));
const press = (page: Page, name: string) => button(page, name).click();
const see = (page: Page, text: string | RegExp) =>
  pane(page).getByText(text).filter({ visible: true }).first().waitFor();
const field = (page: Page, label: string) =>
  pane(page).getByLabel(label).filter({ visible: true }).first();
const openStage = (page: Page, name: string) => shown(page, `nav button[title="${name}"]`).click();
const fileButton = (page: Page, label: string) =>
  shown(page, "[role=group]", label).locator("button").first();
const inToolbar = (page: Page, name: string) => toolbar(page).locator("button", { hasText: name });
const applyAll = (page: Page) => shown(page, "button", en.results.applyAll.split("(")[0]);

async function openTabs(page: Page, ...names: string[]) {
  for (const name of names) await shown(page, "[role=tab]", name).click();
}
async function give(trigger: Locator, file: string) {
  const [chooser] = await Promise.all([
    trigger.page().waitForEvent("filechooser"),
    trigger.click(),
  ]);
  await chooser.setFiles(file);
}
const save = (trigger: Locator) =>
  Promise.all([trigger.page().waitForEvent("download"), trigger.click()]);
async function apply(page: Page) {
  await press(page, en.card.apply);
  await see(page, en.card.applied);
}
const selectClause = (page: Page) =>
  page
    .locator("xpath=(//section//p[contains(., 'Customer will')][string-length() > 100])[1]")
    .click();

async function open({ page, url, files, step }: Walk, file = files.plain) {
  await page.goto(url);
  await shown(page, "input[type=radio]").waitFor();
  await step("open", async () => {
    await page.setInputFiles("header input[type=file]", file);
    await toolbar(page).getByText("long").waitFor();
    await shown(page, "[role=tab] [role=img]").waitFor();
  });
}
const reopen = ({ page, step }: Walk, text: string) =>
  step("reload and reopen", async () => {
    await page.reload();
    await see(page, text);
  });

/** Each starts in a new browser profile, so that none gains from another's work. */
export const FLOWS: Record<string, (walk: Walk) => Promise<void>> = {
  async review(walk) {
    const { page, step } = walk;
    const { stage } = en.review;
    await open(walk);
    await step("start", async () => {
      await field(page, "Customer").check();
      await press(page, en.review.start);
      await see(page, en.review.keyTerms);
    });
    await step("risks", () => openStage(page, stage.risks));
    await step("amendments", async () => {
      await openStage(page, stage.amendments);
      await shown(page, "article select").waitFor();
    });
    await step("list a clause's places", () => shown(page, "article select").focus());
    await step("apply one", () => apply(page));
    await step("apply all", () => applyAll(page).click());
    await reopen(walk, en.card.applied);
    await step("summary", () => openStage(page, stage.summary));
    await step("report", async () => {
      await openStage(page, stage.report);
      await save(button(page, en.report.docx));
      await save(button(page, en.report.xlsx));
    });
  },

  async check(walk) {
    const { page, step } = walk;
    await open(walk);
    await step("findings", async () => {
      await openTabs(page, en.check.title);
      await shown(page, "article").waitFor();
    });
    await step("outline", () => openTabs(page, en.check.outline));
    await step("timeline", () => openTabs(page, en.check.timeline));
    await step("proofread", async () => {
      await openTabs(page, en.proofread.title);
      await press(page, en.proofread.start);
      await see(page, en.proofread.results);
    });
    await step("apply a fix", () => apply(page));
    await step("audit", async () => {
      await openTabs(page, en.audit.title);
      await see(page, en.audit.private);
    });
  },

  async edit(walk) {
    const { page, step } = walk;
    await open(walk);
    await step("select", async () => {
      await openTabs(page, en.edit.title);
      await selectClause(page);
    });
    await step("suggest", async () => {
      await field(page, en.edit.instruction).fill("Make it bind both parties");
      await press(page, en.edit.suggest);
      await button(page, en.card.apply).waitFor();
    });
    await step("apply, and what it affects", async () => {
      await apply(page);
      await see(page, en.wholeContract.affects.title);
    });
    await step("take back", async () => {
      await press(page, en.card.takeBack);
      await see(page, en.card.takenBack.done);
    });
    await step("undo", async () => {
      await inToolbar(page, en.app.undo).click();
      await see(page, en.wholeContract.affects.title);
    });
    await step("type a change", async () => {
      await openTabs(page, en.edit.type);
      const wording = field(page, en.edit.wording);
      await wording.fill(`Always, ${await wording.inputValue()}`);
      await press(page, en.edit.preview);
      await apply(page);
    });
    await step("download", () => save(inToolbar(page, en.app.download)));
  },

  async ask(walk) {
    const { page, step } = walk;
    await open(walk);
    await step("search and answer", async () => {
      await openTabs(page, en.edit.title);
      await shown(page, "[role=tab][value=ask]").click();
      await field(page, en.ask.question).fill("Who can terminate?");
      await page.keyboard.press("Enter");
      await field(page, en.ask.followUp).waitFor();
    });
    await step("edit from the answer", async () => {
      await field(page, en.ask.followUp).fill("Make it bind both parties");
      await press(page, en.ask.makeEdit);
      await see(page, en.results.title);
    });
    await reopen(walk, en.results.title);
  },

  async whole(walk) {
    const { page, step } = walk;
    const { plan, rename, ...words } = en.wholeContract;
    await open(walk);
    await step("plan", async () => {
      await openTabs(page, en.edit.title, words.title);
      await field(page, words.request).fill("Say at once for promptly");
      await press(page, words.makePlan);
      await see(page, plan.trim);
    });
    await step("draft", async () => {
      await press(page, plan.draft);
      await applyAll(page).waitFor();
    });
    await step("apply all", async () => {
      await applyAll(page).click();
      await see(page, words.affects.title);
    });
    await step("find a party's name", async () => {
      await press(page, words.back);
      await field(page, rename.from).fill("Customer");
      await field(page, rename.to).fill("Buyer");
      await press(page, rename.find);
      await button(page, rename.show).waitFor();
    });
    await step("show the renaming", async () => {
      await press(page, rename.show);
      await applyAll(page).waitFor();
    });
    await step("rename", async () => {
      await applyAll(page).click();
      await see(page, en.card.applied);
    });
    await reopen(walk, en.card.applied);
  },

  async negotiate(walk) {
    const { page, files, step } = walk;
    const { stage, action, decision, send, ...words } = en.negotiate;
    await open(walk, files.redline);
    await step("receive", async () => {
      await openTabs(page, words.title);
      await field(page, US).check();
      await give(fileButton(page, words.sent), files.plain);
      await see(page, "long.docx");
    });
    await step("start the round", async () => {
      await field(page, "Customer").check();
      await press(page, words.start);
      await button(page, action.accept).waitFor();
    });
    await step("accept", async () => {
      await press(page, action.accept);
      await see(page, exactly(decision.accepted));
    });
    await step("reject", async () => {
      await shown(page, "article:not(:first-of-type) button", exactly(action.reject)).click();
      await see(page, exactly(decision.rejected));
    });
    await step("advise", async () => {
      await press(page, words.advise);
      await see(page, en.review.coverNote);
    });
    await reopen(walk, en.review.coverNote);
    await step("rehearse", async () => {
      await openStage(page, stage.rehearse);
      await press(page, en.rehearse.start);
      await see(page, "So says P2");
    });
    await step("last check", async () => {
      await openStage(page, stage.send);
      await button(page, send.make).waitFor();
    });
    await step("redline and clean copy", async () => {
      await press(page, send.make);
      await save(button(page, send.redline));
    });
    await step("issues list", async () => {
      await openStage(page, stage.report);
      await save(button(page, en.report.docx));
    });
  },

  async compare(walk) {
    const { page, files, step } = walk;
    const { compare, modes, send, title } = en.negotiate;
    await open(walk, files.redline);
    await step("choose", async () => {
      await openTabs(page, title, modes.compare);
      await give(fileButton(page, compare.old), files.plain);
    });
    await step("compare", async () => {
      await press(page, compare.start);
      await save(button(page, send.redline));
    });
  },

  async translate(walk) {
    const { page, step } = walk;
    await open(walk);
    await step("a clause", async () => {
      await openTabs(page, en.edit.title, en.translate.title);
      await selectClause(page);
      await press(page, en.translate.selection);
      await see(page, en.results.title);
    });
    await step("the contract", async () => {
      await press(page, en.translate.contract);
      await save(button(page, en.translate.download));
    });
  },

  async draft(walk) {
    const { page, step } = walk;
    await open(walk);
    await step("outline", async () => {
      await openTabs(page, en.draft.title);
      await openStage(page, en.draft.step.outline);
    });
    await step("clauses", async () => {
      await press(page, en.draft.outline.approve);
      await save(button(page, en.draft.download));
    });
    await step("insert", async () => {
      await page.locator("xpath=(//section//p[@dir])[1]").click();
      await press(page, en.draft.insert);
      await apply(page);
    });
  },

  async table({ page, url, files, step }) {
    await page.goto(`${url}/?table`);
    await step("fill", async () => {
      await give(button(page, en.table.choose.files), files.plain);
      await field(page, en.table.questions).fill("Law: Which law governs?");
      await press(page, en.table.start);
      await shown(page, "tbody td button").waitFor();
    });
    await step("open a cell", async () => {
      await shown(page, "tbody td button").click();
      await page.locator(`section[aria-label="${en.app.document}"] p`).first().waitFor();
    });
    await step("download", () => save(button(page, en.report.xlsx)));
  },
};
