import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  type BigIntStats,
} from "node:fs";
import path from "node:path";
import { BadInput } from "../report.ts";
import type { Output } from "./output.ts";

/** What an output's name leads to on the disk, as things stand. */
export interface Destination {
  /** With every link followed. */
  readonly file: string;
  readonly replaced: BigIntStats | undefined;
  readonly sources: readonly BigIntStats[];
}

export const isSame = (one: BigIntStats | undefined, other: BigIntStats): boolean =>
  one?.dev === other.dev && one.ino === other.ino;

/** @throws BadInput, or the system's error */
export function destinationOf({ path: name, option, mayReplace, inputs }: Output): Destination {
  const replaced = statSync(name, { bigint: true, throwIfNoEntry: false });
  const sources = inputs
    .filter((input) => existsSync(input))
    .map((input) => statSync(input, { bigint: true }))
    .filter((source) => source.isFile());
  if (sources.some((source) => isSame(replaced, source)))
    throw new BadInput(
      `${name} is an input, and inputs are never changed. Give ${option} another name.`,
    );
  if (replaced && !replaced.isFile())
    throw new BadInput(
      `Cannot write ${name}: it is ${replaced.isDirectory() ? "a folder" : "not an ordinary file"}.`,
    );
  if (!mayReplace && lstatSync(name, { throwIfNoEntry: false }))
    throw new BadInput(`${name} already exists. Name it with ${option} to replace it.`);
  // Renaming would replace a read-only file without complaint.
  if (replaced) accessSync(name, constants.W_OK);
  return { file: followed(name), replaced, sources };
}

/** Like `realpath`, for a file that need not exist yet. A circle of links has already failed `stat`. */
function followed(name: string): string {
  const folder = realpathSync.native(path.dirname(name));
  const file = path.join(folder, path.basename(name));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const target = readlinkSync(file);
  // Joining would cancel ".." against a folder that may itself be a link.
  return followed(path.isAbsolute(target) ? target : `${folder}${path.sep}${target}`);
}
