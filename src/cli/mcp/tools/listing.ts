import { readdir } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { inFolderOrder, isClutter } from "../../../features/table/folder.ts";
import { isWordFile, PAPER_FILES } from "../../../hosts/files/kinds.ts";
import type { Folders } from "../folders.ts";
import { Cursor, PAGE, pageOf } from "../paging.ts";
import { Refused } from "../refusal.ts";
import { FilePath, tool } from "../tool.ts";

const isPaper = (name: string): boolean =>
  isWordFile(name) || PAPER_FILES.split(",").includes(path.extname(name).toLowerCase());

function isAllowed(folders: Folders, link: string): boolean {
  try {
    return isPaper(folders.file(link));
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

/** A link to a folder is not followed: what it leads to is outside, or is listed where it lies. */
async function walk(folders: Folders, folder: string, unread: string[]): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => {
    unread.push(folder);
    return [];
  });
  const found: string[][] = [];
  for (const entry of entries.filter(({ name }) => !isClutter(name))) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) found.push(await walk(folders, file, unread));
    else if (isPaper(file) && (entry.isFile() || isAllowed(folders, file))) found.push([file]);
  }
  return found.flat();
}

export const listingTool = tool({
  name: "list_files",
  title: "List the contracts and papers",
  description:
    "Lists the Word files, PDFs, workbooks and text files in the folders that this server was given, and in their subfolders. Nothing outside them can be read or written.",
  input: z.strictObject({
    folder: FilePath.optional().describe("Only this subfolder."),
    cursor: Cursor,
  }),
  output: z.object({
    folders: z.array(z.string()).readonly(),
    files: z.array(z.string()),
    unread: z.array(z.string()).describe("The subfolders that could not be opened."),
    ...PAGE,
  }),
  async run({ folder, cursor }, { folders }) {
    const [found, unread] = [new Set<string>(), new Array<string>()];
    for (const root of folder === undefined ? folders.roots : [folders.folder(folder)])
      for (const file of await walk(folders, root, unread)) found.add(file);
    const inOrder = inFolderOrder([...found].map((name) => ({ name }))).map(({ name }) => name);
    const { items, ...page } = pageOf(inOrder, cursor);
    return { folders: folders.roots, files: items, unread, ...page };
  },
});
