import { Option } from "commander";
import { LANGUAGE_CODES } from "../../core/language/language.ts";
import { collect, type Registry } from "../registry.ts";
import type { GlossaryOptions } from "./glossary.ts";
import type { TranslateOptions } from "./translate.ts";

const toOption = (): Option =>
  new Option("--to <code>", "the language to translate into")
    .choices(LANGUAGE_CODES)
    .makeOptionMandatory();

export function translatingCommands({ command, terminal, finish }: Registry): void {
  command(
    "translate <file>",
    "make a two-column bilingual contract, or translate some clauses in place",
  )
    .addOption(toOption())
    .addOption(
      new Option("--prevails <code>", "the text that prevails (default: the original)")
        .choices([...LANGUAGE_CODES, "none"])
        .conflicts(["block", "clause"]),
    )
    .option("--glossary <file>", "the terms and names, as `verbatim glossary` writes them")
    .option("--block <id>", "a block to translate as a tracked change; may be repeated", collect)
    .option("--clause <label>", "the same for a clause, with its sub-clauses", collect)
    .option("--confirm <value>", "let this stand in one language alone; may be repeated", collect)
    .option(
      "-o, --output <file>",
      "the file to write (default: FILE.bilingual.docx or FILE.redline.docx)",
    )
    .option("--author <name>", "the name on the tracked changes")
    .action(async (file: string, options: TranslateOptions) => {
      finish(await (await import("./translate.ts")).translate(file, options, terminal));
    });
  command("glossary <file>", "draft a translation of each defined term and name, for you to edit")
    .addOption(toOption())
    .option("-o, --output <file>", "the file to write (default: FILE.glossary.yaml)")
    .action(async (file: string, options: GlossaryOptions) => {
      finish(await (await import("./glossary.ts")).glossary(file, options, terminal));
    });
}
