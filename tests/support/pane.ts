import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium, newPage, startServer } from "./browser.ts";
import { startScriptedModel, type Reply } from "./scripted-model.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

/** The built server, with a scripted model if there are replies, and a page to visit it with. */
export async function start(replies: Reply[], locale = "en") {
  const model = await startScriptedModel(...replies);
  const server = await startServer(replies.length > 0 ? model.environment : {});
  const { page, errors } = await newPage(browser, { locale });
  onTestFinished(async () => {
    server.stop();
    await page.close();
    expect(errors).toEqual([]);
  });
  return { model, server, page };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export async function expectAccessible(page: Page) {
  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
  );
  // Fluent UI's invisible focus sentinels are hidden and focusable by design.
  const check =
    "axe.run({ exclude: [['[data-tabster-dummy]']] }).then((r) => r.violations.map((v) => `${v.id}: ${v.nodes[0].html}`))";
  await page.waitForFunction(() =>
    document.getAnimations().every((one) => one.playState !== "running"),
  );
  expect(await page.evaluate(check)).toEqual([]);
  expect(
    await page.evaluate(
      "document.querySelector('main').scrollWidth <= document.querySelector('main').clientWidth",
    ),
  ).toBe(true);
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

export const openTab = (page: Page, name: string) =>
  page.getByRole("tab", { name }).first().click();
