import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith } from "../../../tests/support/folder.ts";
import { partOf } from "../../../tests/support/redline.ts";
import { answers, startScriptedModel } from "../../../tests/support/scripted-model.ts";
import { underName } from "../../hosts/docx/file-type.ts";
import { namedOutput } from "./plan.ts";
import { writeAll } from "./staging.ts";

const CONTRACT = fs.readFileSync("samples/services-en.docx");
let folder: string;
const at = (name: string) => `${folder}/${name}`;
const listing = () => fs.readdirSync(folder).sort();
const modeOf = (name: string) => fs.statSync(at(name)).mode & 0o777;
/** Each word with a full stop in it is a file in the test's folder. */
const run = (line: string, environment = {}) =>
  verbatim(
    line.split(" ").map((word) => (word.includes(".") ? at(word) : word)),
    environment,
  );

beforeEach(() => {
  folder = folderWith({
    "c.docx": CONTRACT,
    "e.json": "[]",
    "a.yaml": "kind: nda\nlanguage: en\nside: discloser\nnotes: Be brief",
    "b.csv": "Item,Quantity,Unit price,Amount\nA,2,10,25\nB,3,10,30\nC,4,5,20",
  })();
});

const REDLINERS = [
  "apply c.docx e.json -o",
  "rename c.docx --from Customer --to Buyer -o",
  "compare c.docx c.docx -o",
  "review c.docx --as Customer -o",
];
const KEEPERS = [...REDLINERS, "resolve c.docx --accept -o", "clean c.docx -o"];
const WRITERS = [
  ...KEEPERS,
  "draft a.yaml -o",
  "review c.docx --as Customer --report",
  "changes c.docx --report",
  "audit b.csv --letter",
];
const EDIT = "edit c.docx --instruction Shorten --clause 2 -o";

it.each([...WRITERS, EDIT])("%s refuses a bad name before any call", async (command) => {
  const { environment, requests } = await startScriptedModel(answers(401, {}));
  fs.mkdirSync(at("folder.docx"));
  fs.symlinkSync("loop.docx", at("loop.docx"));
  fs.symlinkSync(command.split(" ")[1], at("input.docx"));
  const before = listing();
  for (const name of ["no/x.docx", "x.pdf", "x.docx/", "folder.docx", "loop.docx", "input.docx"])
    expect((await run(`${command} ${name}`, environment)).exit).toBe(2);
  expect([listing(), requests]).toEqual([before, []]);
});

it.each([...REDLINERS, EDIT])("%s refuses an author with a line break", async (command) => {
  for (const lineBreak of "\v\n\r\u0085\u2028")
    expect(await run(`${command} out.docx --author Mira${lineBreak}Holt`)).toMatchObject({
      exit: 2,
      err: expect.stringContaining("--author"),
    });
});

it.each(KEEPERS)("%s makes a document of a template", async (command) => {
  fs.writeFileSync(at("c.docx"), (await underName("c.dotx", CONTRACT)).bytes);
  await run(`${command} out.docx`);
  const types = partOf(fs.readFileSync(at("out.docx")), "[Content_Types].xml");
  expect(types.match(/\w+\.main\+xml/g)).toEqual(["document.main+xml"]);
});

it.each<[string, string, () => void]>([
  ["the same name", "out.docx", () => undefined],
  ["a linked folder", "here/out.docx", () => fs.symlinkSync(".", at("here"))],
  ["a dangling link", "report.docx", () => fs.symlinkSync("out.docx", at("report.docx"))],
  [
    "the parent of a linked folder",
    "a/up/../out.docx",
    () => {
      for (const name of ["a", "b"]) fs.mkdirSync(at(name));
      fs.symlinkSync("../b", at("a/up"));
    },
  ],
  [
    "a hard link",
    "report.docx",
    () => {
      fs.writeFileSync(at("out.docx"), "old");
      fs.linkSync(at("out.docx"), at("report.docx"));
    },
  ],
])("refuses a report that is the redline, by %s", async (_, report, prepare) => {
  prepare();
  const before = listing();
  expect(await run(`review c.docx --as Customer -o out.docx --report ${report}`)).toMatchObject({
    exit: 2,
    err: expect.stringContaining("the same file"),
  });
  expect(listing()).toEqual(before);
});

describe("who may read an output", () => {
  it.each(WRITERS)("%s keeps the mode of the file that it replaces", async (command) => {
    fs.writeFileSync(at("out.docx"), "old");
    fs.chmodSync(at("out.docx"), 0o640);
    await run(`${command} out.docx`);
    expect([modeOf("out.docx"), fs.statSync(at("out.docx")).size > 3]).toEqual([0o640, true]);
  });

  it("is no wider than who may read each input", async () => {
    fs.chmodSync(at("c.docx"), 0o444);
    await run("apply c.docx e.json -o open.docx");
    fs.chmodSync(at("e.json"), 0o400);
    await run("apply c.docx e.json -o private.docx");
    expect([modeOf("open.docx"), modeOf("private.docx")]).toEqual([modeOf("a.yaml"), 0o600]);
  });

  it("follows a link, which stays one", async () => {
    fs.writeFileSync(at("real.docx"), "old", { mode: 0o600 });
    fs.symlinkSync("real.docx", at("out.docx"));
    await run("clean c.docx -o out.docx");
    expect([fs.readlinkSync(at("out.docx")), modeOf("real.docx")]).toEqual(["real.docx", 0o600]);
    expect(partOf(fs.readFileSync(at("real.docx")))).toContain("Customer");
  });
});

describe("several outputs", () => {
  const fileAt = (name: string) => ({
    output: namedOutput("-o", at(name), []),
    bytes: Buffer.from("new"),
  });
  beforeEach(() => fs.writeFileSync(at("old.docx"), "old"));

  it("all land, under the longest of names too, and leave nothing else", async () => {
    const [before, long] = [listing(), `${"ق".repeat(125)}.docx`];
    await writeAll([fileAt("old.docx"), fileAt(long)]);
    expect(listing()).toEqual([...before, long]);
    expect(fs.readFileSync(at("old.docx"), "utf8")).toBe("new");
  });

  it("are all taken back when one cannot land", async () => {
    const before = listing();
    // As if another program took a name after it was checked.
    const spoiler = {
      output: fileAt("after.docx").output,
      get bytes() {
        fs.mkdirSync(at("last.docx"));
        return Buffer.from("new");
      },
    };
    await expect(
      writeAll([fileAt("old.docx"), fileAt("new.docx"), fileAt("last.docx"), spoiler]),
    ).rejects.toThrow("last.docx: it is a folder");
    expect(listing()).toEqual([...before, "last.docx"].sort());
    expect(fs.readFileSync(at("old.docx"), "utf8")).toBe("old");
  });
});

it.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s half way leaves no temporary file", (signal) => {
  const before = listing();
  const script = `
    import { writeAll } from "./src/cli/output/staging.ts";
    const output = (path) => ({ path, option: "-o", mayReplace: true, inputs: [] });
    const bytes = Buffer.from("new");
    await writeAll([
      { output: output(process.argv[1]), bytes },
      { output: output(process.argv[2]), get bytes() { process.kill(process.pid, "${signal}"); return bytes; } },
    ]);`;
  const args = ["--import=tsx", "--input-type=module", "-e", script, at("x.docx"), at("y.docx")];
  expect(spawnSync(process.execPath, args).signal).toBe(signal);
  expect(listing()).toEqual([...before, "x.docx", "y.docx"]);
});
