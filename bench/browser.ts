import { readFileSync } from "node:fs";
import { messages } from "../src/locales/en.ts";
import { launchChromium, newPage, startServer } from "../tests/support/browser.ts";
import { benchFile, spread } from "./measure.ts";

const OPENINGS = 5;

/** Resolves, in the page, with the time from `event` until `condition` holds and has been painted. */
const timeInPage = (
  event: string,
  condition: string,
) => `void (window.timing = new Promise((resolve) => {
  addEventListener("${event}", ({ timeStamp }) => {
    const poll = () => (${condition}) ? setTimeout(() => resolve(performance.now() - timeStamp)) : requestAnimationFrame(poll);
    requestAnimationFrame(poll);
  }, { capture: true, once: true });
}))`;

/** Opens long.docx in the browser app, selects a clause at once, and applies a typed edit. */
export async function measureBrowserApp() {
  const [browser, server] = await Promise.all([launchChromium(), startServer()]);
  const times = {
    shown: [] as number[],
    selected: [] as number[],
    early: [] as number[],
    late: [] as number[],
  };
  try {
    for (let opening = 0; opening < OPENINGS; opening++) {
      const { page } = await newPage(browser);
      // Otherwise the first Apply asks for a name.
      await page.addInitScript(
        `localStorage["verbatim.settings"] ??= '${JSON.stringify({ version: 1, author: "Counsel" })}'`,
      );
      await page.goto(server.url);
      await page.getByText("services-en.docx").waitFor();
      // Playwright's own look-ups by role are slow on so long a page, and would be counted too.
      const pane = page.locator("main");
      const applyEdit = async () => {
        const wording = pane.locator("textarea:visible").first();
        await wording.fill(`Amended ${await wording.inputValue()}`);
        await pane.getByText(messages.edit.preview).click();
        await pane.getByText(messages.card.apply, { exact: true }).hover();
        await page.evaluate(
          timeInPage(
            "click",
            `document.querySelector("main article").textContent.includes("${messages.card.applied}")`,
          ),
        );
        await pane.getByText(messages.card.apply, { exact: true }).click();
        return page.evaluate<number>("timing");
      };

      await page.evaluate(
        timeInPage("change", `document.querySelector("header").textContent.includes("long.docx")`),
      );
      await page.evaluate(
        `addEventListener("change", (event) => { window.openedAt = event.timeStamp; }, true)`,
      );
      await page.setInputFiles("input[type=file]", {
        name: "long.docx",
        mimeType: "application/octet-stream",
        buffer: readFileSync(benchFile("long.docx")),
      });
      times.shown.push(await page.evaluate<number>("timing"));
      await pane.locator("[role=tab][value=edit]").click();
      await page.locator("[aria-busy]").press("ArrowDown");
      await pane.locator("textarea:visible").waitFor();
      times.selected.push(await page.evaluate<number>("performance.now() - openedAt"));
      times.early.push(await applyEdit());

      await page.locator("[aria-busy=false]").press("ArrowDown", { timeout: 120_000 });
      times.late.push(await applyEdit());
      await page.close();
    }
  } finally {
    server.stop();
    await browser.close();
  }
  return {
    "first page shown": spread(times.shown),
    "a clause selected in the pane": spread(times.selected),
    "Apply, straight away": spread(times.early),
    "Apply, with every page drawn": spread(times.late),
  };
}
