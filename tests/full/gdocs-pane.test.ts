import { readFileSync } from "node:fs";
import type { Frame } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { LOCAL_ORIGIN } from "../../src/commands/manifest.ts";
import { LOCALES } from "../../src/locales/all.ts";
import { openSidebar } from "../gdocs-host/editor-page.ts";
import { blankDocument } from "../gdocs-host/model.ts";
import { openInDocs } from "../gdocs-host/open-in-docs.ts";
import { DOCUMENT_ID, type Faults } from "../gdocs-host/test-google.ts";
import { accepted, commentsIn, expectOnlySuggestions, marked } from "../gdocs-host/views.ts";
import { startServer } from "../support/browser.ts";
import { del, docx, ins, p } from "../support/build.ts";
import { SAMPLE_STEP } from "../support/corpus.ts";
import {
  button,
  expectAccessibleAsItIs,
  give,
  openStage,
  openTab,
  runReview,
  start,
} from "../support/pane.ts";
import { proposes, type Reply } from "../support/scripted-model.ts";

const { en } = LOCALES;
const BUILT = "dist/apps-script";
const sample = (language: string) => readFileSync(`samples/services-${language}.docx`);
const SHORT = docx([p("1. Pay in ten (10) days."), p("2. Cash only.")]);

interface Setup {
  content?: Uint8Array;
  locale?: string;
  faults?: Faults;
  replies?: Reply[];
  origin?: string;
}

/** The built server, the built sidebar and the built Apps Script code, over the test double. */
async function open({ content = SHORT, locale = "en", faults = {}, replies = [], origin }: Setup) {
  const { server, model, page: blank } = await start(replies);
  const properties = { VERBATIM_URL: server.url };
  const docs = await openInDocs(content, undefined, faults, { built: BUILT, locale, properties });
  const sidebar = await openSidebar(blank.context().browser()!, docs, origin);
  return { ...docs, ...sidebar, pane: await sidebar.findPane(), server, model, faults };
}

async function retype(pane: Frame, old: string, fresh: string) {
  await pane.getByRole("region", { name: en.selection.title }).getByText(old).waitFor();
  const field = pane.getByLabel(en.edit.wording);
  await field.fill((await field.inputValue()).replace(old, fresh));
  await button(pane, en.edit.preview).click();
}

it.each([
  ["en", "en_GB", "2% a month", "2% a quarter", "[-month-]{+quarter+}"],
  ["fa", "fa", "ظرف ۱۵ روز", "ظرف 15 هفته", "ظرف ۱۵ [-روز-]{+هفته+}"],
] as const)(
  "goes from selection to suggestion in %s",
  async (language, locale, quote, replacement, redline) => {
    const words = LOCALES[language];
    const reply = proposes({
      block: null,
      quote,
      replacement,
      reason: "PRIVATE",
      comment: "<b>Hi</b>",
    });
    const { page, pane, user, google, original, faults, model, caption } = await open({
      content: sample(language),
      locale,
      replies: [reply],
    });
    const sent: string[] = [];
    page.on("request", (request) =>
      sent.push(JSON.stringify([request.url(), request.headers(), request.postData()])),
    );
    faults.beforeWrite = () => {
      faults.beforeWrite = undefined;
      google.collaborate("Carol", "EDIT", {
        insertText: { location: { index: 1 }, text: "DRAFT\n" },
      });
    };

    user.select(quote);
    await pane.getByRole("region", { name: words.selection.title }).getByText(quote).waitFor();
    await pane.getByLabel(words.edit.instruction).fill(`PRIVATE ${replacement}`);
    await button(pane, words.edit.suggest).click();
    await pane.getByLabel(words.card.addComment).check();
    await expectAccessibleAsItIs(pane);
    await button(pane, words.card.apply).click();
    await pane.getByText(words.gdocs.instead.card.applied).waitFor();

    expect([caption, await pane.getAttribute("html", "lang")]).toEqual([
      words.gdocs.open,
      language,
    ]);
    expect(marked(google.document)).toContain(redline);
    expect(accepted(google.document)).toHaveLength(
      accepted(original).length + "DRAFT\n".length + replacement.length - quote.length,
    );
    expect(commentsIn(google.document)).toMatchObject([["<b>Hi</b>", expect.any(String)]]);
    expect(google.batches.map(({ status }) => status)).toEqual([400, 200]);
    expect(JSON.stringify(google.calls)).not.toContain("PRIVATE");
    // The double's token is the list of its scopes.
    expect(JSON.stringify([sent, model.requests])).not.toContain("googleapis.com/auth");

    user.click("DRAFT");
    await pane.getByRole("article").getByText("PRIVATE").click();
    await expect.poll(() => user.sees()[0].text).toContain(quote.slice(0, 6));

    await button(pane, words.card.takeBack).click();
    await pane.getByText(words.card.takenBack.done).waitFor();
    expect(marked(google.document)).toBe(`DRAFT\n${marked(original)}`);
    expect(commentsIn(google.document)).toEqual([]);
  },
);

it("reviews, checks, audits, answers and drafts with no model, and runs the self-check once emptied", async () => {
  const { pane, user, google, original } = await open({ content: sample("en") });
  const applied = pane.getByText(en.gdocs.instead.card.applied).filter({ visible: true });

  await openTab(pane, en.check.title);
  await button(pane, en.card.apply).first().click();
  await expect.poll(() => google.batches.length).toBe(1);

  await openTab(pane, en.audit.title);
  await give(
    button(pane, en.audit.attach),
    "Item,Amount\nSurvey,70\nPlans,20\nTotal,95",
    "bill.csv",
  );
  await pane.getByRole("article", { name: /add up to 90/ }).waitFor();
  await expectAccessibleAsItIs(pane);

  await openTab(pane, en.review.title);
  await pane.getByRole("radio", { name: "Customer" }).check();
  await runReview(pane);
  await openStage(pane, en.review.stage.amendments);
  await button(pane, en.card.apply).first().click();
  await applied.waitFor();

  await openTab(pane, en.edit.title);
  await pane.getByRole("tab", { name: en.ask.title, exact: true }).click();
  await pane.getByLabel(en.ask.question).fill("Who can terminate?");
  await pane.getByLabel(en.ask.question).press("Enter");
  await pane.getByRole("button", { name: "seven (7) days" }).click();
  await expect.poll(() => user.sees()[0]?.text).toContain("seven (7) days");

  await openTab(pane, en.draft.title);
  await openStage(pane, en.draft.step.outline);
  await button(pane, en.draft.outline.approve).click();
  user.click("This Agreement is");
  await button(pane, en.draft.insert).click();
  await button(pane, en.card.apply).click();
  await applied.waitFor();

  expect(google.batches.map(({ status }) => status)).toEqual([200, 200, 200]);
  expectOnlySuggestions(original, google.document);

  await button(pane, en.settings.title).click();
  await pane.getByLabel(en.selfCheck.consent).check();
  await button(pane, en.selfCheck.run).click();
  await pane.getByText(en.selfCheck.notEmpty).waitFor();
  google.documents.set(DOCUMENT_ID, blankDocument());
  await button(pane, en.selfCheck.run).click();
  await pane.getByText(/Passed: (\d\d) of \1\./).waitFor();
  expect(await pane.locator("main").innerText()).toContain(en.gdocs.differences.files);
});

// Each sidebar takes seconds to load, and the host's own tests cover these refusals in CI.
describe.skipIf(SAMPLE_STEP > 1)("offers the wording to copy, and says why,", () => {
  it("where the account ignores suggest mode", async () => {
    const { pane, user, google, original } = await open({
      faults: { ignoresSuggestMode: "everywhere" },
    });

    user.click("Cash");
    await retype(pane, "Cash", "Wire");
    await button(pane, en.card.apply).click();

    await pane.getByText(en.gdocs.instead.refusal["tracking-unavailable"]).waitFor();
    await button(pane, en.card.copyWording).waitFor();
    expect([google.batches, [...google.documents.values()]]).toEqual([[], [original]]);
  });

  it("to a viewer who is then made a commenter", async () => {
    const { pane, user, faults } = await open({ faults: { access: "view" } });
    await pane.getByText(en.gdocs.forbidden).waitFor();
    faults.access = "comment";
    await button(pane, en.gdocs.sidebar.retry).click();

    user.click("Cash");
    await retype(pane, "Cash", "Wire");

    await button(pane, en.card.copyWording).waitFor();
    expect(await pane.locator("main").innerText()).toContain(en.gdocs.instead.word.tooOld);
    expect(await button(pane, en.card.apply).count()).toBe(0);
  });
});

describe("the bridge", () => {
  it("gives no sidebar but Apps Script's a pane, and that sidebar then says so", async () => {
    const { frame, calls } = await open({ origin: "https://pictures.googleusercontent.com" });

    await frame.getByText(en.gdocs.sidebar.notAnswering).waitFor();
    expect(calls).toEqual(["sidebarSettings"]);
  });

  it("lets Google frame the Docs page alone, and goes to where `npm run docs` serves", async () => {
    const server = await startServer();
    onTestFinished(server.stop);
    const ancestors = async (path: string) =>
      /frame-ancestors[^;]*/.exec(
        (await fetch(server.url + path)).headers.get("content-security-policy")!,
      )![0];
    const docs = await openInDocs(SHORT, undefined, {}, { built: BUILT });

    expect(await ancestors("/google-docs.html")).toBe(
      "frame-ancestors 'self' https://docs.google.com https://*.googleusercontent.com",
    );
    expect(await ancestors("/taskpane.html")).not.toContain("google");
    expect((await docs.run("sidebarSettings")).value).toMatchObject({ url: LOCAL_ORIGIN });
  });
});

it("negotiates: accepts one suggestion, rejects another on top of it, and makes the last check", async () => {
  const { negotiate } = en;
  const content = docx([
    p("1. Pay in ", del("Bob", "ten"), ins("Bob", "ninety"), " days."),
    p("2. Cash ", ins("Bob", "never "), "only, at [●]."),
  ]);
  const { pane, google } = await open({ content });
  await openTab(pane, negotiate.title);
  await button(pane, negotiate.start).click();

  await button(pane, negotiate.action.accept).first().click();
  await pane.getByText(negotiate.decision.accepted).waitFor();
  await button(pane, negotiate.action.reject).click();
  await pane.getByText(negotiate.decision.rejected).waitFor();
  expect(marked(google.document)).toBe("1. Pay in ninety days.\n2. Cash [-never -]only, at [●].");

  await pane.getByRole("button", { name: negotiate.stage.send }).click();
  await pane.getByRole("region", { name: negotiate.send.open }).waitFor();
  await pane.getByText(negotiate.send.noFile).waitFor();
});
