import { Command, CommanderError, Option } from "commander";
import { LANGUAGE_CODES } from "../core/language/language.ts";
import { DEFAULT_AUTHOR } from "../hosts/docx/docx-host.ts";
import { askingCommands } from "./ask/commands.ts";
import { auditingCommands } from "./audit/commands.ts";
import { draftingCommands } from "./draft/commands.ts";
import { apply, type WriterOptions } from "./edit/apply.ts";
import { editingCommands } from "./edit/commands.ts";
import { text } from "./edit/text.ts";
import { negotiatingCommands } from "./negotiate/commands.ts";
import { writeOutputs } from "./output/write.ts";
import { collect } from "./registry.ts";
import {
  EXIT,
  printable,
  printableJson,
  reportOfError,
  type Report,
  type Terminal,
} from "./report.ts";
import type { ReviewOptions } from "./review/review.ts";
import type { ManifestOptions } from "./serve/manifest.ts";
import type { ServeOptions } from "./serve/serve.ts";

/** Runs one command line, and gives its exit status. */
export async function runCli(argv: readonly string[], terminal: Terminal): Promise<number> {
  let report: Report = { exit: EXIT.done, json: {}, lines: [] };
  const program = new Command("verbatim")
    .description("Verified edits to contracts, as tracked changes.")
    .exitOverride()
    .configureOutput({
      writeOut: (output) => {
        terminal.out(output);
      },
      writeErr: (output) => {
        terminal.err(output);
      },
    });
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).option("--json", "print one JSON object");
  const writer = (name: string, description: string): Command =>
    command(name, description)
      .option("-o, --output <file>", "the file to write (default: FILE.redline.docx)")
      .option("--author <name>", "the name on the tracked changes", DEFAULT_AUTHOR);

  command("text <file>", "print a .docx as numbered blocks").action(async (file: string) => {
    report = await text(file);
  });
  writer("apply <file> <edits>", "write a JSON file of edits as tracked changes").action(
    async (file: string, edits: string, options: WriterOptions) => {
      report = await apply(file, edits, options);
    },
  );
  // The checks, the model's client and the server load only for the commands that use them.
  command("check <files...>", "proofread contracts and list their dates, with no model").action(
    async (files: string[]) => {
      report = await (await import("./check/check.ts")).check(files);
    },
  );
  const finish = (made: Report): void => {
    report = made;
  };
  for (const declare of [
    editingCommands,
    askingCommands,
    draftingCommands,
    negotiatingCommands,
    auditingCommands,
  ])
    declare({ command, writer, terminal, finish });
  command("review <file>", "review a contract from one side against a playbook")
    .requiredOption("--as <party>", "the party that you act for")
    .option(
      "--playbook <name-or-file>",
      "a built-in playbook or a YAML file (default: the best fit)",
    )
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
    .addOption(
      new Option("--language <code>", "of the advice and the report")
        .choices(LANGUAGE_CODES)
        .default("en"),
    )
    .option("--show-sent", "also print all that was sent to the model")
    .action(async (file: string, options: ReviewOptions) => {
      report = await (await import("./review/review.ts")).review(file, options, terminal);
    });
  command("serve", "serve the pane, the browser app and the roles")
    .option("--port <number>", "the port", "3000")
    .option("--host <address>", "the address; beyond loopback, only with a sign-in", "127.0.0.1")
    .option("--cert <file>", "serve HTTPS with this certificate")
    .option("--key <file>", "the certificate's private key")
    .action(async (options: ServeOptions) => {
      report = await (await import("./serve/serve.ts")).serve(options, terminal);
    });
  command("manifest", "write the Word add-in's manifest for a server")
    .requiredOption("--url <address>", "where the server is, such as https://verbatim.example.com")
    .option("-o, --output <file>", "the file to write", "verbatim-manifest.xml")
    .action(async (options: ManifestOptions) => {
      report = (await import("./serve/manifest.ts")).manifest(options);
    });

  try {
    await program.parseAsync(argv, { from: "user" });
    const { files, notices = [] } = report;
    if (files) report = { ...report, notices: [...notices, ...(await writeOutputs(files))] };
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
    report = reportOf(error);
  }
  const asLines = (lines: readonly string[]): string =>
    lines.map((line) => `${printable(line)}\n`).join("");
  terminal.out(argv.includes("--json") ? `${printableJson(report.json)}\n` : asLines(report.lines));
  terminal.err(asLines(report.notices ?? []));
  return report.exit;
}

function reportOf(error: unknown): Report {
  // Commander has printed its own message.
  return error instanceof CommanderError
    ? { exit: EXIT.badInput, lines: [], json: { error: error.message } }
    : reportOfError(error);
}
