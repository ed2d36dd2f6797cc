import { expect, it } from "vitest";
import { LOCALES } from "../../src/locales/all.ts";
import {
  button,
  expectAccessibleAsItIs,
  give,
  openStage,
  openTab,
  reload,
  runReview,
  start,
} from "../support/pane.ts";
import { CONTRACT_PDF } from "../support/pdf.ts";
import { amends } from "../support/review.ts";
import { plays } from "../support/scripted-model.ts";

const { en } = LOCALES;

it("checks and reviews a PDF in the browser app, and writes nothing", async () => {
  const { page, server } = await start([
    plays({ review: amends("without notice to the Customer", "with the Customer’s consent") }),
  ]);
  await page.goto(server.url);
  await page.getByText("services-en.docx").waitFor();

  await give(button(page, en.app.open), "%PDF-1.7", "torn.pdf");
  await page.getByText(en.audit.unreadable.damaged).waitFor();
  await give(button(page, en.app.open), CONTRACT_PDF, "offer.pdf");
  await page.getByRole("heading", { name: "Page 2" }).waitFor();

  await openTab(page, en.check.title);
  await page.locator("main").getByRole("button", { name: "Clause 9" }).first().click();
  expect(await page.locator("p[aria-current]").innerText()).toMatch(/^2\.1 The Supplier/);
  for (const name of [en.edit.title, en.draft.title, en.negotiate.title])
    expect(await page.getByRole("tab", { name, exact: true }).count()).toBe(0);
  await expectAccessibleAsItIs(page);

  await reload(page);
  await page.getByRole("heading", { name: "Page 2" }).waitFor();
  await openTab(page, en.ask.title);
  await page.getByLabel(en.ask.question).waitFor();
  await openTab(page, en.review.title);
  await page.getByRole("radio", { name: "Birch" }).check();
  await runReview(page);
  await openStage(page, en.review.stage.amendments);
  await page.getByText(en.paper.noRedline).waitFor();
  await button(page, en.card.copyWording).first().waitFor();
  expect(await button(page, en.card.apply).count()).toBe(0);
});
