import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import type { ProgressStore } from "../../features/table/index.ts";
import { explain } from "../files.ts";

export const PROGRESS_ENDING = ".progress";

/**
 * A file for each contract, which only its owner can read.
 * @param onFailure Hears of each failure to save. The run goes on, since its answers are still good.
 */
export async function openProgressFolder(
  folder: string,
  onFailure: () => void,
): Promise<ProgressStore> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) =>
    explain(`make the folder ${folder}`, error),
  );
  const fileFor = (key: string): string => path.join(folder, `${key}.json`);
  return {
    get: (key) => readFile(fileFor(key), "utf8").catch(() => undefined),
    // Renamed into place, so that a run that is killed leaves the last whole file.
    async set(key, json) {
      const draft = `${fileFor(key)}.${String(process.pid)}`;
      await writeFile(draft, json, { mode: 0o600 })
        .then(() => rename(draft, fileFor(key)))
        .catch(onFailure);
    },
  };
}
