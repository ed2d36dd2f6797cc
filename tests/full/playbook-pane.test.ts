import { expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import { MEMO, RULES_OF_MEMO } from "../support/making.ts";
import { docx, p } from "../support/build.ts";
import {
  button,
  download,
  expectAccessibleAsItIs,
  give,
  openStage,
  runReview,
  start,
} from "../support/pane.ts";
import { plays } from "../support/scripted-model.ts";

const { playbook, review } = LOCALES.en;

it("turns a memo into one playbook, however often it is imported, and reviews against it", async () => {
  const { page, server, model } = await start([plays({ memo: () => RULES_OF_MEMO })]);
  await page.goto(server.url);
  await page.getByRole("radio", { name: "Customer" }).check();
  expect(await page.getByLabel(playbook.title, { exact: true }).getAttribute("dir")).toBe("ltr");
  const memo = docx(MEMO.map((text) => p(text)).join(""));
  const propose = async () => {
    await page.getByText("memo.docx").waitFor();
    await button(page, playbook.making.start).click();
  };

  await button(page, playbook.create).click();
  await give(button(page, playbook.making.add), memo, "memo.docx");
  await propose();
  await button(page, "Time to pay").click();
  await page.getByText(MEMO[1]).waitFor();
  await page.getByText("Became no rule (1)").click();
  await page.getByText(MEMO[0]).waitFor();
  expect(await page.getByLabel(playbook.side).inputValue()).toBe("Customer");
  await expectAccessibleAsItIs(page);
  await page.getByLabel(playbook.name, { exact: true }).fill("Renamed");
  await button(page, playbook.save).click();

  await give(button(page, playbook.import), memo, "memo.docx");
  await propose();
  await button(page, playbook.replace).click();
  await give(button(page, playbook.import), await download(page, playbook.export), "ours.yaml");
  await runReview(page);
  await openStage(page, review.stage.side);

  expect(
    await page.locator(`optgroup[label="${playbook.yours}"] option`).allTextContents(),
  ).toEqual(["Our buying terms"]);
  expect(
    model.requests
      .map(({ messages }) => messages[1].content)
      .find((sent) => sent.includes("findsIssues")),
  ).toContain(MEMO[2]);
});

it("suggests a country from the contract, and reviews by the rules of the one chosen", async () => {
  const { page, server, model } = await start([plays({})]);
  await page.goto(server.url);
  const sale = [
    "عقد بيع شقة",
    "الطرف الأول: السيد طارق حسن (البائع)",
    "الطرف الثاني: السيد خالد يوسف (المشتري)",
    "باع البائع للمشتري شقة في الجيزة، والثمن مليون جنيه.",
  ];
  await give(button(page, LOCALES.en.app.open), docx(sale.map((text) => p(text)).join("")));
  await page.getByRole("radio", { name: /خالد/ }).check();
  const country = page.getByLabel(playbook.country, { exact: true });
  await page.getByText(playbook.countryShown).waitFor();
  expect(await country.inputValue()).toBe("eg");
  await expectAccessibleAsItIs(page);

  await country.selectOption("Saudi Arabia");
  await runReview(page);

  const sent = model.requests.map(({ messages }) => messages[1].content).join("");
  expect(sent).toContain("الإفراغ وضريبة التصرفات في السعودية");
  expect(sent).not.toContain("الشهر العقاري");
});
