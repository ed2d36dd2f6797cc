import { createHash, randomUUID } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { SEARCH_MODEL, type ModelFile } from "../embedded/search-model.ts";
import { fetchThrough } from "./fetch-through.ts";
import { readProxies, type Proxies } from "./proxies.ts";

/** Where the search model's files are kept, and where those that are missing come from. */
export interface ModelFolder {
  readonly folder: string;
  readonly hub: string;
  /** Read only for a download, so that a bad one stops nothing else. */
  readonly proxies: () => Proxies;
}

interface HubModel {
  readonly repository: string;
  readonly revision: string;
  readonly files: Readonly<Record<ModelFile, string>>;
  readonly megabytes: number;
}

const DOWNLOAD_TIMEOUT_MS = 30 * 60_000;

export function readModelFolder(
  environment: Readonly<Record<string, string | undefined>>,
): ModelFolder {
  const given = (name: string, otherwise: string): string => {
    const value = environment[name]?.trim() ?? "";
    return value === "" ? otherwise : value;
  };
  const cache = given("XDG_CACHE_HOME", path.join(homedir(), ".cache"));
  const usual = path.join(cache, "verbatim", path.basename(SEARCH_MODEL.repository));
  return {
    folder: path.resolve(given("VERBATIM_SEARCH_MODEL_FOLDER", usual)),
    hub: given("HF_ENDPOINT", "https://huggingface.co").replace(/\/$/, ""),
    proxies: () => readProxies(environment),
  };
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest("hex");
}

function reasonOf(error: unknown): string {
  const { cause, code, message } = error as NodeJS.ErrnoException;
  return cause ? reasonOf(cause) : typeof code === "string" ? code : message;
}

/**
 * Gives the path of a file whose checksum is right, and downloads it if it is missing.
 * @param say Hears of each download, and why a file cannot be had.
 */
export function openModelFolder(
  { folder, hub, proxies }: ModelFolder,
  say: (line: string) => void,
  model: HubModel = SEARCH_MODEL,
): (name: ModelFile) => Promise<string | undefined> {
  async function download(name: ModelFile, file: string): Promise<void> {
    if (!URL.canParse(hub)) throw new Error("HF_ENDPOINT is not an address");
    await mkdir(folder, { recursive: true });
    const size = `${String(model.megabytes)} MB in all`;
    say(`Downloading the search model's ${name} (${size}) from ${new URL(hub).host} to ${folder}.`);
    const { ok, status, body } = await fetchThrough(proxies())(
      `${hub}/${model.repository}/resolve/${model.revision}/${name}`,
      { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) },
    );
    // Another process may be downloading it too.
    const part = `${file}.${randomUUID()}.part`;
    try {
      if (!ok || !body) throw new Error(`status ${String(status)}`);
      await writeFile(part, body);
      if ((await hashOf(part)) !== model.files[name]) throw new Error("wrong checksum");
      await rename(part, file);
    } finally {
      await rm(part, { force: true });
    }
  }

  async function ready(name: ModelFile): Promise<string> {
    const file = path.join(folder, name);
    if (!existsSync(file)) await download(name, file);
    // It may be the user's own, so it is not written over.
    else if ((await hashOf(file)) !== model.files[name])
      throw new Error(`${file} has the wrong checksum`);
    return file;
  }

  const files = new Map<ModelFile, Promise<string | undefined>>();
  return (name) => {
    const file =
      files.get(name) ??
      ready(name).catch((error: unknown) => {
        files.delete(name);
        say(
          `Could not get the search model's ${name}: ${reasonOf(error)}. Put it in ${folder}, from ${model.repository}, or set VERBATIM_SEARCH_MODEL_FOLDER.`,
        );
        return undefined;
      });
    files.set(name, file);
    return file;
  };
}
