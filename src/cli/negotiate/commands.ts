import { Option } from "commander";
import type { WriterOptions } from "../edit/apply.ts";
import {
  collect,
  countryOption,
  languageOption,
  playbookOption,
  unusedAuthorOption,
  type Registry,
} from "../registry.ts";
import type { ChangesOptions } from "./changes.ts";
import type { ResolveOptions } from "./resolve.ts";

export function negotiatingCommands({ command, writer, terminal, finish }: Registry): void {
  command("changes <file>", "list the other side's revisions and comments as issues")
    .option(
      "--sent <file>",
      "the version that you last sent, to find untracked changes and trace your asks",
    )
    .option("--ours <author>", "an author on your side; may be repeated", collect)
    .option("--as <party>", "the party that you act for, to weigh each issue against a playbook")
    .addOption(playbookOption())
    .addOption(countryOption())
    .option("--instruction <text>", "the client's instructions")
    .option("--no-scan", "send the model only the changed clauses, and not the whole contract")
    .option(
      "--report <file>",
      "write the client's issues list, as .docx or .xlsx; may be repeated",
      collect,
    )
    .addOption(languageOption("of the advice and the report"))
    .action(async (file: string, options: ChangesOptions) => {
      finish(await (await import("./changes.ts")).changes(file, options, terminal));
    });
  writer("compare <old> <new>", "write OLD with NEW's differences as tracked changes").action(
    async (old: string, fresh: string, options: WriterOptions) => {
      finish(await (await import("./compare.ts")).compare(old, fresh, options));
    },
  );
  command("resolve <file>", "accept or reject tracked changes")
    .option(
      "-o, --output <file>",
      "the file to write (default: FILE.accepted.docx or FILE.rejected.docx)",
    )
    .addOption(unusedAuthorOption())
    .addOption(new Option("--accept", "accept them").conflicts("reject"))
    .option("--reject", "reject them")
    .option("--by <author>", "only this author's; may be repeated", collect)
    .action(async (file: string, options: ResolveOptions) => {
      finish(await (await import("./resolve.ts")).resolve(file, options));
    });
  command("clean <file>", "write a copy with no revisions, comments, hidden text or metadata")
    .option("-o, --output <file>", "the file to write (default: FILE.clean.docx)")
    .addOption(unusedAuthorOption())
    .action(async (file: string, options: WriterOptions) => {
      finish(await (await import("./clean.ts")).clean(file, options));
    });
}
