import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { beforeAll, expect, it } from "vitest";
import { openEncoder } from "../../src/model/embedded/encoder.ts";
import { openModelFolder, readModelFolder } from "../../src/model/provider/model-folder.ts";

// These run the real search model, which is downloaded unless its folder has it.

const settings = readModelFolder(process.env);
const pathOf = openModelFolder(settings, console.warn);
const READY = { VERBATIM_SEARCH_MODEL_FOLDER: settings.folder };
/** No folder can be made inside a file. */
const MISSING = { VERBATIM_SEARCH_MODEL_FOLDER: "package.json/model" };

/** It shares no word with its clause. */
const UNLIKE = "Who may quit early?";

beforeAll(async () => {
  expect(await pathOf("model.safetensors")).toBeDefined();
  expect(await pathOf("tokenizer.json")).toBeDefined();
}, 600_000);

it("gives the vectors that transformers gives with PyTorch", async () => {
  const encode = await openEncoder(
    readFileSync((await pathOf("model.safetensors"))!),
    readFileSync((await pathOf("tokenizer.json"))!),
  );
  const overlong = Array.from({ length: 80 }, (_, at) => `Fee ${at} is due.`).join(" ");
  for (const [text, first] of [
    ["Can we just walk away?", [-4.881, -0.933, 1.353, 4.157]],
    ["مستأجر دو ماه است کرایه نداده.", [-2.883, 0.73, -0.571, -1.789]],
    ["هل يمتد الإيجار تلقائياً؟", [-4.08, -2.29, 0.75, -2.394]],
    [overlong, [-3.119, -1.476, 0.857, -1.598]],
  ] as const)
    expect((await encode(text)).slice(0, 4)).toEqual(first.map((one) => expect.closeTo(one, 2)));
});

async function search(query: string, env: Record<string, string>, ...options: string[]) {
  const {
    stdout,
    stderr,
    code = 0,
  } = await promisify(execFile)(
    process.execPath,
    ["dist/cli/verbatim.js", "search", "samples/services-en.docx", query, "--json", ...options],
    { env },
  ).catch((error) => error);
  return { ...JSON.parse(stdout), stderr, code };
}

it("finds a clause that shares no word with the query, from the built command", async () => {
  expect((await search(UNLIKE, READY)).clauses).toEqual([]);
  const { clauses, stderr, code } = await search(UNLIKE, READY, "--meaning");
  expect([code, stderr, clauses[0].text]).toEqual([
    0,
    "",
    expect.stringContaining("may terminate"),
  ]);
});

it("goes by words, and says why, where the command cannot get the model", async () => {
  const { clauses, stderr, code } = await search("late interest", MISSING, "--meaning");
  expect([code, clauses[0].label]).toEqual([3, "Clause 2.2"]);
  expect(stderr).toContain("VERBATIM_SEARCH_MODEL_FOLDER");
});
