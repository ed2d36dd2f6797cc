import { DEFAULT_AUTHOR } from "../../hosts/docx/docx-host.ts";
import { languageOption, type Registry } from "../registry.ts";
import type { ProofreadOptions } from "./proofread.ts";

export function proofreadingCommands({ command, terminal, finish }: Registry): void {
  command("proofread <file>", "have the model read the whole contract for slips of meaning")
    .option("-o, --output <file>", "write its fixes there, as tracked changes")
    .option("--author <name>", "the name on the tracked changes", DEFAULT_AUTHOR)
    .addOption(languageOption("the language of the findings"))
    .action(async (file: string, options: ProofreadOptions) => {
      finish(await (await import("./proofread.ts")).proofreadFile(file, options, terminal));
    });
}
