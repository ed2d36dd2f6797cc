import type { Playbook } from "../features/playbook/playbook.ts";
import { readPlaybookFile } from "../features/playbook/read-playbook.ts";
import { problemText } from "../features/playbook/wording.ts";
import { english } from "../locales/english.ts";
import { builtInNames, builtInPlaybook } from "./built-in-playbooks.ts";
import { InputError } from "./input-error.ts";

/** The built-in playbooks, by the names that `review` takes. */
export function playbookNames(): Promise<string[]> {
  return builtInNames();
}

/** @internal */
export async function playbookFrom(given: string | { readonly yaml: string }): Promise<Playbook> {
  if (typeof given === "string") {
    const names = await builtInNames();
    if (names.includes(given)) return builtInPlaybook(given);
    throw new InputError(
      "playbook",
      `There is no playbook ${given}. Give { yaml }, or one of: ${names.join(", ")}.`,
    );
  }
  const reading = readPlaybookFile(new TextEncoder().encode(given.yaml));
  if ("playbook" in reading) return reading.playbook;
  const t = english();
  throw new InputError(
    "playbook",
    reading.problems.map((one) => `Line ${String(one.line)}: ${problemText(one, t)}`).join("\n"),
  );
}
