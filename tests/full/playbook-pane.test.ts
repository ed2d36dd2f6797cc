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
