import { lstatSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { WORD_ENDINGS } from "../../hosts/docx/file-type.ts";
import { explain } from "../files.ts";
import { endsIn, type Output } from "../output/output.ts";
import { BadInput } from "../report.ts";
import { Refused } from "./refusal.ts";

function isWithin(file: string, folder: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

/** With every link followed, as far as the path exists. */
function followed(file: string): { real: string; exists: boolean } {
  try {
    return { real: realpathSync.native(file), exists: true };
  } catch {
    const { dir, base } = path.parse(file);
    return { real: base ? path.join(followed(dir).real, base) : file, exists: false };
  }
}

function realFolder(name: string): string {
  try {
    if (statSync(name).isDirectory()) return realpathSync.native(name);
  } catch (error) {
    explain(`read the folder ${name}`, error);
  }
  throw new BadInput(`${name} is not a folder.`);
}

/** The only way from an assistant's path to the disk. Each path that it gives back has no link in it. */
export class Folders {
  readonly roots: readonly string[];
  /** A folder may have been given by way of a link. */
  readonly #spellings: readonly string[];

  /** @throws BadInput */
  constructor(names: readonly string[]) {
    this.roots = [...new Set(names.map(realFolder))];
    this.#spellings = [...this.roots, ...names.map((name) => path.resolve(name))];
  }

  file(name: string): string {
    const { real, exists } = this.#inside(name);
    if (!exists || !statSync(real).isFile())
      throw new Refused("not-found", `There is no file ${name}.`);
    return real;
  }

  folder(name: string): string {
    const { real, exists } = this.#inside(name);
    if (!exists || !statSync(real).isDirectory())
      throw new Refused("not-found", `There is no folder ${name}.`);
    return real;
  }

  /** A Word file that does not exist yet. */
  output(name: string, inputs: readonly string[]): Output {
    const { real } = this.#inside(name);
    // On Windows, "a.docx:b.docx" is a stream inside a.docx.
    if (!endsIn(name, WORD_ENDINGS) || /[:\p{Cc}]/u.test(path.basename(real)))
      throw new Refused("bad-name", `${name} cannot be the name of a Word file.`);
    this.folder(path.dirname(real));
    let isTaken: boolean;
    try {
      // A link that leads nowhere takes the name too.
      isTaken = lstatSync(real, { throwIfNoEntry: false }) !== undefined;
    } catch (error) {
      explain(`write ${name}`, error);
    }
    if (isTaken) throw new Refused("exists", `${name} already exists.`);
    return { path: real, option: "output", mayReplace: false, inputs };
  }

  #inside(name: string): ReturnType<typeof followed> {
    const file = path.resolve(this.roots[0] ?? "", name);
    // What is spelt as outside is not even looked up: that could reach a network share.
    const found = this.#spellings.some((root) => isWithin(file, root)) && followed(file);
    if (found && this.roots.some((root) => isWithin(found.real, root))) return found;
    throw new Refused(
      "outside-folders",
      `${name} is, or leads, outside the folders that this server was given: ${this.roots.join(", ")}.`,
    );
  }
}
