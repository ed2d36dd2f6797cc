import { Option } from "commander";
import { VARIETIES } from "../../features/rehearse/varieties.ts";
import {
  collect,
  countryOption,
  languageOption,
  playbookOption,
  type Registry,
} from "../registry.ts";
import type { RehearseOptions } from "./rehearse.ts";

export function rehearsingCommands({ command, terminal, finish }: Registry): void {
  command("rehearse <file>", "simulate how the other side may answer your tracked changes")
    .requiredOption("--as <party>", "the party that you act for")
    .option("--hope <text>", "what you hope for; only the critic sees it")
    .option("--counterparty <text>", "what you know of the other side")
    .option("--notes <file>", "a text file of notes on the other side")
    .option("--people <number>", "how many to interview", "3")
    .addOption(
      new Option("--variety <level>", "how much they differ").choices(VARIETIES).default("mixed"),
    )
    .option(
      "--ours <author>",
      "an author on your side; may be repeated (default: Verbatim if it is there, and otherwise all)",
      collect,
    )
    .addOption(playbookOption())
    .addOption(countryOption())
    .addOption(languageOption("of the interviews"))
    .action(async (file: string, options: RehearseOptions) => {
      finish(await (await import("./rehearse.ts")).rehearseFile(file, options, terminal));
    });
}
