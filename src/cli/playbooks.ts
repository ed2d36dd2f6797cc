import { readdir } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Playbook } from "../core/playbook/playbook.ts";
import { MOST_PLAYBOOK_BYTES, readPlaybookFile } from "../core/playbook/read-playbook.ts";
import { translator } from "../locales/translator.ts";
import { problemText } from "../reports/review-wording.ts";
import { readInput } from "./files.ts";
import { BadInput } from "./report.ts";

/** This file is two folders below the package's root, both as source and when built. */
const FOLDER = path.join(fileURLToPath(import.meta.url), "../../../playbooks");
const MOST_PROBLEMS = 10;

const builtInNames = async (): Promise<string[]> =>
  (await readdir(FOLDER)).map((file) => path.parse(file).name).sort();

export async function builtInPlaybooks(): Promise<{ name: string; playbook: Playbook }[]> {
  return Promise.all(
    (await builtInNames()).map(async (name) => ({ name, playbook: await openPlaybook(name) })),
  );
}

export async function openPlaybook(nameOrFile: string): Promise<Playbook> {
  const names = await builtInNames();
  const file = names.includes(nameOrFile) ? path.join(FOLDER, `${nameOrFile}.yaml`) : nameOrFile;
  const bytes = await readInput(file, MOST_PLAYBOOK_BYTES).catch((error: unknown) => {
    const isName = error instanceof BadInput && !/[./\\]/.test(nameOrFile);
    throw isName
      ? new BadInput(
          `There is no playbook ${nameOrFile}. Give a file, or one of: ${names.join(", ")}.`,
        )
      : error;
  });
  const reading = readPlaybookFile(bytes);
  if ("playbook" in reading) return reading.playbook;
  const t = translator("en");
  const problems = reading.problems
    .slice(0, MOST_PROBLEMS)
    .map((problem) => `${file}, line ${String(problem.line)}: ${problemText(problem, t)}`);
  throw new BadInput(problems.join(" "));
}
