import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Snapshot } from "../../src/core/document/snapshot.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { typed } from "../../tests/support/typed.ts";
import { read, type Labelled } from "../suites/labelled.ts";

export const SETS = ["tuning", "kept"] as const;

export interface Subject {
  /** Names its files, and opens the id of each thing that is judged. */
  readonly name: string;
  readonly snapshot: Snapshot;
}

/** Every third contract of CUAD is kept out of tuning. */
export const cuad = (set: (typeof SETS)[number]): Subject[] =>
  read<Labelled>("cuad").flatMap(({ text }, index) =>
    (index % 3 === 2) === (set === "kept") ? { name: `cuad-${index}`, snapshot: typed(text) } : [],
  );

export async function persianAndArabic(): Promise<Subject[]> {
  const corpus = path.resolve(process.env.VERBATIM_CORPUS ?? "../shared", "corpus");
  const files = ["contracts-fa", "contracts-ar"].flatMap((folder) =>
    readdirSync(path.join(corpus, folder))
      .filter((name) => name.endsWith(".docx"))
      .map((name) => path.join(corpus, folder, name)),
  );
  return Promise.all(
    files.map(async (file) => ({
      name: path.basename(file, ".docx"),
      snapshot: await (await DocxHost.open(readFileSync(file))).read(),
    })),
  );
}
