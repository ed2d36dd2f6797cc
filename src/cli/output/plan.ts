import { WORD_ENDINGS } from "../../hosts/docx/file-type.ts";
import { BadInput } from "../report.ts";
import { endsIn, type Output } from "./output.ts";
import { tryOut } from "./staging.ts";

/** The paths that a run reads. Those that are no file, such as a built-in playbook, are passed over. */
export type Inputs = readonly (string | undefined)[];

/** A file that the user named with `option`, and that may therefore replace an earlier one. */
export function namedOutput(
  option: string,
  name: string,
  inputs: Inputs,
  endings: readonly string[] = WORD_ENDINGS,
): Output {
  if (!endsIn(name, endings)) {
    const list = new Intl.ListFormat("en-GB", { type: "disjunction" });
    throw new BadInput(
      `${option} must name a ${list.format(endings.map((one) => `.${one}`))} file.`,
    );
  }
  return { path: name, option, mayReplace: true, inputs: inputs.flatMap((one) => one ?? []) };
}

/** Refuses what could not be written, before any work is done or any model is paid. */
export function checkOutputs(...outputs: (Output | undefined)[]): Promise<void> {
  return tryOut(outputs.flatMap((one) => one ?? []));
}

/** The checked output of a command that writes one document: the one that -o names, or the default. */
export async function documentOutput(
  chosen: string | undefined,
  byDefault: string,
  inputs: Inputs,
): Promise<Output> {
  const output = {
    ...namedOutput("-o", chosen ?? byDefault, inputs),
    mayReplace: chosen !== undefined,
  };
  await checkOutputs(output);
  return output;
}

/** "contract.docx" with "clean" gives "contract.clean.docx". */
export const nameBeside = (document: string, word: string): string =>
  document.replace(/(\.do[ct][xm])?$/i, (ending) => `.${word}${ending || ".docx"}`);
