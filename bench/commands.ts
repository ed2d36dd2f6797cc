import { execFileSync } from "node:child_process";
import path from "node:path";
import { benchFile, measure } from "./measure.ts";
import { rewriteBody } from "./rewrite-body.ts";

const CLI = "dist/cli/verbatim.js";
const ratio = (one: number, other: number) => Number((one / other).toFixed(2));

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
  rewriteBody(fresh, (xml) => xml.replaceAll("</w:p>", '<w:proofErr w:type="gramEnd"/></w:p>'));
  return { old, redline, fresh };
}

function commandsOn(name: string, folder: string) {
  const { old, redline, fresh } = versionsOf(name, folder);
  const [edits, output] = [benchFile(`${name}.edits.json`), path.join(folder, "out.docx")];
  return {
    peer: ["bench/peer/apply.js", old, edits, output],
    apply: [CLI, "apply", old, edits, "-o", output, "--json"],
    compare: [CLI, "compare", old, fresh, "-o", output, "--json"],
    changes: [CLI, "changes", redline, "--sent", old, "--json"],
    clean: [CLI, "clean", redline, "-o", output, "--json"],
  };
}

/** What each reports having done, so that a failure cannot pass for speed. */
const COUNTS: Record<string, (stdout: string) => unknown> = {
  peer: (stdout) => JSON.parse(stdout).applied,
  apply: (stdout) => stdout.match(/"applied"/g)?.length,
  compare: (stdout) => JSON.parse(stdout).changes.length,
  changes: (stdout) => JSON.parse(stdout).issues.length,
  clean: (stdout) => JSON.parse(stdout).removed.length,
};

/** Every command on both files, all taking turns. `long.docx` is ten times `short.docx`. */
export function measureCommands(folder: string) {
  const commands = ["short", "long"].flatMap((file) =>
    Object.entries(commandsOn(file, folder)).map(([name, args]) => ({ file, name, args })),
  );
  const [startUp, ...runs] = measure([CLI, "--help"], ...commands.map(({ args }) => args));
  const runOf = (file: string, name: string) =>
    runs[commands.findIndex((one) => one.file === file && one.name === name)];

  const rows = commands.map(({ file, name }) => {
    const [run, apply, short] = [runOf(file, name), runOf(file, "apply"), runOf("short", name)];
    const row = {
      ms: run.ms,
      MB: run.mb,
      count: COUNTS[name](run.stdout),
      "÷ apply": ratio(run.ms, apply.ms),
      ...(name === "peer" && { "apply's share of MB": ratio(apply.mb, run.mb) }),
      ...(name !== "peer" &&
        file === "long" && {
          "÷ short": ratio(run.ms, short.ms),
          "the same, less start-up": ratio(run.ms - startUp.ms, short.ms - startUp.ms),
        }),
    };
    return [`${name} ${file}.docx`, row];
  });
  return { "start-up": { ms: startUp.ms }, ...Object.fromEntries(rows) };
}

export function measureCompare(folder: string) {
  const { compare } = commandsOn("short", folder);
  const [old, fresh, , output] = compare.slice(2);
  const [ours, peer] = measure(compare, ["bench/peer/compare.js", old, fresh, output]);
  return {
    "compare short.docx": { ms: ours.ms, MB: ours.mb, exit: ours.status },
    docxodus: { ms: peer.ms, MB: peer.mb, exit: peer.status },
  };
}
