import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { PAPER_LIMITS, type Paper } from "../core/document/paper.ts";
import type { ReaderOptions } from "../core/document/tables/attachment.ts";
import type { Snapshot } from "../core/document/snapshot.ts";
import { DocxHost, isAuthorName } from "../hosts/docx/docx-host.ts";
import { isPdfContract, isWordFile } from "../hosts/files/kinds.ts";
import { isUnreadable, paperFault } from "../hosts/files/paper-fault.ts";
import { LIMITS } from "../hosts/ooxml/unreadable.ts";
import { messages } from "../locales/en.ts";
import { BadInput } from "./report.ts";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  EPERM: "permission was denied, or it is open in another program",
  EBUSY: "it is open in another program",
  EROFS: "the disk is read-only",
  ELOOP: "its links lead in a circle",
  ENAMETOOLONG: "the name is too long",
  ENOSPC: "the disk is full",
};

export function explain(action: string, error: unknown): never {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  throw new BadInput(`Cannot ${action}: ${FILE_ERRORS[code] ?? code}.`);
}

export async function readInput(path: string, mostBytes: number): Promise<Buffer> {
  try {
    if ((await stat(path)).size <= mostBytes) return await readFile(path);
  } catch (error) {
    explain(`read ${path}`, error);
  }
  throw new BadInput(`${path} is too large: the limit is ${String(mostBytes / 1024 / 1024)} MB.`);
}

export async function openDocument(path: string, author?: string): Promise<DocxHost> {
  if (author !== undefined) checkAuthor(author);
  return DocxHost.open(await readDocx(path), author);
}

export async function readDocx(path: string): Promise<Buffer> {
  const bytes = await readInput(path, LIMITS.unpackedBytes);
  if (!isPdfContract(path, bytes)) return bytes;
  throw new BadInput(
    `${path} is a PDF, which cannot take or show tracked changes. Ask the other side for the Word file, or use \`review --report FILE\` without -o: the report gives the proposed wording.`,
    { cause: "not-word" },
  );
}

/** A contract that is only read: a Word document or a PDF. */
export async function readContract(path: string): Promise<Snapshot> {
  const bytes = await readInput(path, LIMITS.unpackedBytes);
  return isPdfContract(path, bytes)
    ? (await paperIn(path, bytes)).snapshot
    : (await DocxHost.open(bytes)).read();
}

/** For a command that does not list a snapshot's other warnings. */
export const scanNotices = ({ warnings }: Snapshot): string[] =>
  warnings.flatMap(({ code }) => (code === "scanned" ? messages.warning[code] : []));

/** Any file that is only read. One that cannot be is bad input, with its name and the cause. */
export async function readPaper(path: string, options?: ReaderOptions): Promise<Paper> {
  const mostBytes = isWordFile(path) ? LIMITS.unpackedBytes : PAPER_LIMITS.bytes;
  return paperIn(path, await readInput(path, mostBytes), options);
}

async function paperIn(path: string, bytes: Uint8Array, options?: ReaderOptions): Promise<Paper> {
  const [{ openPaper }, { english }] = await Promise.all([
    import("../hosts/files/open-paper.ts"),
    import("../locales/english.ts"),
  ]);
  return openPaper(basename(path), bytes, options).catch((error: unknown) => {
    if (!isUnreadable(error)) throw error;
    throw new BadInput(paperFault(path, error, english()), { cause: error.why });
  });
}

export function checkAuthor(author: string): void {
  if (!isAuthorName(author))
    throw new BadInput("--author must be a name of up to 255 ordinary characters, on one line.");
}
