import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** The path of a name in a folder, or with no name, of the folder. */
export type At = (name?: string) => string;

/** A new folder with these files. It goes when the test ends, or with `afterAll`, the file's last. */
export function folderWith(
  files: Record<string, string | Uint8Array> = {},
  atEnd: (remove: () => void) => void = onTestFinished,
): At {
  const folder = mkdtempSync(path.join(tmpdir(), "verbatim-"));
  atEnd(() => rmSync(folder, { recursive: true }));
  const at: At = (name = "") => path.join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  }
  return at;
}
