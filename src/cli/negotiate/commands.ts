import { Option } from "commander";
import { LANGUAGE_CODES } from "../../core/language/language.ts";
import { VARIETIES } from "../../features/rehearse/roles/fields.ts";
import type { WriterOptions } from "../edit/apply.ts";
import { collect, type Registry } from "../registry.ts";
import type { ChangesOptions } from "./changes.ts";
import type { RehearseOptions } from "./rehearse.ts";
import type { ResolveOptions } from "./resolve.ts";

const OURS = "an author on your side; may be repeated";
const PLAYBOOK = "a built-in playbook or a YAML file (default: the best fit)";

export function negotiatingCommands({ command, writer, terminal, finish }: Registry): void {
  const language = (of: string): Option =>
    new Option("--language <code>", of).choices(LANGUAGE_CODES).default("en");

  command("changes <file>", "list the other side's revisions and comments as issues")
    .option(
      "--sent <file>",
      "the version that you last sent, to find untracked changes and trace your asks",
    )
    .option("--ours <author>", OURS, collect)
    .option("--as <party>", "the party that you act for, to weigh each issue against a playbook")
    .option("--playbook <name-or-file>", PLAYBOOK)
    .option(
      "--report <file>",
      "write the client's issues list, as .docx or .xlsx; may be repeated",
      collect,
    )
    .addOption(language("of the explanations and the report"))
    .action(async (file: string, options: ChangesOptions) => {
      finish(await (await import("./changes.ts")).changes(file, options, terminal));
    });
  writer("compare <old> <new>", "write OLD with NEW's differences as tracked changes").action(
    async (old: string, fresh: string, options: WriterOptions) => {
      finish(await (await import("./compare.ts")).compare(old, fresh, options));
    },
  );
  writer(
    "resolve <file>",
    "accept or reject tracked changes (default output: FILE.accepted.docx or FILE.rejected.docx)",
  )
    .addOption(new Option("--accept", "accept them").conflicts("reject"))
    .option("--reject", "reject them")
    .option("--by <author>", "only this author's; may be repeated", collect)
    .action(async (file: string, options: ResolveOptions) => {
      finish(await (await import("./resolve.ts")).resolve(file, options));
    });
  writer(
    "clean <file>",
    "write a copy with no revisions, comments, hidden text or metadata (default output: FILE.clean.docx)",
  ).action(async (file: string, options: WriterOptions) => {
    finish(await (await import("./clean.ts")).clean(file, options));
  });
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
      `${OURS} (default: Verbatim if it is there, and otherwise all)`,
      collect,
    )
    .option("--playbook <name-or-file>", PLAYBOOK)
    .addOption(language("of the interviews"))
    .action(async (file: string, options: RehearseOptions) => {
      finish(await (await import("./rehearse.ts")).rehearseFile(file, options, terminal));
    });
}
