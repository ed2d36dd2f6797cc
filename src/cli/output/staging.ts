import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { explain } from "../files.ts";
import { BadInput } from "../report.ts";
import { createWithAccess } from "./access.ts";
import { destinationOf, isSame, type Destination } from "./destination.ts";
import type { Output, OutputFile } from "./output.ts";
import { uninterrupted } from "./uninterrupted.ts";

interface Staged extends Destination {
  readonly output: Output;
  readonly draft: string;
  /** Where the file that it replaces waits until all have landed. */
  readonly backup: string;
}

/** Does all but the last step of writing, with empty files. */
export function tryOut(outputs: readonly Output[]): Promise<void> {
  const empty = outputs.map((output) => ({ output, bytes: new Uint8Array() }));
  return withStaged(empty, () => undefined);
}

/** Every file lands, or each destination is left as it was. */
export const writeAll = (files: readonly OutputFile[]): Promise<void> => withStaged(files, land);

/**
 * Writes each file under its own name, in a private folder beside its destination. Outputs in one
 * folder share that folder, so the disk itself says whether two names are one, whatever it makes of
 * capitals and accents.
 */
function withStaged(
  files: readonly OutputFile[],
  finish: (staged: Staged[]) => void,
): Promise<void> {
  const folderName = `.verbatim-${randomUUID().slice(0, 8)}`;
  const staged: Staged[] = [];
  const folders: string[] = [];

  function stage({ output, bytes }: OutputFile): void {
    const destination = destinationOf(output);
    const { dir, base } = path.parse(destination.file);
    const folder = path.join(dir, folderName);
    if (mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined) folders.push(folder);
    const draft = path.join(folder, base);
    const { replaced } = destination;
    if (existsSync(draft) || (replaced && staged.some((one) => isSame(one.replaced, replaced))))
      throw new BadInput(
        `${output.option} ${output.path} is the same file as another output. Give each a file of its own.`,
      );
    createWithAccess(draft, bytes, destination);
    staged.push({ ...destination, output, draft, backup: `${folder}-${String(staged.length)}` });
  }

  return uninterrupted(() => {
    try {
      for (const file of files)
        explaining(file.output, () => {
          stage(file);
        });
      finish(staged);
    } finally {
      for (const folder of folders) rmSync(folder, { recursive: true, force: true });
    }
  });
}

function land(staged: readonly Staged[]): void {
  const moves: (readonly [from: string, to: string])[] = [];
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    moves.push([from, to]);
  };
  try {
    for (const one of staged)
      explaining(one.output, () => {
        // Nothing can fail after the last, so it replaces its file in one step.
        if (one.replaced && one !== staged.at(-1)) move(one.file, one.backup);
        move(one.draft, one.file);
      });
  } catch (error) {
    for (const [from, to] of moves.reverse()) renameSync(to, from);
    throw error;
  }
  for (const { backup } of staged) rmSync(backup, { force: true });
}

function explaining({ path: name }: Output, work: () => void): void {
  try {
    work();
  } catch (error) {
    explain(`write ${name}`, error);
  }
}
