import { Option } from "commander";
import { collect, withSourceOptions, type Registry } from "../registry.ts";
import type { WriterOptions } from "./apply.ts";
import type { EditOptions } from "./edit.ts";
import type { RenameOptions } from "./rename.ts";

export function editingCommands({ command, writer, terminal, finish }: Registry): void {
  command("text <file>", "print a .docx or a PDF as numbered blocks").action(
    async (file: string) => {
      finish(await (await import("./text.ts")).text(file));
    },
  );
  writer("apply <file> <edits>", "write a JSON file of edits as tracked changes").action(
    async (file: string, edits: string, options: WriterOptions) => {
      finish(await (await import("./apply.ts")).apply(file, edits, options));
    },
  );
  withSourceOptions(
    writer(
      "edit <file>",
      "ask the model to change some clauses, or whichever the request concerns",
    ),
  )
    .requiredOption("--instruction <text>", "what should change")
    .option("--block <id>", "a block to send; may be repeated", collect)
    .option("--clause <label>", "a clause to send, with its sub-clauses; may be repeated", collect)
    .option("--as <party>", "the party that we act for")
    .option("--with-context", "let the model read the whole contract")
    .option("--confirm <value>", "let an edit add or drop this value; may be repeated", collect)
    .addOption(
      new Option("--plan-only", "show the plan, and draft nothing").conflicts(["block", "clause"]),
    )
    .action(async (file: string, options: EditOptions) => {
      finish(await (await import("./edit.ts")).edit(file, options, terminal));
    });
  writer("rename <file>", "rename a party or a term everywhere, with no model")
    .requiredOption("--from <name>", "the present name")
    .requiredOption("--to <name>", "the new name")
    .option("--look-alikes", "also change the words that may be something else")
    .action(async (file: string, options: RenameOptions) => {
      finish(await (await import("./rename.ts")).rename(file, options));
    });
}
