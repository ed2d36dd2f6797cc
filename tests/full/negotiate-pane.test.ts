import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import type { Turn } from "../../src/features/negotiate/history/history.ts";
import { turnText } from "../../src/features/negotiate/wording.ts";
import { LOCALES } from "../../src/locales/all.ts";
import { translator } from "../../src/locales/translator.ts";
import { advising } from "../support/advice.ts";
import { openWordPane } from "../support/browser.ts";
import {
  expectNoNewValidatorError,
  expectOraclePasses,
  oracleText,
  SAMPLE_STEP,
  saveScratch,
  sampled,
} from "../support/corpus.ts";
import { anonymised, edited, markupIn, resolved } from "../support/negotiation.ts";
import {
  button,
  download,
  expectAccessible,
  finished,
  give,
  openStage,
  openTab,
  reload,
  start,
} from "../support/pane.ts";
import { accepted, partOf, unitsOf } from "../support/redline.ts";
import { REHEARSAL, type Cue } from "../support/rehearsal.ts";
import { quoting, type Asked } from "../support/review.ts";
import { hangs, plays } from "../support/scripted-model.ts";
import { TestWord } from "../word-host/test-word.ts";

const { en } = LOCALES;
const words = en.negotiate;
const [US, THEM] = ["Harbour counsel", "Northwind counsel"];
const sampleIn = (language: string) => readFileSync(`samples/services-${language}.docx`);

const issue = (page: Page, text: string) =>
  page
    .getByRole("region", { name: words.issues })
    .getByRole("article")
    .filter({ hasText: text })
    .first();
const press = (within: Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();

const choose = (page: Page, label: string, bytes: Uint8Array, name?: string) =>
  give(page.getByRole("group", { name: label }).getByRole("button").first(), bytes, name);

let received = 0;

/** Opens a file and, if asked, says that it is the same deal as the likest before it. */
async function receive(page: Page, bytes: Uint8Array, messages = en) {
  const name = `received-${++received}.docx`;
  await give(button(page, messages.app.open), bytes, name);
  await page.getByRole("banner").getByText(name).waitFor();
  const carryOn = button(page, messages.saved.carryOn).first();
  await carryOn.or(page.getByRole("tab").first()).waitFor();
  if (await carryOn.isVisible()) await carryOn.click();
  await openTab(page, messages.negotiate.title);
}

/** A lawyer at their own desk, with their own browser storage. */
async function lawyer(name: string) {
  const { page, server } = await start([], "en", name);
  await page.goto(server.url);
  await page.getByRole("article").first().waitFor();
  return page;
}

async function counter(page: Page, text: string, change?: [string, string]) {
  const card = issue(page, text);
  await press(card, words.action.counter);
  if (change) {
    const [offer, field] = [card.getByLabel(words.counter.offer), card.getByLabel(en.edit.wording)];
    await offer.or(field).first().waitFor();
    if (await offer.count()) await offer.selectOption({ label: words.counter.own });
    await field.fill((await field.inputValue()).replace(...change));
  }
  await press(card, change ? words.counter.preview : words.counter.propose);
  await press(card, en.card.apply);
  await card.getByText(words.decision.countered).waitFor();
}

async function decide(page: Page, text: string, action: "accept" | "reject") {
  await press(issue(page, text), words.action[action]);
  await issue(page, text).getByText(words.decision[`${action}ed`], { exact: true }).waitFor();
}

async function send(page: Page) {
  await openStage(page, words.stage.send);
  await button(page, words.send.make).click();
  return download(page, words.send.redline);
}

const historyOf = (bytes: Uint8Array, word: string) => {
  const units = unitsOf(bytes);
  const at = units
    .map(({ text }) => text)
    .join("")
    .indexOf(word);
  return at < 0 ? undefined : [units[at].insertedBy, units[at].deletedBy];
};

it("runs three rounds between two authors, and every file keeps everyone's attribution", async () => {
  const [ours, theirs] = [await lawyer(US), await lawyer(THEM)];
  const opening = await edited(sampleIn("en"), US, [
    { quote: "fifteen (30) days", replacement: "forty-five (45) days" },
    { quote: "seven (7) days", replacement: "eighty (80) days", comment: "We need time to move." },
    {
      quote: "The Supplier may change the Services at any time by notice to the Customer.",
      replacement: "",
    },
    { quote: "England and Wales", replacement: "Scotland" },
  ]);

  // Round one: they answer our opening redline.
  await receive(theirs, opening);
  await button(theirs, words.start).click();
  await issue(theirs, "eighty")
    .getByText(/seven \(7\) days.*became.*eighty \(80\) days/)
    .waitFor();
  await counter(theirs, "forty-five", ["forty-five (45)", "twenty-one (21)"]);
  await decide(theirs, "Scotland", "reject");
  await decide(theirs, "may change", "reject");
  await press(issue(theirs, "eighty"), words.action.reply);
  await theirs.getByLabel(en.card.comment).fill("Agreed.");
  await button(theirs, words.post).click();
  // Until then the field that was typed in holds the same words.
  await button(theirs, words.post).waitFor({ state: "detached" });
  await issue(theirs, "eighty").getByText("Agreed.").first().waitFor();
  await expectOraclePasses(
    saveScratch(opening),
    saveScratch(await download(theirs, en.app.download)),
    THEM,
  );
  await decide(theirs, "eighty", "accept");
  const first = await send(theirs);
  expect(
    ["forty-five", "twenty-one", "Scotland", "eighty"].map((word) => historyOf(first, word)),
  ).toEqual([
    [US, THEM],
    [THEM, undefined],
    [US, THEM],
    [undefined, undefined],
  ]);

  // Round two: it comes back with one more change, which is not tracked.
  const tampered = await resolved(
    await edited(first, "Ghost", [{ quote: "£4,500", replacement: "£5,400" }]),
    "Ghost",
    "accept",
  );
  await receive(ours, tampered);
  await ours.getByRole("checkbox", { name: US }).check();
  await choose(ours, words.sent, opening, "opening.docx");
  await ours.getByText("opening.docx").waitFor();
  await ours.getByRole("radio", { name: "Customer" }).check();
  await expectAccessible(ours);
  await button(ours, words.start).click();
  const untracked = ours.getByRole("region", { name: words.untracked.title }).getByRole("article");
  await untracked.getByText(/£4,500.*became.*£5,400/).waitFor();
  expect(
    await ours.getByRole("region", { name: words.asks }).locator("summary").allTextContents(),
  ).toEqual(["Reverted: 2", "Modified: 1", "Accepted: 1"]);
  await openStage(ours, words.stage.send);
  await ours.getByText(words.send.standing.slice(0, 30)).waitFor();
  await openStage(ours, words.stage.respond);
  await press(untracked, words.untracked.putBack);
  await press(untracked.first(), en.card.apply);
  await untracked.first().getByText(en.card.applied).waitFor();
  await untracked.getByText(words.untrackedStatus.restored).waitFor();
  await issue(ours, "twenty-one").getByText(en.review.status.unacceptable).waitFor();
  await counter(ours, "twenty-one");
  await decide(ours, "England", "accept");
  await press(issue(ours, "may change"), words.action.park);
  await ours.getByLabel(words.note).fill("Ask finance whether a fee cut would do.");
  await press(issue(ours, "may change"), words.action.comment);
  await ours.getByLabel(en.card.comment).fill("We will ask finance whether a fee cut would do.");
  await ours.getByText(/ask finance whether a fee cut would do.*repeats/).waitFor();
  await expectAccessible(ours);
  await button(ours, words.postAnyway).click();
  await button(ours, words.postAnyway).waitFor({ state: "detached" });
  const second = await send(ours);
  await ours.getByText(words.send.unanswered.slice(0, 30)).waitFor();
  expect(partOf(second, "word/comments.xml")).toContain("We will ask finance");
  expect(await ours.getByText(words.send.clear).count()).toBe(0);
  expect(await button(ours, words.send.clean).count()).toBe(0);
  await ours.getByRole("checkbox", { name: words.send.cleanAccepts.slice(0, 30) }).check();
  const clean = await download(ours, words.send.clean);
  await expectAccessible(ours);
  expect(["forty-five", "twenty-one"].map((word) => historyOf(second, word))).toEqual([
    [US, THEM],
    [THEM, US],
  ]);
  expect(accepted(second)).toContain("within thirty (30) days of the date of each invoice");
  expect(await oracleText(saveScratch(clean))).toBe(await oracleText(saveScratch(second)));
  expect(partOf(clean)).not.toMatch(/w:author|comment/);
  await openStage(ours, words.stage.report);
  await expectAccessible(ours);
  expect(await oracleText(saveScratch(await download(ours, en.report.docx)))).toMatch(
    /Changed without tracking[^]*fee cut[^]*Countered/,
  );

  // Round three: their pane remembers what they sent, so it finds the fee that was slipped in on the way.
  await receive(theirs, second);
  await theirs.getByText(words.sentOn.slice(0, 20)).waitFor();
  await expect.poll(() => theirs.getByRole("checkbox", { name: THEM }).isChecked()).toBe(true);
  await button(theirs, words.start).click();
  await theirs
    .getByRole("region", { name: words.untracked.title })
    .getByText(/became/)
    .waitFor();
  await counter(theirs, "thirty (30)", ["thirty (30)", "twenty-eight (28)"]);
  const third = await send(theirs);
  const pieces = (await markupIn(third)).pieces.filter(({ text }) =>
    /^(fifteen|forty-five|twenty-one|thirty|twenty-eight)$/.test(text.trim()),
  );
  expect(
    pieces.map(({ text, inserted, deleted }) => [text, inserted?.author, deleted?.author]),
  ).toEqual([
    ["fifteen", undefined, US],
    ["forty-five", US, THEM],
    ["twenty-one", THEM, US],
    ["thirty", US, THEM],
    ["twenty-eight", THEM, undefined],
  ]);
  expect((await markupIn(third)).threads[0].remarks.map(({ author }) => author)).toEqual([
    US,
    THEM,
  ]);

  // Our own redline resumes the round. Their answer starts the next, with the parked point and its note.
  await receive(ours, second);
  await issue(ours, "twenty-one").getByText(words.decision.countered).waitFor();
  await receive(ours, third);
  await button(ours, words.start).click();
  await issue(ours, "may change").getByText(words.stillOpen).waitFor();
  expect(await ours.getByLabel(words.note).inputValue()).toContain("fee cut");
  for (const file of [first, third, clean])
    await expectNoNewValidatorError("samples/services-en.docx", saveScratch(file));
});

it("counters with our position where their wording already gives the fallback", async () => {
  const { page, server } = await start([]);
  const sent = await edited(sampleIn("en"), US, [
    { quote: "fifteen (30)", replacement: "sixty (60)" },
  ]);
  const word = new TestWord(
    await edited(sent, THEM, [{ quote: "sixty (60)", replacement: "thirty (30)" }]),
  );
  await openWordPane(page, server.url, word, { displayLanguage: "en-US" });
  await openTab(page, words.title);
  await page.getByRole("checkbox", { name: US }).check();
  await page.getByRole("radio", { name: "Customer" }).check();
  await button(page, words.start).click();

  await counter(page, "thirty");

  expect(accepted(word.file.save())).toContain("within forty-five (45) days of the date");
});

it("in Word, in Persian, copes with a file in which everyone is Author, and resumes after a reload", async () => {
  const { negotiate, rehearse, review } = LOCALES.fa;
  const sent = await edited(sampleIn("fa"), US, [
    {
      quote: "موضوع قرارداد",
      block: "b3",
      replacement: "موضوع اصلی قرارداد",
      comment: "یادداشت ما",
    },
  ]);
  const { blocks } = (await markupIn(sent)).snapshot;
  const [a, b] = blocks
    .filter(({ text }) => text.length > 80)
    .slice(1)
    .map(({ id, text }) => ({ block: id, quote: text, replacement: `${text} این حکم قطعی است.` }));
  const word = new TestWord(
    anonymised(await edited(sent, THEM, [a, { ...b, comment: "داخلی: ارسال نشود" }])),
  );
  const { page, server } = await start([], "fa");
  await openWordPane(page, server.url, word, { displayLanguage: "fa-IR" });
  await openTab(page, negotiate.title);
  await page.getByText(negotiate.anonymous).waitFor();
  await choose(page, negotiate.sent, sampleIn("en"));
  await page.getByText(negotiate.otherContract).waitFor();
  await choose(page, negotiate.sent, sent, "sent.docx");
  await page.getByText("sent.docx").waitFor();
  await expectAccessible(page);
  await button(page, negotiate.start).click();
  await page.getByText(negotiate.untracked.none).waitFor();
  expect(await page.getByRole("article").count()).toBe(2);

  await button(page, negotiate.action.accept).first().click();
  await page.getByText(negotiate.decision.accepted).waitFor();
  await button(page, negotiate.action.reject).click();
  await page.getByText(negotiate.decision.rejected).waitFor();
  await expectAccessible(page);
  await reload(page);
  await openTab(page, negotiate.title);
  await page.getByText(negotiate.decision.rejected).waitFor();

  const before = [unitsOf(word.file.save()), partOf(word.file.save(), "word/comments.xml")];
  await button(page, review.next.replace("{{stage}}", negotiate.stage.rehearse)).click();
  await page.getByText(rehearse.needsAi).waitFor();
  await openStage(page, negotiate.stage.send);
  expect(await page.getByRole("checkbox", { name: negotiate.send.internal }).isChecked()).toBe(
    false,
  );
  await button(page, negotiate.send.make).click();
  const redline = await download(page, negotiate.send.redline);
  await expectAccessible(page);
  expect(partOf(redline, "word/comments.xml")).toMatch(/^(?!.*ارسال نشود).*یادداشت ما/s);
  expect(accepted(redline).match(/این حکم قطعی است/g)).toHaveLength(1);
  expect([unitsOf(word.file.save()), partOf(word.file.save(), "word/comments.xml")]).toEqual(
    before,
  );

  await openTab(page, negotiate.modes.compare);
  await choose(page, negotiate.compare.old, sampleIn("fa"), "original.docx");
  await page.getByLabel(negotiate.compare.author).fill(US);
  await button(page, negotiate.compare.start).click();
  expect(accepted(await download(page, negotiate.send.redline))).toBe(accepted(redline));
  const listed = page.getByRole("region", { name: negotiate.differences.wording });
  expect(await listed.locator("ins").allTextContents()).toEqual([
    expect.stringContaining("اصلی"),
    expect.stringContaining("این حکم قطعی است"),
  ]);
  await listed.getByRole("button").last().click();
  await listed.getByText(a.quote).waitFor();
  await expectAccessible(page);
});

it.each(sampled(["ar", "en"] as const))(
  "weighs, rehearses and drafts a counter-proposal in %s",
  async (language) => {
    const messages = LOCALES[language];
    const { negotiate, rehearse } = messages;
    const long = (await markupIn(sampleIn(language))).snapshot.blocks.filter(
      ({ text }) => text.length > 80,
    );
    const lengthened = (at: number, more: string) => ({
      block: long[at].id,
      quote: long[at].text,
      replacement: `${long[at].text} ${more}`,
    });
    const ask =
      language === "en"
        ? { quote: "fifteen (30) days", replacement: "sixty days" }
        : lengthened(3, "خلال 60 يوماً.");
    const file = await edited(await edited(sampleIn(language), US, [ask]), THEM, [
      lengthened(1, "OK."),
    ]);
    let isStalled = true;
    const { page, server } = await start(
      [
        plays({
          ...REHEARSAL,
          counterpart: (cue: Cue) =>
            cue.you.name === "P2" && isStalled ? hangs : REHEARSAL.counterpart(cue),
          ...advising(),
          edit: (asked: Asked) => {
            const [from, to] =
              language === "en" ? ["sixty days", "50 days"] : ["60 يوماً", "50 يوماً"];
            return { edits: [{ ...quoting(asked, from), replacement: to }] };
          },
        }),
      ],
      language,
    );
    await page.goto(server.url);
    await page.getByRole("radio").first().waitFor();
    await receive(page, file, messages);
    await page.getByRole("checkbox", { name: US }).check();
    await page.getByRole("radio").nth(1).check();
    await button(page, negotiate.start).click();
    await button(page, negotiate.advise).click();
    await page.getByText("It is harmless.", { exact: true }).waitFor();
    await finished(page);

    await openStage(page, negotiate.stage.rehearse);
    await page.getByText(rehearse.simulation).waitFor();
    await page.getByLabel(rehearse.hopes).fill("That they agree.");
    await button(page, rehearse.start).click();
    await page.getByText("So says P1").waitFor();
    await page.getByText("So says P0").waitFor();
    await button(page, messages.edit.stop).click();
    await page.getByText(messages.failure.cancelled).waitFor();
    await expect.poll(() => page.getByText(rehearse.missing).count()).toBe(1);

    isStalled = false;
    await button(page, rehearse.start).click();
    await page.getByText("So says P2").waitFor();
    await finished(page);
    for (const label of [rehearse.cast, rehearse.transcripts, messages.review.criticLog])
      await page.getByText(label, { exact: true }).last().click();
    await page.getByText("BACKGROUND-2").waitFor();
    await button(page, rehearse.toCounter).click();
    const confirmation = page.getByRole("checkbox", { name: /50/ });
    await confirmation.waitFor();
    await expectAccessible(page);
    expect(partOf(await download(page, messages.app.download))).toBe(partOf(file));
    expect(await button(page, messages.card.apply).getAttribute("aria-disabled")).toBe("true");
    await confirmation.check();
    await button(page, messages.card.apply).click();
    await page.getByText(messages.card.applied).waitFor();
  },
);

const DEALS = {
  en: {
    client: "Customer",
    days: ["fifteen (30)", "45", "5", "30", "25"],
    unit: "days",
    law: ["England and Wales", "Texas"],
    fee: ["£12,000", "£14,000", "Set-up and data migration", "Fee"],
    term: ["twenty-four (24)", "thirty-six (36)"],
  },
  fa: {
    client: "کارفرما",
    days: ["۱۵", "۴۰", "۵", "۲۰", "۱۲"],
    unit: "روز",
    law: ["تهران", "شیراز"],
    fee: ["۱٬۲۰۰٬۰۰۰٬۰۰۰", "۱٬۴۰۰٬۰۰۰٬۰۰۰", "راه‌اندازی و انتقال داده‌ها", "مبلغ (ریال)"],
    term: ["۲۴ ماه از", "۳۶ ماه از"],
  },
} as const;

it.skipIf(SAMPLE_STEP > 1).each(["en", "fa"] as const)(
  "keeps the history of three rounds in %s, with a reload in each",
  async (language) => {
    const messages = LOCALES[language];
    const { negotiate } = messages;
    const { action, decision, draft, history } = negotiate;
    const { client, days, unit, law, fee, term } = DEALS[language];
    const [drafted, asked, theirs, fallback, last] = days.map((count) => `${count} ${unit}`);
    const change = ([quote, replacement]: readonly string[]) => ({ quote, replacement });
    const script = advising({
      weigh: () => ({ meaning: "Secret advice.", question: "Secret question?" }),
      answer: ({ after, mayAccept }, given) =>
        mayAccept
          ? { answer: after.includes(law[1]) ? "reject" : "accept", reason: "Secret reason." }
          : {
              answer: "counter",
              reason: "Secret reason.",
              edits: [{ ...quoting(given, ` ${theirs} `), quote: theirs, replacement: fallback }],
            },
      trades: [{ give: ["C3"], get: ["C1"], why: "Secret trade." }],
    });
    const { page, server, model } = await start([plays(script)], language, US);
    const card = (text: string) =>
      page
        .getByRole("region", { name: negotiate.issues })
        .locator("> article")
        .filter({ hasText: text });
    async function answer(text: string, name: string, status: string) {
      await press(card(text), name);
      await card(text).getByRole("status").getByText(status, { exact: true }).waitFor();
    }
    async function reopen(text: string) {
      await press(card(text), action.reopen);
      await button(card(text), action.reject)
        .and(page.locator(":not([aria-disabled=true])"))
        .waitFor();
    }
    async function comeBack() {
      await reload(page);
      await page.getByRole("region", { name: negotiate.issues }).waitFor();
    }
    async function sent() {
      await openStage(page, negotiate.stage.send);
      await button(page, negotiate.send.make).click();
      return download(page, negotiate.send.redline);
    }

    // Round one: an answer is drafted for every issue, and one of them is changed after it is given.
    const opening = await edited(sampleIn(language), US, [change([drafted, asked])]);
    await page.goto(server.url);
    await page.getByRole("radio").first().waitFor();
    await receive(
      page,
      await edited(opening, THEM, [[asked, theirs], law, fee].map(change)),
      messages,
    );
    await page.getByRole("checkbox", { name: US }).check();
    await choose(page, negotiate.sent, opening, "opening.docx");
    await page.getByText("opening.docx").waitFor();
    await page.getByRole("radio", { name: client }).check();
    await page
      .getByRole("textbox", { name: messages.review.instructions })
      .fill("Secret instruction.");
    await button(page, negotiate.start).click();
    await button(page, negotiate.advise).click();
    await page.getByText(messages.review.coverNote).waitFor();
    await finished(page);
    await comeBack();
    await page.getByText(negotiate.trades.title).click();
    await page.getByText("Secret trade.", { exact: true }).waitFor();
    expect(await card(fee[1]).getAttribute("aria-label")).toMatch(
      new RegExp(`${fee[2]}.*${fee[3].slice(0, 3)}`),
    );
    await expectAccessible(page);
    await card(unit).getByRole("group", { name: draft.answer.counter }).waitFor();
    await answer(unit, messages.card.apply, decision.countered);
    await answer(law[1], draft.apply, decision.rejected);
    await answer(fee[1], draft.apply, decision.accepted);
    expect(await page.getByText(negotiate.coverNote.stale).count()).toBe(0);
    await reopen(fee[1]);
    await answer(fee[1], action.reject, decision.rejected);
    await page.getByText(negotiate.coverNote.stale).waitFor();
    await button(page, negotiate.coverNote.again).click();
    await page.getByText(negotiate.coverNote.stale).waitFor({ state: "hidden" });
    const first = await sent();
    expect(accepted(first)).toMatch(new RegExp(`${fallback}[^]*${law[0]}[^]*${fee[0]}`));
    expect(partOf(first, "word/comments.xml").match(/suits you/g)).toHaveLength(2);

    // What is for our side alone is in the issues list, and in nothing that goes to theirs.
    const askedOf = (role: string) =>
      model.requests
        .filter((one) => JSON.stringify(one.response_format).includes(`"name":"${role}"`))
        .map((one) => one.messages[1].content);
    const { rules, instructions } = JSON.parse(askedOf("weigh")[0]);
    const secrets = ["Secret", ...rules.flatMap((rule) => rule.fallbacks)];
    const outward = [
      ...askedOf("reply"),
      ...Object.keys(unzipSync(first)).map((part) => partOf(first, part)),
    ];
    expect([instructions, secrets.length > 5, askedOf("reply").length]).toEqual([
      "Secret instruction.",
      true,
      2,
    ]);
    expect(secrets.filter((secret) => outward.some((text) => text.includes(secret)))).toEqual([]);
    await openStage(page, negotiate.stage.report);
    expect(accepted(await download(page, messages.report.docx))).toMatch(
      /Secret advice[^]*Secret trade/,
    );

    // Round two: we reject their counter, think again and accept it, and park the law.
    await receive(page, await edited(first, THEM, [[fallback, last], law].map(change)), messages);
    await button(page, negotiate.start).click();
    await answer(unit, action.reject, decision.rejected);
    await comeBack();
    await reopen(unit);
    await answer(unit, action.accept, decision.accepted);
    await answer(law[1], action.park, decision.parked);
    const second = await sent();

    // Round three: they raise one more point.
    await receive(page, await edited(second, THEM, [change(term)]), messages);
    await button(page, negotiate.start).click();
    await answer(law[1], action.reject, decision.rejected);
    await comeBack();
    const told = page.getByRole("region", { name: history.title });
    await told.getByText(history.title).click();
    await told.getByRole("article").first().waitFor();
    const t = translator(language);
    const turns = (...all: string[]) =>
      all.map((one) => {
        const [round, by, move] = one.split(" ");
        return turnText({ round: Number(round), by, move } as Turn, t);
      });
    const expected = [
      [
        history.outcome.agreed,
        ...turns(
          "0 us asked",
          "1 them countered",
          "1 us countered",
          "2 them countered",
          "2 us accepted",
        ),
      ],
      [history.outcome["with-us"], ...turns("3 them asked")],
      [
        history.outcome["with-them"],
        ...turns(
          "1 them asked",
          "1 us rejected",
          "2 them rejected",
          "2 us parked",
          "3 us rejected",
        ),
      ],
      [history.outcome.agreed, ...turns("1 them asked", "1 us rejected", "2 them accepted")],
    ];
    const points = await told.getByRole("article").all();
    expect(
      await Promise.all(
        points.map((one) => one.locator(".fui-Badge, p:not([lang])").allTextContents()),
      ),
    ).toEqual(expected);
    await expectAccessible(page);

    await openStage(page, negotiate.stage.report);
    const list = accepted(await download(page, messages.report.docx));
    expect(list.slice(list.indexOf(history.title))).toMatch(
      new RegExp(expected.flat().join("[^]*")),
    );
  },
);
