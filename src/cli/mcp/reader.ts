import { stat } from "node:fs/promises";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { withoutWithheld } from "../../core/edit/withheld.ts";
import { isPdfContract, isWordFile } from "../../hosts/files/kinds.ts";
import { LIMITS } from "../../hosts/ooxml/unreadable.ts";
import { messages } from "../../locales/en.ts";
import { readInput, readPaper } from "../files.ts";
import type { Folders } from "./folders.ts";
import { Refused } from "./refusal.ts";

export interface Reading {
  /** Its text goes out only through `textForModel`. */
  readonly snapshot: Snapshot;
  /** Without what is hidden or addressed to an AI. */
  readonly seen: Snapshot;
  /** In words, what was not read. */
  readonly warnings: string[];
}

/** It keeps the last file, since a long one is read a page at a time, and a scan takes minutes. */
export function createReader(folders: Folders): (name: string) => Promise<Reading> {
  let last: { key: string; reading: Reading } | undefined;
  return async (name) => {
    const file = folders.file(name);
    const { ino, size, ctimeNs, mtimeNs } = await stat(file, { bigint: true });
    const key = [file, ino, size, ctimeNs, mtimeNs].join();
    if (last?.key !== key) {
      const { snapshot } = await readPaper(file);
      const codes = new Set(snapshot.warnings.map(({ code }) => code));
      codes.delete("hidden-text");
      const warnings = [...codes].map((code) => messages.warning[code]);
      last = { key, reading: { snapshot, seen: withoutWithheld(snapshot), warnings } };
    }
    return last.reading;
  };
}

/** For a tool that needs tracked changes. */
export async function readWordFile(file: string): Promise<Buffer> {
  const bytes = isWordFile(file) && (await readInput(file, LIMITS.unpackedBytes));
  if (bytes && !isPdfContract(file, bytes)) return bytes;
  throw new Refused("not-word", `${file} is not a Word file, so it has no tracked changes.`);
}
