import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launchChromium, newPage, startServer } from "../tests/support/browser.ts";
import { benchFile, RUNS, spread } from "./measure.ts";

const OPENINGS = 5;

export function measureCheck() {
  const command = ["--import", "tsx", "bench/check-once.ts", benchFile("long.docx")];
  const times = Array.from({ length: RUNS }, () => Number(execFileSync(process.execPath, command)));
  return { "checking long.docx, after reading": spread(times) };
}

/** Watches the page's own thread from when the check is asked for until its findings are drawn. */
const WATCH = `{
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const { i: call, a: [module] = [] } = message.root.value;
    // The sample is open until then.
    const isLong = document.querySelector("header").textContent.includes("long.docx");
    if (module === "check" && isLong) window.timing ??= new Promise((resolve) => {
      const started = performance.now();
      let [last, longest, isAnswered] = [started, 0, false];
      this.addEventListener("message", ({ data }) => {
        if (data.root.value.i === call) setTimeout(() => (isAnswered = true));
      });
      const frame = () => {
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
        if (isAnswered && document.querySelector("main article")) resolve([now - started, longest]);
        else requestAnimationFrame(frame);
      };
      requestAnimationFrame(frame);
    });
    send.call(this, message);
  };
}`;

export async function measureCheckInPane() {
  const [browser, server] = await Promise.all([launchChromium(), startServer()]);
  const runs: number[][] = [];
  try {
    while (runs.length < OPENINGS) {
      const { page } = await newPage(browser);
      await page.addInitScript(WATCH);
      await page.goto(server.url);
      await page.locator("[role=tab][value=check]").click();
      await page.locator("main article").first().waitFor();
      await page.setInputFiles("input[type=file]", {
        name: "long.docx",
        mimeType: "application/octet-stream",
        buffer: readFileSync(benchFile("long.docx")),
      });
      await page.getByText("long.docx").waitFor();
      await page.locator("[role=tab][value=check]").click();
      await page.waitForFunction(() => "timing" in window);
      runs.push(await page.evaluate<number[]>("timing"));
      await page.close();
    }
  } finally {
    server.stop();
    await browser.close();
  }
  return {
    "findings shown in the browser app": spread(runs.map(([total]) => total)),
    "longest frame meanwhile": spread(runs.map(([, longest]) => longest)),
  };
}
