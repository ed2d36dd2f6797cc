import { createHash } from "node:crypto";
import type { Playbook } from "../../features/playbook/playbook.ts";
import { readPlaybook } from "../../features/playbook/read-playbook.ts";
import type { ProgressStore } from "../../features/table/index.ts";
import type { Call } from "../../model/calls.ts";
import { readPaper } from "../files.ts";
import { printable, type Terminal } from "../report.ts";
import { describeRest, makeAloud } from "./make.ts";

export interface MemoOptions {
  /** Gets those that it took to read the memo. */
  readonly calls?: Call[];
  /** A model words its rules afresh each time, and a run that resumes needs the same ones. */
  readonly openStore?: () => Promise<ProgressStore>;
}

/** A memo that was given in a playbook's place. */
export async function openMemo(
  file: string,
  terminal: Terminal,
  { calls, openStore }: MemoOptions,
): Promise<Playbook> {
  const [paper, store] = [await readPaper(file), await openStore?.()];
  const key = createHash("sha256").update(JSON.stringify(paper)).digest("hex");
  const kept = readPlaybook((await store?.get(key)) ?? "");
  if ("playbook" in kept) return kept.playbook;

  const { playbook, calls: made } = await makeAloud({ memos: [paper] }, terminal);
  calls?.push(...made);
  await store?.set(key, JSON.stringify(playbook));
  const lines = [
    `Rules made: ${String(playbook.rules.length)}. To read, mend and keep them, use verbatim playbook.`,
    ...describeRest(playbook),
  ];
  for (const line of lines) terminal.err(`${printable(line)}\n`);
  return playbook;
}
