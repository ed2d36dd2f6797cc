import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, it } from "vitest";

const root = mkdtempSync(path.join(tmpdir(), "verbatim-"));
afterAll(() => {
  rmSync(root, { recursive: true });
});

const WATCH = `const vm = require("node:vm");
vm.Script = class extends vm.Script {
  constructor(...args) {
    super(...args);
    console.error(args[1].cachedData ? (this.cachedDataRejected ? "refused" : "used") : "none");
  }
};`;

function textWith(folder: string) {
  writeFileSync(path.join(root, "watch.cjs"), WATCH);
  const command = [path.join(folder, "dist/cli/verbatim.js"), "text", "samples/services-fa.docx"];
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--require", path.join(root, "watch.cjs"), ...command],
    { encoding: "utf8" },
  );
  return { stdout, bytecode: [...new Set(stderr.trim().split("\n"))] };
}

it("starts from the build's bytecode, and gives the same with wrong bytecode or none", () => {
  const { stdout, bytecode } = textWith(".");
  expect(stdout).toContain("قرارداد");
  expect(bytecode).toEqual(["used"]);

  for (const name of ["package.json", "dist/cli", "dist/program"])
    cpSync(name, path.join(root, name), { recursive: true });
  const program = path.join(root, "dist/program");
  const kept = path.join(
    program,
    readdirSync(program).find((name) => name.startsWith("v"))!,
  );
  for (const name of readdirSync(kept)) writeFileSync(path.join(kept, name), "?".repeat(100));
  expect(textWith(root)).toEqual({ stdout, bytecode: ["refused"] });

  rmSync(kept, { recursive: true });
  expect(textWith(root)).toEqual({ stdout, bytecode: ["none"] });
});
