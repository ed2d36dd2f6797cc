import { languageOption, type Registry } from "../registry.ts";
import type { TableOptions } from "./table.ts";

export function tablingCommands({ command, terminal, finish }: Registry): void {
  command("table <folder>", "ask every contract in a folder the same questions")
    .option("--questions <file>", "one question a line, or a list in a .docx, .xlsx or CSV")
    .option("--playbook <name-or-file>", "add a column for each of this playbook's rules")
    .option("--as <party>", "the party that you act for, by name or role")
    .option("-o, --output <file>", "the workbook to write (default: table.xlsx)")
    .addOption(languageOption("of the answers (default: that of the questions)").default(undefined))
    .action(async (folder: string, options: TableOptions) => {
      finish(await (await import("./table.ts")).table(folder, options, terminal));
    });
}
