import { Command, CommanderError } from "commander";
import { DEFAULT_AUTHOR } from "../hosts/docx/docx-host.ts";
import { askingCommands } from "./ask/commands.ts";
import { auditingCommands } from "./audit/commands.ts";
import { checkingCommands } from "./check/commands.ts";
import { doctorCommands } from "./doctor/commands.ts";
import { draftingCommands } from "./draft/commands.ts";
import { editingCommands } from "./edit/commands.ts";
import { mcpCommands } from "./mcp/commands.ts";
import { negotiatingCommands } from "./negotiate/commands.ts";
import { writeOutputs } from "./output/write.ts";
import { playbookCommands } from "./playbook/commands.ts";
import { proofreadingCommands } from "./proofread/commands.ts";
import { rehearsingCommands } from "./rehearse/commands.ts";
import {
  EXIT,
  printable,
  printableJson,
  reportOfError,
  type Report,
  type Terminal,
} from "./report.ts";
import { reviewingCommands } from "./review/commands.ts";
import { servingCommands } from "./serve/commands.ts";
import { tablingCommands } from "./table/commands.ts";
import { translatingCommands } from "./translate/commands.ts";

const COMMANDS = [
  checkingCommands,
  proofreadingCommands,
  editingCommands,
  askingCommands,
  tablingCommands,
  draftingCommands,
  translatingCommands,
  reviewingCommands,
  playbookCommands,
  negotiatingCommands,
  rehearsingCommands,
  auditingCommands,
  mcpCommands,
  servingCommands,
  doctorCommands,
];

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

  const finish = (made: Report): void => {
    report = made;
  };
  for (const declare of COMMANDS) declare({ command, writer, terminal, finish });

  let ofWriting: readonly string[] = [];
  try {
    await program.parseAsync(argv, { from: "user" });
    if (report.files) ofWriting = await writeOutputs(report.files);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
    report = reportOf(error);
  }
  const asLines = (lines: readonly string[]): string =>
    lines.map((line) => `${printable(line)}\n`).join("");
  terminal.out(argv.includes("--json") ? `${printableJson(report.json)}\n` : asLines(report.lines));
  terminal.err(asLines([...(report.notices ?? []), ...ofWriting]));
  return report.exit;
}

function reportOf(error: unknown): Report {
  // Commander has printed its own message.
  return error instanceof CommanderError
    ? { exit: EXIT.badInput, lines: [], json: { error: error.message } }
    : reportOfError(error);
}
