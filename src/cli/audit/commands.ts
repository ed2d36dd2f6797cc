import { collect, languageOption, type Registry } from "../registry.ts";
import type { AuditCommandOptions } from "./audit.ts";

export function auditingCommands({ command, terminal, finish }: Registry): void {
  command(
    "audit <file>",
    "check the arithmetic in a .docx, a PDF, a scan, a photo, an .xlsx or a CSV",
  )
    .option(
      "--contract <file>",
      "the .docx or PDF with the price, the penalty cap and the time to object",
    )
    .option("--playbook <name-or-file>", "also hold penalties to this playbook's cap")
    .option("--received <date>", "the day the statement came, as YYYY-MM-DD")
    .option("--value <cell=figure>", "what an unauditable cell says; may be repeated", collect)
    .option("--answer <question=answer>", "answer one of its questions; may be repeated", collect)
    .option("--all-pages", "read a scan even if its first page has nothing to audit")
    .option("--no-vision", "read scans on this computer, even if a vision model is set")
    .option("--no-meanings", "do not ask the model what the words of unchecked lines mean")
    .option("--letter <file>", "write a letter of objection, as .docx")
    .addOption(languageOption("of the findings and the letter"))
    .action(async (file: string, options: AuditCommandOptions) => {
      finish(await (await import("./audit.ts")).audit(file, options, terminal));
    });
}
