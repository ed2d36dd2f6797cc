import type { Playbook } from "../../features/playbook/playbook.ts";
import {
  isMemo,
  MOST_PLAYBOOK_BYTES,
  readPlaybookFile,
} from "../../features/playbook/read-playbook.ts";
import { problemText } from "../../features/playbook/wording.ts";
import { builtInFile, builtInNames } from "../../library/built-in-playbooks.ts";
import { english } from "../../locales/english.ts";
import { readInput } from "../files.ts";
import type { MemoOptions } from "../playbook/open-memo.ts";
import { BadInput, type Terminal } from "../report.ts";

const MOST_PROBLEMS = 10;

export async function openPlaybook(
  nameOrFile: string,
  terminal: Terminal,
  options: MemoOptions = {},
): Promise<Playbook> {
  return (await isMemo(nameOrFile, () => readInput(nameOrFile, MOST_PLAYBOOK_BYTES)))
    ? (await import("../playbook/open-memo.ts")).openMemo(nameOrFile, terminal, options)
    : openYaml(nameOrFile);
}

async function openYaml(nameOrFile: string): Promise<Playbook> {
  const names = await builtInNames();
  const file = names.includes(nameOrFile) ? builtInFile(nameOrFile) : nameOrFile;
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
  const t = english();
  const problems = reading.problems
    .slice(0, MOST_PROBLEMS)
    .map((problem) => `${file}, line ${String(problem.line)}: ${problemText(problem, t)}`);
  throw new BadInput(problems.join(" "));
}
