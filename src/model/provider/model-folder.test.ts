import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openModelFolder, readModelFolder } from "./model-folder.ts";

const BYTES = "weights";
const HASH = createHash("sha256").update(BYTES).digest("hex");
const MODEL = {
  repository: "maker/model",
  revision: "abc",
  files: { "model.safetensors": HASH, "tokenizer.json": HASH },
  megabytes: 1,
};

type Answer = (response: ServerResponse) => unknown;
const whole: Answer = (response) => response.end(BYTES);

/** A hub that gives these answers in turn, and an empty folder. */
async function withHub(...answers: Answer[]) {
  const [asked, said]: string[][] = [[], []];
  const hub = createServer(({ url }, response) => answers[asked.push(url!) - 1](response));
  await once(hub.listen(0, "127.0.0.1"), "listening");
  const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
  onTestFinished(() => {
    hub.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const settings = readModelFolder({
    VERBATIM_SEARCH_MODEL_FOLDER: folder,
    HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}/`,
  });
  const open = () => openModelFolder(settings, (line) => said.push(line), MODEL);
  return { open, folder, asked, said };
}

it("downloads a file of the pinned revision once, however many ask for it", async () => {
  const { open, asked } = await withHub(whole);
  const pathOf = open();
  const files = await Promise.all([pathOf("tokenizer.json"), pathOf("tokenizer.json")]);
  files.push(await open()("tokenizer.json"));

  expect(files.map((file) => readFileSync(file!, "utf8"))).toEqual([BYTES, BYTES, BYTES]);
  expect(asked).toEqual(["/maker/model/resolve/abc/tokenizer.json"]);
});

it.each<[string, Answer]>([
  ["status 404", (response) => response.writeHead(404).end()],
  ["wrong checksum", (response) => response.end("<html>Sign in to this network</html>")],
  ["UND_ERR_SOCKET", (response) => response.write("wei", () => response.destroy())],
])("keeps nothing of a download that ends in %s, and tries again", async (reason, answer) => {
  const { open, folder, said } = await withHub(answer, whole);
  const pathOf = open();

  expect(await pathOf("tokenizer.json")).toBeUndefined();
  expect([readdirSync(folder), said.at(-1)]).toEqual([[], expect.stringContaining(reason)]);
  expect(await pathOf("tokenizer.json")).toBe(path.join(folder, "tokenizer.json"));
});

it("neither uses nor replaces another file of the same name", async () => {
  const { open, folder, asked } = await withHub(whole);
  const file = path.join(folder, "model.safetensors");
  writeFileSync(file, "another model");

  expect(await open()("model.safetensors")).toBeUndefined();
  expect([readFileSync(file, "utf8"), asked]).toEqual(["another model", []]);
});
