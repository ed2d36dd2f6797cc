import type { EditOptions } from "../edit.ts";
import { collect, type Registry } from "./registry.ts";

export function editingCommands({ writer, terminal, finish }: Registry): void {
  writer("edit <file>", "ask the model to change some clauses")
    .requiredOption("--instruction <text>", "what should change")
    .option("--block <id>", "a block to send; may be repeated", collect)
    .option("--clause <label>", "a clause to send, with its sub-clauses; may be repeated", collect)
    .option("--confirm <value>", "let an edit add or drop this value; may be repeated", collect)
    .action(async (file: string, options: EditOptions) => {
      finish(await (await import("../edit.ts")).edit(file, options, terminal));
    });
}
