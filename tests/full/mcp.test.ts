import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished } from "vitest";
import {
  corpusPath,
  expectNoNewValidatorError,
  expectOraclePasses,
  oracleText,
  SAMPLE_STEP,
} from "../support/corpus.ts";
import { assistantOn, newClient, spawned } from "../support/mcp.ts";

const VERBATIM = path.resolve("dist/cli/verbatim.js");
const AUTHOR = "Mira Holt";

function folderWith(contract: string) {
  const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(contract, path.join(folder, "contract.docx"));
  return folder;
}

const assistantIn = (folder: string, mode = "legacy") =>
  assistantOn(
    spawned(process.execPath, [VERBATIM, "mcp", folder, "--author", AUTHOR]),
    newClient({ versionNegotiation: { mode } }),
  );

const MATTERS = [
  {
    language: "en",
    protocol: "legacy",
    query: "interest on late sums",
    misquote: "2% per month",
    reword: (words: string) => words.replace("2%", "1.5%"),
    clause: { heading: "Audit", text: "The Customer may inspect the Supplier’s records." },
  },
  {
    language: "fa",
    protocol: "auto",
    query: "مهلت پرداخت صورت‌حساب",
    misquote: "ظرف ۱۵ روز از زمان صدور",
    reword: (words: string) => words.replace("۱۵", "۴۵"),
    clause: { heading: "بازرسی", text: "کارفرما می‌تواند اسناد کار را بازرسی کند." },
  },
];

it.each(MATTERS)("drives a whole redline in $language ($protocol protocol)", async (matter) => {
  const sample = `samples/services-${matter.language}.docx`;
  const folder = folderWith(sample);
  const { call, faults } = await assistantIn(folder, matter.protocol);

  const [file] = (await call("list_files")).files;
  const { passages } = await call("search_contract", { file, query: matter.query });
  const { findings } = await call("check_contract", { file });
  const request = { file, instruction: "Ease the terms of payment, and add an audit clause" };

  const misquoted = [{ edits: [{ quote: matter.misquote, replacement: "" }] }];
  const [missing] = (await call("propose_edits", { ...request, changes: misquoted })).verdicts;
  const [{ block, quote }] = missing.nearest;
  expect([missing.code, JSON.stringify(passages)]).toEqual([
    "missing",
    expect.stringContaining(quote),
  ]);

  const replacement = matter.reword(quote);
  const changes = [
    { edits: [{ block, quote, replacement, comment: matter.clause.heading }] },
    { newClause: matter.clause },
    ...findings.filter(({ edits }) => edits.length > 0).map(({ edits }) => ({ edits })),
  ];
  const writing = { ...request, changes, output: "redline.docx" };
  const held = await call("write_redline", writing);
  expect([held.isError, held.verdicts[0].status, held.output]).toEqual([true, "held", undefined]);

  const confirmed = held.verdicts.flatMap((one) => one.held ?? []).map(({ text }) => text);
  const { output } = await call("write_redline", { ...writing, confirmed });
  await expectOraclePasses(file, output, AUTHOR);
  await expectNoNewValidatorError(file, output);

  const { changes: listed } = await call("list_changes", { file: output, sent: file });
  expect(new Set(listed.map(({ type, author }) => `${type} by ${author}`))).toEqual(
    new Set([`tracked by ${AUTHOR}`]),
  );
  const clean = await call("clean_contract", { file: output, output: "clean.docx" });
  for (const words of [replacement, matter.clause.text])
    expect(await oracleText(clean.output)).toContain(words);
  const compared = await call("compare_contracts", {
    ...{ earlier: file, later: clean.output, output: "compared.docx" },
  });
  expect(compared.differences[0].after).toContain(replacement);
  await expectOraclePasses(file, compared.output, AUTHOR);

  expect([readFileSync(file).equals(readFileSync(sample)), faults]).toEqual([true, []]);
});

it.runIf(SAMPLE_STEP === 1)("pages a long contract, and writes a hundred edits to it", async () => {
  const { call, pages } = await assistantIn(folderWith(corpusPath("bench/long.docx")));
  const [file] = (await call("list_files")).files;
  const edits = JSON.parse(readFileSync(corpusPath("bench/long.edits.json"), "utf8"));
  const changes = edits.map(({ quote, replacement }) => ({ edits: [{ quote, replacement }] }));

  const read = await pages("read_contract", { file }, "blocks");
  const { output } = await call("write_redline", {
    ...{ file, changes, instruction: "", output: "redline.docx" },
  });

  const text = read.flatMap((page) => page.map((block) => block.text)).join("\n");
  expect([read.length > 30, edits.filter(({ quote }) => !text.includes(quote))]).toEqual([
    true,
    [],
  ]);
  await expectOraclePasses(file, output, AUTHOR);
});

it("keeps to a folder that was given by a link", async () => {
  const [inside, outside] = [0, 1].map(() => folderWith("samples/services-en.docx"));
  const link = path.join(outside, "matter");
  symlinkSync(inside, link);
  symlinkSync(outside, path.join(inside, "out"));
  const { call } = await assistantIn(link);
  const codeFor = async (file: string) => (await call("outline_contract", { file })).code;

  expect(await codeFor(path.join(link, "contract.docx"))).toBeUndefined();
  for (const file of [`${link}/../contract.docx`, "out/contract.docx", `${outside}/contract.docx`])
    expect([file, await codeFor(file)]).toEqual([file, "outside-folders"]);
});

it("prints only protocol, whatever else is logged, and ends with its input", async () => {
  const folder = folderWith("samples/services-en.docx");
  const noisy = 'data:text/javascript,process.on("SIGUSR2", () => console.log("A warning"))';
  const server = spawn(process.execPath, ["--import", noisy, VERBATIM, "mcp", folder, "--json"]);
  onTestFinished(() => void server.kill());
  const printed: string[] = [];
  const out = createInterface(server.stdout).on("line", (line) => printed.push(line));
  const warned = new Promise((resolve) =>
    createInterface(server.stderr).on("line", (line) => line === "A warning" && resolve(line)),
  );

  server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
  await once(out, "line");
  server.kill("SIGUSR2");
  await warned;
  server.stdin.end();

  expect(await once(server, "close")).toEqual([0, null]);
  expect(printed.map((line) => JSON.parse(line))).toEqual([{ jsonrpc: "2.0", id: 1, result: {} }]);
});
