import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { measureBrowserApp } from "./browser.ts";
import { measureCheck, measureCheckInPane } from "./check.ts";
import { measureCommands, measureCompare } from "./commands.ts";
import { measureGrowth } from "./growth.ts";
import { measureLoad } from "./load.ts";
import { measure, RUNS } from "./measure.ts";
import { measurePane } from "./pane.ts";
import { measureRehearsal } from "./rehearse.ts";
import { measureReview } from "./review.ts";
import { measureSearch } from "./search.ts";
import { measureTable } from "./table.ts";

const CLI = "dist/cli/verbatim.js";
const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));

function refusals() {
  const files = mkdtempSync(path.join(folder, "oversized-"));
  execFileSync(process.execPath, ["--import", "tsx", "bench/oversized.ts", files]);
  return Object.fromEntries(
    readdirSync(files).map((name) => {
      const [{ ms, mb, status }] = measure([CLI, "text", path.join(files, name)]);
      return [name, { ms, MB: mb, exit: status }];
    }),
  );
}

/** `npm run bench -- compare rehearse` runs only those. */
const PARTS = {
  commands: () => measureCommands(folder),
  refusals,
  check: async () => ({ ...measureCheck(), ...(await measureCheckInPane()) }),
  review: () => measureReview(folder),
  table: () => measureTable(folder),
  search: measureSearch,
  compare: () => measureCompare(folder),
  rehearse: measureRehearsal,
  growth: measureGrowth,
  browser: measureBrowserApp,
  pane: () => measurePane(folder),
  load: measureLoad,
};
const chosen = process.argv.slice(2);

try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}; medians of ${RUNS} whole processes`,
  );
  for (const [name, part] of Object.entries(PARTS))
    if (chosen.length === 0 || chosen.includes(name)) console.table(await part());
} finally {
  rmSync(folder, { recursive: true });
}
