import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { OFFICE_LIBRARY } from "../word-host/office-library.ts";
import type { Batch } from "../word-host/protocol.ts";
import type { TestWord } from "../word-host/test-word.ts";

export function launchChromium() {
  const onPath = process.env
    .PATH!.split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    // Text without coloured fringes makes smaller pictures.
    args: ["--disable-quic", "--disable-lcd-text"],
  });
}

/** The built `verbatim serve`, on a free port, with only these settings. */
export async function startServer(environment: Record<string, string> = {}, ...options: string[]) {
  const child = spawn(
    process.execPath,
    ["dist/cli/verbatim.js", "serve", "--port", "0", "--json", ...options],
    { env: environment },
  );
  let log = "";
  child.stderr.on("data", (chunk) => (log += String(chunk)));
  const [line] = (await once(child.stdout, "data")) as [Buffer];
  return {
    url: (JSON.parse(String(line)) as { url: string }).url,
    child,
    log: () => log,
    stop: () => void child.kill("SIGKILL"),
  };
}

/** A page that can reach only loopback, and that keeps its uncaught errors. */
export async function newPage(browser: Browser, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => {
    // Microsoft's loader throws this on finding no Office around it.
    if (!message.includes("conversationId")) errors.push(message);
  });
  page.setDefaultTimeout(30_000);
  await page.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
  return { page, errors };
}

/** Opens the pane at 300 px, with Microsoft's library served locally and talking to the test host. */
export async function openWordPane(
  page: Page,
  url: string,
  word: TestWord,
  {
    sets = [],
    script = "",
    ...office
  }: {
    displayLanguage: string;
    officeTheme?: object;
    url?: string;
    /** Requirement sets besides Word's own. */
    sets?: string[];
    /** Runs once Office is set up. */
    script?: string;
  },
) {
  await page.setViewportSize({ width: 300, height: 760 });
  await page.exposeFunction("answerBatch", (batch: Batch) => word.answer(batch));
  await page.exposeFunction("selectedCells", () => word.selectedCells());
  await page.exposeFunction("openFile", () => word.openFile());
  await page.exposeFunction("closeFile", () => {
    word.closeFile();
  });
  await page.route("https://appsforoffice.microsoft.com/lib/1/hosted/office.js", (route) =>
    route.fulfill({
      contentType: "text/javascript; charset=utf-8",
      body: `window.testWord = { ...${JSON.stringify({ url: "C:/Deals/contract.docx", ...office, faults: word.faults })}, answer: answerBatch, selectedCells, openFile, closeFile };${OFFICE_LIBRARY}
        { const { requirements } = Office.context, { isSetSupported } = requirements;
          requirements.isSetSupported = (set, version) => ${JSON.stringify(sets)}.includes(set) || isSetSupported(set, version); }
        ${script}`,
    }),
  );
  await page.goto(`${url}/taskpane.html`);
  return {
    async select(first: string, last?: string) {
      word.select(first, last);
      await page.waitForFunction(() => "onSelectionChanged" in window);
      await page.evaluate(
        `raiseEvents(${JSON.stringify(word.events.splice(0))}); onSelectionChanged()`,
      );
    },
  };
}
