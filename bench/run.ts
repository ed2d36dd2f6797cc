import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { docx, p } from "../tests/support/build.ts";
import { measureBrowserApp } from "./browser.ts";
import { benchFile, measure, RUNS } from "./measure.ts";

const CLI = "dist/cli/verbatim.js";
const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
const output = path.join(folder, "out.docx");

function compareWithPeer(name: string) {
  const inputs = [benchFile(`${name}.docx`), benchFile(`${name}.edits.json`)];
  const [ours, peer] = measure(
    [CLI, "apply", ...inputs, "-o", output, "--json"],
    ["bench/peer/apply.js", ...inputs, output],
  );
  return {
    ms: ours.ms,
    MB: ours.mb,
    applied: ours.stdout.match(/"applied"/g)?.length,
    "peer ms": peer.ms,
    "peer MB": peer.mb,
    "peer applied": JSON.parse(peer.stdout).applied,
    "times as fast": Number((peer.ms / ours.ms).toFixed(1)),
    "share of memory": Number((ours.mb / peer.mb).toFixed(2)),
  };
}

function refusalOf(body: string) {
  const file = path.join(folder, "in.docx");
  writeFileSync(file, docx(body));
  const [{ ms, mb, status }] = measure([CLI, "text", file]);
  return { ms, MB: mb, exit: status };
}

try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}; medians of ${RUNS} whole processes`,
  );
  console.table({ "short.docx": compareWithPeer("short"), "long.docx": compareWithPeer("long") });
  console.table({
    "one paragraph, for comparison": refusalOf(p("Text")),
    "300 MB unpacked": refusalOf(" ".repeat(300e6)),
    "4 million tags": refusalOf("<w:p/>".repeat(4e6)),
    "100,000 levels": refusalOf("<w:sdt>".repeat(1e5) + "</w:sdt>".repeat(1e5)),
  });
  console.table(await measureBrowserApp());
} finally {
  rmSync(folder, { recursive: true });
}
