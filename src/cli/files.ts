import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { PAPER_LIMITS, type Paper } from "../core/document/paper.ts";
import type { ReaderOptions } from "../core/document/tables/attachment.ts";
import { DocxHost, isAuthorName } from "../hosts/docx/docx-host.ts";
import { isWordFile } from "../hosts/files/kinds.ts";
import { openPaper } from "../hosts/files/open-paper.ts";
import { isUnreadable, paperFault } from "../hosts/files/paper-fault.ts";
import { LIMITS } from "../hosts/ooxml/unreadable.ts";
import { translator } from "../locales/translator.ts";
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

export const readDocx = (path: string): Promise<Buffer> => readInput(path, LIMITS.unpackedBytes);

/** Any file that is only read. One that cannot be is bad input, with its name and the cause. */
export async function readPaper(path: string, options?: ReaderOptions): Promise<Paper> {
  const bytes = await (isWordFile(path) ? readDocx(path) : readInput(path, PAPER_LIMITS.bytes));
  return openPaper(basename(path), bytes, options).catch((error: unknown) => {
    if (!isUnreadable(error)) throw error;
    throw new BadInput(paperFault(path, error, translator("en")), { cause: error.why });
  });
}

export function checkAuthor(author: string): void {
  if (!isAuthorName(author))
    throw new BadInput("--author must be a name of up to 255 ordinary characters, on one line.");
}
