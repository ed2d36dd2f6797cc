import { DEFAULT_AUTHOR } from "../../hosts/docx/docx-host.ts";
import {
  collect,
  countryOption,
  languageOption,
  playbookOption,
  withSourceOptions,
  type Registry,
} from "../registry.ts";
import type { ReviewOptions } from "./review.ts";

export function reviewingCommands({ command, terminal, finish }: Registry): void {
  withSourceOptions(command("review <file>", "review a contract from one side against a playbook"))
    .requiredOption("--as <party>", "the party that you act for")
    .addOption(playbookOption())
    .addOption(countryOption())
    .option("--instruction <text>", "the client's instructions")
    .option("--no-scan", "do not send the whole contract to look for other risks")
    .option("--confirm <value>", "let an edit add or drop this value; may be repeated", collect)
    .option("-o, --output <file>", "write the amendments to this file, as tracked changes")
    .option("--author <name>", "the name on the tracked changes", DEFAULT_AUTHOR)
    .option(
      "--report <file>",
      "write the client's report, as .docx or .xlsx; may be repeated",
      collect,
    )
    .addOption(languageOption("of the advice and the report"))
    .option("--show-sent", "also print all that was sent to the model")
    .action(async (file: string, options: ReviewOptions) => {
      finish(await (await import("./review.ts")).review(file, options, terminal));
    });
}
