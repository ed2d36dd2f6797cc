import { collect, withSourceOptions, type Registry } from "../registry.ts";
import type { AskOptions, SearchOptions } from "./ask.ts";

const MEANING =
  "also search by meaning: on this machine, or by sending the contract to VERBATIM_EMBEDDING_MODEL if that is set";

export function askingCommands({ command, terminal, finish }: Registry): void {
  command("search <file> <query>", "find the clauses on a subject, with no AI service")
    .option("--limit <number>", "the most clauses to give", "10")
    .option("--meaning", MEANING)
    .action(async (file: string, query: string, options: SearchOptions) => {
      finish(await (await import("./ask.ts")).search(file, query, options, terminal));
    });
  withSourceOptions(
    command("ask <file> <question>", "answer a question from the contract, citing its clauses"),
  )
    .option("--clause <label>", "answer from this clause alone; may be repeated", collect)
    .option("--as <party>", "the party that we act for")
    .option("--with-context", "let the model read the whole contract")
    .option("--meaning", MEANING)
    .action(async (file: string, question: string, options: AskOptions) => {
      finish(await (await import("./ask.ts")).ask(file, question, options, terminal));
    });
}
