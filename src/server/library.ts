import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import type { FirmLibrary } from "./api.ts";
import { readClauseFile, readSharedPlaybook, type LibraryFile } from "./library-files.ts";

const READERS = [
  [/\.ya?ml$/i, readSharedPlaybook],
  [/\.(docx|dotx|doc)$/i, readClauseFile],
] as const;
/** Hidden files and folders, and the lock that Word keeps beside an open file. */
const PASSED_OVER = /(^|\/)(\.|~\$)/;
const MOST_BYTES = 1024 * 1024;

/**
 * The firm's folder as it is at each call, so that a saved change needs no restart.
 * @param log Is told once of each file that cannot be read.
 */
export function openLibrary(
  folder: string,
  log: (line: string) => void,
): () => Promise<FirmLibrary> {
  const known = new Map<string, { stamp: string; reading: Promise<LibraryFile> }>();

  async function read(file: string): Promise<LibraryFile | undefined> {
    const reader = READERS.find(([ending]) => ending.test(file))?.[1];
    if (!reader || PASSED_OVER.test(file)) return undefined;
    const place = path.join(folder, file);
    const { size, ctimeMs } = await stat(place).catch(() => ({ size: 0, ctimeMs: 0 }));
    const stamp = `${String(size)} ${String(ctimeMs)}`;
    const readAfresh = async (): Promise<LibraryFile> => {
      const reading: LibraryFile =
        size > MOST_BYTES
          ? { problem: "It is over 1 MB." }
          : await readFile(place).then(
              (bytes) => reader(file, bytes),
              () => ({ problem: "It could not be opened." }),
            );
      if ("problem" in reading) log(`library ${JSON.stringify(file)} left out. ${reading.problem}`);
      return reading;
    };
    if (known.get(file)?.stamp !== stamp) known.set(file, { stamp, reading: readAfresh() });
    return known.get(file)?.reading;
  }

  return async () => {
    const files = await readdir(folder, { recursive: true });
    const library: FirmLibrary = { playbooks: [], clauses: [], unreadable: [] };
    for (const file of files.map((one) => one.replaceAll(path.sep, "/")).sort()) {
      const reading = await read(file);
      if (!reading) continue;
      if ("problem" in reading) library.unreadable.push(file);
      else if ("yaml" in reading) library.playbooks.push({ file, ...reading });
      else library.clauses.push({ file, ...reading });
    }
    return library;
  };
}
