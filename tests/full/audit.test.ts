import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, it } from "vitest";
import { alterations } from "../../evals/audit/alterations.ts";
import { pdfOf, scansOf } from "../../evals/audit/degrade.ts";
import { asHtml, printed } from "../../evals/audit/formats.ts";
import { generate } from "../../evals/audit/generate.ts";
import { auditFile, score } from "../../evals/audit/score.ts";
import { LOCALES } from "../../src/locales/all.ts";
import { launchChromium, openWordPane } from "../support/browser.ts";
import { verbatim } from "../support/cli.ts";
import { CONTRACTS, corpusPath, sampled } from "../support/corpus.ts";
import { button, download, expectAccessible, openTab, start } from "../support/pane.ts";
import {
  says,
  startScriptedModel,
  type ChatRequest,
  type Reply,
} from "../support/scripted-model.ts";
import { docxOf } from "../support/tables.ts";
import { TestWord } from "../word-host/test-word.ts";

const browser = await launchChromium();
const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await browser.close();
});

it("finds nothing wrong in the corpus's invoices and contracts", async () => {
  for (const name of readdirSync(corpusPath("corpus/schedules")).filter((one) =>
    one.endsWith(".pdf"),
  )) {
    const { json } = await verbatim(["audit", corpusPath("corpus/schedules", name), "--json"]);
    expect({ name, ...json }).toMatchObject({ name, findings: [], unauditable: [] });
    expect([name, json.unchecked]).toEqual([name, []]);
  }
  for (const name of sampled(CONTRACTS))
    expect([
      name,
      (await verbatim(["audit", corpusPath("corpus", name), "--json"])).json.findings,
    ]).toEqual([name, []]);
});

it("finds nearly any one figure that is altered in the corpus's invoices, and passes none", async () => {
  const outcomes = (await alterations(corpusPath("corpus/schedules"))).map(
    ({ outcome }) => outcome,
  );
  const found = outcomes.filter((outcome) => outcome === "found").length;
  console.log(`Altered figures found with the right size: ${found} of ${outcomes.length}`);
  expect(outcomes.length).toBeGreaterThan(140);
  expect(new Set(outcomes)).toEqual(new Set(["found", "not checked"]));
  expect(found / outcomes.length).toBeGreaterThanOrEqual(0.95);
});

it.each(["fa", "ar"] as const)("locates the error in a %s text PDF", async (language) => {
  const statement = generate(4, language, true);
  const audited = await auditFile("a.pdf", await printed(browser, asHtml(statement)));
  expect(score(statement, audited)).toMatchObject({ isExact: true, falseFindings: [] });
});

/** Plans should be 1,510.00. */
const BILL = [
  ["Item", "Quantity", "Rate", "Amount"],
  ["Survey", "13", "140.00", "1,820.00"],
  ["Plans", "20", "75.50", "1,150.00"],
  ["Copies", "40", "0.35", "14.00"],
  ["Total", "", "", "3,344.00"],
];
const html = `<style>@page { size: A4 } td { padding: 4px 20px; font: 11pt "Liberation Sans" }</style><table>${BILL.map((row) => `<tr><td>${row.join("<td>")}`).join("")}</table>`;
const scans = await scansOf(await printed(browser, html), 1);
const PLANS = { cell: { row: "Plans", column: "Amount" }, difference: -360 };

it("reads a photo in the built command line, with no other program to call on", async () => {
  const file = path.join(folder, "bill.jpg");
  writeFileSync(file, scans[0].jpeg);
  const { code, stdout } = await promisify(execFile)(
    process.execPath,
    ["dist/cli/verbatim.js", "audit", file, "--json"],
    { env: {} },
  ).catch((error) => error);
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 1, findings: [PLANS] });
});

/** A vision model that reads the bill rightly, and then gives `second` for any single cell. */
const seeing =
  (second: string): Reply =>
  (response, request) => {
    const asked = textOf(request);
    const strips = asked === '{"strips":1}' ? [second] : BILL.flat().filter(Boolean);
    says(JSON.stringify(asked.includes("strips") ? { strips } : { isAuditable: true }))(
      response,
      request,
    );
  };
const textOf = ({ messages }: ChatRequest) =>
  (messages[1].content as unknown as { text: string }[])[0].text;

it("shows the vision model only pictures, and trusts no scan's hidden text", async () => {
  const model = await startScriptedModel(seeing("1,510.00"));
  const file = path.join(folder, "bill.pdf");
  writeFileSync(file, pdfOf(scans, "Total 1.00 ".repeat(12)));

  const { exit, json } = await verbatim(["audit", file, "--json", "--no-meanings"], {
    ...model.environment,
    VERBATIM_VISION_MODEL: "eyes",
  });

  expect([exit, json.findings]).toEqual([3, []]);
  expect(json.unauditable).toContainEqual(
    expect.objectContaining({ cell: PLANS.cell, reason: "readings-differ" }),
  );
  // No correct sum vouches for any of the six cells that the finding would rest on.
  expect(model.requests.map(textOf)).toEqual([
    "The first page:",
    '{"strips":18}',
    ...Array(6).fill('{"strips":1}'),
  ]);
  expect(new Set(model.requests.map((request) => request.model))).toEqual(new Set(["eyes"]));
});

const CONTRACT = docxOf(`The Client may dispute an invoice within 14 days.
  Milestone | Share
  Signing | 30%
  Delivery | 40%
  Acceptance | 35%`);

it("audits the open document, and then a scan, from its own server alone", async () => {
  const words = LOCALES.en;
  const { page, server } = await start([]);
  await openWordPane(page, server.url, new TestWord(CONTRACT), { displayLanguage: "en-US" });
  await openTab(page, words.check.title);
  await openTab(page, words.audit.title);
  await page.getByRole("article", { name: /add up to 105/ }).waitFor();

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "bill.pdf", mimeType: "application/pdf", buffer: pdfOf(scans) });
  const card = page.getByRole("article", { name: /Plans/ });
  await card.waitFor({ timeout: 120_000 });
  expect(await card.locator("mark").innerText()).toBe("1,150.00");
  await openTab(page, words.edit.title);
  await openTab(page, words.check.title);
  await openTab(page, words.audit.title);
  await card.getByRole("img").waitFor();

  await page.getByLabel(words.audit.deadline.received).fill("2027-02-20");
  await page.getByText(/ends on 6 March 2027/).waitFor();
  await button(page, words.audit.letter.draft).click();
  await page.getByText(words.audit.letter.template).waitFor();
  await expectAccessible(page);
  expect((await download(page, words.audit.letter.download)).subarray(0, 2).toString()).toBe("PK");
});

it("takes a typed value in the Persian pane", async () => {
  const words = LOCALES.fa;
  const { page, server } = await start([], "fa");
  await openWordPane(page, server.url, new TestWord(CONTRACT), { displayLanguage: "fa-IR" });
  await openTab(page, words.check.title);
  await openTab(page, words.audit.title);
  const csv = BILL.map((row) => row.join(";"))
    .join("\n")
    .replace("1,150.00", "1,1?0.00");

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "bill.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await page.getByLabel(words.audit.unauditable.value).fill("۱٬۱۵۰٫۰۰");
  await expectAccessible(page);
  await button(page, words.audit.unauditable.use).click();

  await page.getByRole("article", { name: /۳۶۰٫۰۰/ }).waitFor();
});
