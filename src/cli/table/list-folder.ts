import { readdir, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { inFolderOrder, isClutter, type TableFile } from "../../features/table/index.ts";
import { LIMITS } from "../../hosts/ooxml/unreadable.ts";
import { explain, readInput } from "../files.ts";
import { BadInput } from "../report.ts";
import { PROGRESS_ENDING } from "./progress-folder.ts";

export interface ListedFile extends TableFile {
  readonly path: string;
}

/**
 * Every file in a folder and those within it, less clutter, earlier tables and `others`. A subfolder
 * or a link that cannot be opened is listed too, so that its row says so.
 */
export async function listFolder(root: string, others: readonly string[]): Promise<ListedFile[]> {
  const real = (file: string): Promise<string> => realpath(file).catch(() => file);
  const seen = new Set(await Promise.all(others.map(real)));
  const files: ListedFile[] = [];

  async function walk(folder: string, prefix: string): Promise<void> {
    const names = new Set(await readdir(folder));
    seen.add(await real(folder));
    for (const own of names) {
      const [name, file] = [prefix + own, path.join(folder, own)];
      const isOurs = own.endsWith(`.xlsx${PROGRESS_ENDING}`) || names.has(own + PROGRESS_ENDING);
      if (isClutter(own) || isOurs || seen.has(await real(file))) continue;
      const add = (read: TableFile["read"]): unknown => files.push({ name, path: file, read });
      try {
        const entry = await stat(file);
        if (entry.isDirectory()) await walk(file, `${name}/`);
        else if (entry.isFile()) add(() => readInput(file, LIMITS.unpackedBytes));
        else add(() => Promise.reject(new BadInput(`${name} is not an ordinary file.`)));
      } catch (error) {
        add(() => Promise.resolve().then(() => explain(`read ${name}`, error)));
      }
    }
  }

  await walk(root, "").catch((error: unknown) => explain(`read the folder ${root}`, error));
  return inFolderOrder(files);
}
