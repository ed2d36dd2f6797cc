import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { scansOf } from "../../evals/audit/degrade.ts";
import { printed } from "../../evals/audit/formats.ts";
import { launchChromium } from "../support/browser.ts";
import { expectOraclePasses, oracleText, SAMPLE_STEP } from "../support/corpus.ts";
import { assistantOn, spawned } from "../support/mcp.ts";
import { amends, meets } from "../support/review.ts";
import { plays, startScriptedModel } from "../support/scripted-model.ts";

const root = mkdtempSync(path.join(tmpdir(), "verbatim-"));
afterAll(() => {
  rmSync(root, { recursive: true });
});

const run = (cwd: string, program: string, args: string[], env = process.env) =>
  promisify(execFile)(program, args, { cwd, env }).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => Promise.reject(new Error(message + stdout)),
  );

async function packed(...args: string[]) {
  const said = await run(".", "npm", ["pack", "--silent", "--pack-destination", root, ...args]);
  return path.join(root, said.trim().split("\n").at(-1)!);
}

/** Of the build that is there, since other tests are using it. */
const tarball = () => packed("--ignore-scripts");

/** Of the files as they stand, whether or not they are committed. */
async function gitUrl() {
  const repository = mkdtempSync(path.join(root, "repository-"));
  const git = (...args: string[]) =>
    run(".", "git", ["--git-dir", path.join(repository, ".git"), "--work-tree", ".", ...args]);
  await run(repository, "git", ["init"]);
  await git("add", ".");
  await git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "All");
  return `git+${pathToFileURL(repository)}`;
}

/** Plans should be 1,510.00. */
const BILL = `<style>@page { size: A4 } td { padding: 4px 20px; font: 11pt "Liberation Sans" }</style><table>
  <tr><td>Item<td>Quantity<td>Rate<td>Amount
  <tr><td>Survey<td>13<td>140.00<td>1,820.00
  <tr><td>Plans<td>20<td>75.50<td>1,150.00
  <tr><td>Copies<td>40<td>0.35<td>14.00
  <tr><td>Total<td><td><td>3,344.00</table>`;

beforeAll(async () => {
  const browser = await launchChromium();
  const pdf = await printed(browser, BILL).finally(() => browser.close());
  writeFileSync(path.join(root, "bill.pdf"), pdf);
  writeFileSync(path.join(root, "bill.jpg"), (await scansOf(pdf, 1))[0].jpeg);
});

const MANUAL = readFileSync("docs/library.md", "utf8");
const fenced = (language: string, manual = MANUAL) =>
  [...manual.matchAll(new RegExp("```" + language + "\n(.*?)```", "gs"))].map(([, code]) => code);

/** An `@ts-expect-error` with no error under it is itself an error. */
const WRONG_CALLS = `import { compare, openContract, resolve } from "verbatim";
// @ts-expect-error
import "verbatim/dist/cli/verbatim.js";
// @ts-expect-error
const contract = await openContract("contract.docx");
// @ts-expect-error
await contract.apply([{ quote: "30 days" }]);
// @ts-expect-error
await contract.review({ as: "Customer", language: "fr" });
// @ts-expect-error
await resolve(await contract.save(), "keep");
// @ts-expect-error
contract.read().blocks[0]?.part === "margin";
// @ts-expect-error
(await contract.apply([])).some((one) => one.status === "refused" && one.reason === "typo");
// @ts-expect-error
(await compare(await contract.save(), await contract.save())).changes[0]?.typo;
// @ts-expect-error
(await contract.changes()).issues[0]?.flips[0] === "typo";
// @ts-expect-error
await contract.edit("Shorten it", { clauses: ["7.1"] });
`;

const WAYS = [
  { way: "from a tarball", source: tarball, isGlobal: false },
  { way: "globally from a tarball", source: tarball, isGlobal: true },
  { way: "from git", source: gitUrl, isGlobal: false },
  {
    way: "globally from git, by a tarball",
    source: async () => packed(await gitUrl()),
    isGlobal: true,
  },
];

it.runIf(SAMPLE_STEP === 1)("says what to do, where npm would leave a broken link", async () => {
  const prefix = mkdtempSync(path.join(root, "prefix-"));
  const args = ["install", "--prefer-offline", "--global", "--prefix", prefix, await gitUrl()];

  await expect(run(root, "npm", args)).rejects.toThrow('Run "npm pack URL"');
});

// An install from git builds everything, which takes minutes.
describe.each(SAMPLE_STEP > 1 ? WAYS.slice(0, 1) : WAYS)("installed $way", (install) => {
  const folder = mkdtempSync(path.join(root, "user-"));
  const at = (name: string) => path.join(folder, name);
  const bin = at(install.isGlobal ? "bin/verbatim" : "node_modules/.bin/verbatim");
  const samples = at(`${install.isGlobal ? "lib/" : ""}node_modules/verbatim/samples`);
  const env = { PATH: path.dirname(process.execPath) };
  const verbatim = async (...args: string[]) => {
    const { code, stdout, stderr } = await promisify(execFile)(bin, [...args, "--json"], {
      cwd: folder,
      env,
    }).catch((error) => error);
    expect(stderr).not.toMatch(/Warning|Error/);
    return { exit: code ?? 0, ...JSON.parse(stdout) };
  };

  beforeAll(async () => {
    writeFileSync(at("package.json"), '{ "type": "module" }');
    const where = install.isGlobal ? ["--global", "--prefix", folder] : [];
    const source = await install.source();
    await run(folder, "npm", ["install", "--prefer-offline", "--no-audit", ...where, source]);
    copyFileSync(path.join(samples, "services-en.docx"), at("contract.docx"));
  }, 900_000);

  it("serves the pane and its samples", async () => {
    const server = spawn(bin, ["serve", "--port", "0", "--json"], { cwd: folder, env });
    onTestFinished(() => void server.kill());
    const { url } = JSON.parse(String(await once(server.stdout, "data")));

    const page = await (await fetch(`${url}/taskpane.html`)).text();
    const [script] = /taskpane\.\w+\.js/.exec(page)!;

    for (const file of [script, "samples/services-fa.docx", "readers/pdf.worker.min.mjs"])
      expect([file, (await fetch(`${url}/${file}`, { method: "HEAD" })).status]).toEqual([
        file,
        200,
      ]);
  });

  it("redlines a contract against a built-in playbook", async () => {
    const review = await verbatim("review", "contract.docx", "--as", "Customer", "-o", "out.docx");

    expect(review.playbook).toMatch(/for the customer/);
    expect(await oracleText(at("out.docx"))).toContain("forty-five (45) days");
    await expectOraclePasses(at("contract.docx"), at("out.docx"), "Verbatim");
  });

  it("drafts from its templates", async () => {
    const answers = path.join(samples, "answers-fa.yaml");

    const { clauses } = await verbatim("draft", answers, "-o", "draft.docx");

    expect(await oracleText(at("draft.docx"))).toContain(clauses[0].heading);
  });

  it.each(["bill.pdf", "bill.jpg"])("audits %s", async (name) => {
    expect(await verbatim("audit", path.join(root, name))).toMatchObject({
      exit: 1,
      findings: [{ cell: { row: "Plans", column: "Amount" }, difference: -360 }],
    });
  });

  it("serves an assistant, which reads a PDF and writes the MCP manual's redline", async () => {
    const manual = readFileSync("docs/mcp.md", "utf8");
    const [, example] = fenced("json", manual).map((code) => JSON.parse(code));
    const { call, faults } = await assistantOn(spawned(bin, ["mcp", folder, root], folder));

    const { blocks } = await call("read_contract", { file: path.join(root, "bill.pdf") });
    const { output } = await call("write_redline", example);

    expect([JSON.stringify(blocks), faults]).toEqual([expect.stringContaining("Plans"), []]);
    expect(await oracleText(output)).toContain("4% a year");
    await expectOraclePasses(at("contract.docx"), output, "Verbatim");
  });

  if (install.isGlobal) return;

  it("compiles and runs the manual's example, and compiles no wrong call", async () => {
    const compilerOptions = {
      module: "NodeNext",
      target: "ES2022",
      lib: ["ES2022"],
      strict: true,
      exactOptionalPropertyTypes: true,
      noUncheckedSideEffectImports: true,
      skipLibCheck: false,
      types: ["node"],
      typeRoots: [path.resolve("node_modules/@types")],
    };
    writeFileSync(at("tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*.ts"] }));
    writeFileSync(at("example.ts"), fenced("ts").join("\n"));
    writeFileSync(at("wrong.ts"), WRONG_CALLS);
    const review = (asked) =>
      (asked.rule.title === "Time to pay"
        ? amends("fifteen (30) days", "forty-five (45) days")
        : meets)(asked);
    const { environment, requests } = await startScriptedModel(plays({ review }));

    await run(folder, process.execPath, [path.resolve("node_modules/typescript/bin/tsc")]);
    const output = await run(folder, process.execPath, ["example.js"], environment);

    expect(output).toBe(fenced("text").join(""));
    expect(new Set(requests.map(({ model }) => model))).toEqual(new Set(["my-model"]));
    await expectOraclePasses(at("contract.docx"), at("redline.docx"), "A. Lawyer");
    expect(await oracleText(at("reviewed.docx"))).toContain("forty-five (45) days");
  });
});
