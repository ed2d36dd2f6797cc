import { isClutter } from "../../features/table/index.ts";
import { changeFiles, type NamedFile } from "./saved-table.ts";

function add(files: readonly NamedFile[]): void {
  const contracts = files.filter(({ name }) => !isClutter(name));
  changeFiles(new Map(contracts.map(({ name, file }) => [name, file])));
}

export function chooseFiles(kind: "folder" | "files"): void {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: true, webkitdirectory: kind === "folder" });
  input.onchange = () => {
    add(
      Array.from(input.files ?? [], (file) => ({
        name: file.webkitRelativePath || file.name,
        file,
      })),
    );
  };
  input.click();
}

/** Adds the files that were dropped, and those in any folders among them. */
export async function takeDropped({ items }: DataTransfer): Promise<void> {
  // The items can be read only until the event has been handled.
  const dropped = Array.from(items, (item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const found = dropped.map(async (one) =>
    one instanceof File ? [{ name: one.name, file: one }] : one ? filesIn(one) : [],
  );
  add((await Promise.all(found)).flat());
}

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  const name = entry.fullPath.slice(1);
  if (isClutter(name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    return [{ name, file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: NamedFile[] = [];
  // A folder's entries come a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (entries.length === 0) return files;
    for (const one of entries) files.push(...(await filesIn(one)));
  }
}
