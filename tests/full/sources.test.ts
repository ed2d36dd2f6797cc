import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { lineOf } from "../../src/core/contract/lines.ts";
import { authorityFinder } from "../../src/core/proposal/gates/authorities.ts";
import { textsSent } from "../../src/core/source/entries.ts";
import { gather } from "../../src/features/sources/index.ts";
import { openPaper } from "../../src/hosts/files/open-paper.ts";
import { LOCALES } from "../../src/locales/all.ts";
import { unavailable } from "../../src/model/outcome.ts";
import { corpusPath } from "../support/corpus.ts";
import {
  button,
  expectAccessible,
  finished,
  give,
  openStage,
  openTab,
  reload,
  start,
} from "../support/pane.ts";
import { amends, quoting, type Script } from "../support/review.ts";
import { plays } from "../support/scripted-model.ts";
import { citing } from "../support/sources.ts";

it.each([
  ["fa", "contracts-fa/statutes/ir-civil-code.txt", "ماده", "قانون مدنی", 1335],
  [
    "ar",
    "contracts-ar/statutes/sa-civil-transactions.txt",
    "المادة",
    "من نظام المعاملات المدنية",
    721,
  ],
] as const)(
  "checks articles against a whole code in %s, and sends only a part",
  async (language, file, word, name, last) => {
    const paper = await openPaper("code.txt", readFileSync(corpusPath("corpus", file)));
    const texts = paper.snapshot.blocks.map(({ text }) => text);
    const find = authorityFinder([], [{ ...paper, isKnown: true }]);
    const heldBy = (number: number, words: string) =>
      find(lineOf(`${word} ${number} ${name}: «${words}»`, language)).map((one) => one.heldBy);
    const heads = texts.flatMap((text, at) => (text.startsWith(word) ? at : []));
    const wordsOf = (number: number) =>
      texts[heads[number - 1] + Number(language === "ar")].split(" ").slice(-9, -1).join(" ");

    for (const number of [10, 95, 179]) {
      expect(heldBy(number, wordsOf(number))).toEqual(["source"]);
      expect(new Set(heldBy(number + 1, wordsOf(number)))).toEqual(new Set([undefined]));
    }
    expect(new Set(heldBy(last + 1, wordsOf(10)))).toEqual(new Set([undefined]));

    const fails = () => Promise.resolve(unavailable("off"));
    const sent = textsSent(await gather([{ ...paper, isKnown: true }], [wordsOf(179)], fails)).join(
      "\n",
    );
    expect(sent).toContain(wordsOf(179));
    expect(sent.length * 5).toBeLessThan(texts.join().length);
  },
);

it("reviews and answers with papers that were added in the pane, after a reload", async () => {
  const { sources, review, ask, edit } = LOCALES.en;
  const { page, server, model } = await start([
    plays({
      issues: (asked) => [
        {
          ...amends("2% a month", "7% a year", {
            evidence: [quoting(asked, "2% a month"), citing(asked, "bear 7% a year")],
          })(asked),
          ...{ id: "I1", title: "Interest", advice: "The order gives 7% a year." },
        },
      ],
      ask: (asked) => ({
        status: "answered",
        sentences: [
          { blocks: [citing(asked, "bear 7%").block], text: "The order gives 7% a year." },
        ],
      }),
    } as Script),
  ]);
  await page.goto(server.url);
  await page.getByRole("radio", { name: "Customer" }).check();
  await page.getByText(sources.title).filter({ visible: true }).click();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1. Late sums bear 7% a year."], "order.txt"));
    transfer.items.add(new File([""], "empty.txt"));
    return transfer;
  });
  await page.getByText(sources.drop).dispatchEvent("drop", { dataTransfer });
  await page.getByText(LOCALES.en.paper.unreadable.empty).waitFor();
  await page.getByRole("group", { name: "order.txt" }).getByRole("checkbox").check();
  await give(button(page, sources.add), "We sell in May, code KESTREL-42.", "board.md");
  await page.getByRole("group", { name: "board.md" }).waitFor();
  await expectAccessible(page);

  await reload(page);
  await button(page, review.start).click();
  await page.locator("nav [aria-current]").getByText(review.stage.summary).waitFor();
  await finished(page);
  await openStage(page, review.stage.risks);
  await page.getByRole("blockquote").getByText("bear 7% a year").waitFor();
  await openStage(page, review.stage.amendments);
  await page.getByText(/From .*order\.txt/).waitFor();

  await openTab(page, edit.title);
  await openTab(page, ask.title);
  await page.getByLabel(ask.question).fill("What is the interest?");
  await button(page, ask.submit).click();
  await page
    .getByRole("article", { name: ask.answer })
    .getByText(/order\.txt/)
    .click();
  await page.getByText("1. Late sums bear 7% a year.").waitFor();

  const sawMarker = model.requests.flatMap((one) =>
    JSON.stringify(one).includes("KESTREL")
      ? (one.response_format as { json_schema: { name: string } }).json_schema.name
      : [],
  );
  expect(new Set(sawMarker)).toEqual(
    new Set(["brief", "review", "review-critic", "summary", "ask"]),
  );
});
