import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Script } from "../src/features/rehearse/rehearsal.ts";
import { rehearse } from "../src/features/rehearse/index.ts";
import { REHEARSAL, type Cue } from "../tests/support/rehearsal.ts";
import { scriptedRoles } from "../tests/support/review.ts";
import { benchFile, measure } from "./measure.ts";

const CLI = "dist/cli/verbatim.js";
const CALL_MS = 250;

/** The file with its 100 edits tracked, and with them accepted. */
function versionsOf(name: string, folder: string) {
  const [old, redline, fresh] = [
    benchFile(`${name}.docx`),
    path.join(folder, `${name}-redline.docx`),
    path.join(folder, `${name}-new.docx`),
  ];
  execFileSync(process.execPath, [
    CLI,
    "apply",
    old,
    benchFile(`${name}.edits.json`),
    "-o",
    redline,
    "--author",
    "Them",
  ]);
  execFileSync(process.execPath, [CLI, "resolve", redline, "--accept", "-o", fresh]);
  // Word rewrites every paragraph's XML on saving, so none may be found equal by its bytes.
  const parts = unzipSync(readFileSync(fresh));
  parts["word/document.xml"] = strToU8(
    strFromU8(parts["word/document.xml"]).replaceAll(
      "</w:p>",
      '<w:proofErr w:type="gramEnd"/></w:p>',
    ),
  );
  writeFileSync(fresh, zipSync(parts));
  return { old, redline, fresh };
}

export function measureCompare(folder: string) {
  const output = path.join(folder, "compared.docx");
  const [short, long] = [versionsOf("short", folder), versionsOf("long", folder)];
  const ours = ({ old, fresh }: typeof short) => [
    CLI,
    "compare",
    old,
    fresh,
    "-o",
    output,
    "--json",
  ];
  const [a, b, peer] = measure(ours(short), ours(long), [
    "bench/peer/compare.js",
    short.old,
    short.fresh,
    output,
  ]);
  const row = ({ ms, mb, stdout }: typeof a) => ({
    ms,
    MB: mb,
    paragraphs: JSON.parse(stdout).changes.length,
  });
  return {
    "compare short.docx": {
      ...row(a),
      "docxodus ms": peer.ms,
      "docxodus MB": peer.mb,
      "docxodus exit": peer.status,
    },
    "compare long.docx": row(b),
  };
}

export function measureChanges(folder: string) {
  const { old, redline } = versionsOf("long", folder);
  const [changes, clean] = measure(
    [CLI, "changes", redline, "--sent", old, "--json"],
    [CLI, "clean", redline, "-o", path.join(folder, "clean.docx")],
  );
  return {
    "changes long.docx": {
      ms: changes.ms,
      MB: changes.mb,
      issues: JSON.parse(changes.stdout).issues.length,
    },
    "clean long.docx": { ms: clean.ms, MB: clean.mb },
  };
}

export async function measureRehearsal() {
  const slow = Object.entries(REHEARSAL).map(([name, play]) => [
    name,
    (cue: Cue) => sleep(CALL_MS, play(cue)),
  ]);
  const ask = { clause: "1", before: "Pay in 30 days.", after: "Pay in 60 days.", rules: [] };
  const rows: Record<string, object> = {};
  for (const people of [1, 5]) {
    const script: Script = {
      counterparty: [],
      description: "",
      notes: "",
      hopes: "",
      contract: "",
      asks: [ask, ask, ask],
      people,
      variety: "mixed",
      language: "en",
    };
    const { run, requests } = scriptedRoles(Object.fromEntries(slow));
    const started = performance.now();
    await rehearse(script, run, { concurrency: 6 });
    rows[`rehearse with ${people}`] = {
      ms: Math.round(performance.now() - started),
      calls: requests.length,
    };
  }
  return rows;
}
