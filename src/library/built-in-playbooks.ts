import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { Contract } from "../core/contract/contract.ts";
import { profileOf } from "../core/contract/profile.ts";
import type { Setting } from "../core/contract/setting.ts";
import type { Sides } from "../core/contract/sides.ts";
import type { Playbook } from "../features/playbook/playbook.ts";
import { readPlaybookFile } from "../features/playbook/read-playbook.ts";
import { suggestPlaybook } from "../features/playbook/suggest.ts";
import { packagePath } from "./package-path.ts";

const FOLDER = packagePath("playbooks");

export const builtInNames = async (): Promise<string[]> =>
  (await readdir(FOLDER)).map((file) => path.parse(file).name).sort();

export const builtInFile = (name: string): string => path.join(FOLDER, `${name}.yaml`);

export async function builtInPlaybook(name: string): Promise<Playbook> {
  const reading = readPlaybookFile(await readFile(builtInFile(name)));
  if ("problems" in reading) throw new Error(`The built-in playbook ${name} is damaged.`);
  return reading.playbook;
}

/** The built-in playbook that best fits the contract and our side of it. */
export async function bestPlaybook(
  contract: Contract,
  { us }: Sides,
  setting: Setting,
): Promise<Playbook> {
  const all = await Promise.all(
    (await builtInNames()).map(async (name) => ({ playbook: await builtInPlaybook(name) })),
  );
  return (
    suggestPlaybook(all, { ...profileOf(contract), ...setting }, us)?.playbook ??
    builtInPlaybook("general")
  );
}
