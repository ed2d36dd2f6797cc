import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json } from "node:stream/consumers";
import type { Page } from "playwright-core";
import { launchChromium, newPage, startServer } from "../tests/support/browser.ts";
import { plays, type ChatRequest } from "../tests/support/scripted-model.ts";
import { benchFile } from "./measure.ts";
import { FLOWS, SCRIPT, US } from "./pane-flows.ts";
import { rewriteBody } from "./rewrite-body.ts";

const STEP = "step: ";
const PATIENCE_MS = 300_000;
/** Long enough for work that a step only sets off to have begun. */
const REST_MS = 500;
const TASKS = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
const PROFILE = ["devtools.timeline", "v8.execute", "disabled-by-default-v8.cpu_profiler"];
/** A folder in which to keep each flow's trace for DevTools, with a profile, which slows it. */
const TRACES = process.env.VERBATIM_TRACES;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** These three are in microseconds. `tdur` leaves out the time in which the thread was not running. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** long.docx with ten of its benchmark edits tracked as ours, ninety as theirs, and a word changed untracked. */
function writeRedline(folder: string) {
  const edits = JSON.parse(readFileSync(benchFile("long.edits.json"), "utf8")) as object[];
  const turns = { [US]: edits.slice(0, 10), Them: edits.slice(10) };
  const file = Object.entries(turns).reduce((input, [author, some], turn) => {
    const [list, output] = ["json", "docx"].map((end) => path.join(folder, `long-${turn}.${end}`));
    writeFileSync(list, JSON.stringify(some));
    const command = ["apply", input, list, "-o", output, "--author", author];
    execFileSync(process.execPath, ["dist/cli/verbatim.js", ...command]);
    return output;
  }, benchFile("long.docx"));
  rewriteBody(file, (xml) => xml.replace(" promptly ", " soon "));
  return file;
}

const IS_AT_REST = `[...document.querySelectorAll("[role=progressbar], [aria-busy=true]")]
  .every((one) => !one.checkVisibility())`;

async function untilAtRest(page: Page) {
  for (let rests = 0; rests < 2; rests = (await page.evaluate(IS_AT_REST)) ? rests + 1 : 0) {
    // A worker answers only between its tasks.
    await Promise.allSettled(page.workers().map((worker) => worker.evaluate("0")));
    await page.waitForTimeout(REST_MS);
  }
}

/** For each step, the longest task on the page's own thread from its mark until the next. */
function longestTasks(events: TraceEvent[]) {
  const marks = events.filter(({ name }) => name.startsWith(STEP)).sort((a, b) => a.ts - b.ts);
  return marks.map((mark, at) => {
    const tasks = events.filter(
      ({ name, pid, tid, ts }) =>
        name === "RunTask" &&
        pid === mark.pid &&
        tid === mark.tid &&
        ts >= mark.ts &&
        ts < (marks[at + 1]?.ts ?? Infinity),
    );
    const longest = (measure: "dur" | "tdur") =>
      Math.round(tasks.reduce((most, task) => Math.max(most, task[measure] ?? 0), 0) / 1000);
    const row = { "longest task, CPU ms": longest("tdur"), "longest task, ms": longest("dur") };
    return [mark.name.slice(STEP.length), row] as const;
  });
}

/** Walks each flow with long.docx open in the browser app. `VERBATIM_FLOWS=review,ask` walks only those. */
export async function measurePane(folder: string) {
  const files = { plain: benchFile("long.docx"), redline: writeRedline(folder) };
  const model = createServer(async (request, response) => {
    plays(SCRIPT)(response, (await json(request)) as ChatRequest);
  });
  await once(model.listen(0, "127.0.0.1"), "listening");
  const [browser, server] = await Promise.all([
    launchChromium(),
    startServer({
      OPENAI_BASE_URL: `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`,
      VERBATIM_MODEL: "scripted",
    }),
  ]);
  const rows: Record<string, object> = {};
  try {
    for (const flow of process.env.VERBATIM_FLOWS?.split(",") ?? Object.keys(FLOWS)) {
      const { page, errors } = await newPage(browser);
      page.setDefaultTimeout(PATIENCE_MS);
      await page.addInitScript(
        `localStorage["verbatim.settings"] ??= '${JSON.stringify({ version: 1, author: US })}'`,
      );
      await browser.startTracing(
        page,
        TRACES
          ? { path: path.join(TRACES, `${flow}.json`), categories: [...TASKS, ...PROFILE] }
          : { categories: TASKS },
      );
      let trace: { traceEvents: TraceEvent[] };
      try {
        await FLOWS[flow]({
          ...{ page, files, url: server.url },
          async step(name, act) {
            await page.evaluate((mark) => void performance.mark(mark), `${STEP}${flow}: ${name}`);
            await act();
            await untilAtRest(page);
          },
        });
      } catch (cause) {
        const shown = await page.locator("main").innerText();
        throw new Error(`${flow} stopped at:\n${shown.slice(0, 500)}`, { cause });
      } finally {
        trace = JSON.parse(String(await browser.stopTracing())) as typeof trace;
      }
      Object.assign(rows, Object.fromEntries(longestTasks(trace.traceEvents)));
      await page.close();
      if (errors.length > 0) throw new Error(`${flow}: ${errors.join("\n")}`);
    }
  } finally {
    server.stop();
    model.close();
    await browser.close();
  }
  return rows;
}
