import { unusedAuthorOption, withSourceOptions, type Registry } from "../registry.ts";
import type { DraftOptions } from "./draft.ts";

export function draftingCommands({ command, terminal, finish }: Registry): void {
  withSourceOptions(command("draft <answers>", "draft a new contract from a YAML file of answers"))
    .option("-o, --output <file>", "the file to write (default: ANSWERS.docx)")
    .addOption(unusedAuthorOption())
    .action(async (file: string, options: DraftOptions) => {
      finish(await (await import("./draft.ts")).draft(file, options, terminal));
    });
}
