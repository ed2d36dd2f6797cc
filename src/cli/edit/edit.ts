import type { Block, Snapshot } from "../../core/document/snapshot.ts";
import { languageOf } from "../../core/language/script.ts";
import { proposeEdits } from "../../features/edit/index.ts";
import { blocksToEdit } from "../../library/choices.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { connect } from "../../model/provider/connect.ts";
import { COMMAND_LINE } from "../caller.ts";
import { openDocument } from "../files.ts";
import { announceSending, briefingOf, modelSettings, type BriefingOptions } from "../model.ts";
import { documentOutput, nameBeside } from "../output/plan.ts";
import { BadInput, type Report, type Terminal } from "../report.ts";
import { andSources, readSources, sourcePaths, type SourceOptions } from "../sources.ts";
import type { WriterOptions } from "./apply.ts";
import { editContract } from "./edit-contract.ts";
import { reportFailure, writeProposals } from "./edit-report.ts";

export interface EditOptions extends WriterOptions, BriefingOptions, SourceOptions {
  readonly instruction: string;
  readonly block?: readonly string[];
  readonly clause?: readonly string[];
  readonly confirm?: readonly string[];
  readonly planOnly?: boolean;
}

export async function edit(
  file: string,
  options: EditOptions,
  terminal: Terminal,
): Promise<Report> {
  const instruction = options.instruction.trim();
  if (instruction === "" || instruction.length > MAX_INSTRUCTION_LENGTH) {
    throw new BadInput(
      `--instruction must say what to change, in up to ${String(MAX_INSTRUCTION_LENGTH)} characters.`,
    );
  }
  const output = await documentOutput(options.output, nameBeside(file, "redline"), [
    file,
    ...sourcePaths(options),
  ]);
  const host = await openDocument(file, options.author);
  const sources = await readSources(options);
  if (!options.block && !options.clause)
    return editContract(host, { ...options, instruction, output, sources }, terminal);
  const snapshot = await host.read();
  const selection = { snapshot, blocks: chooseBlocks(snapshot, options) };
  const settings = modelSettings(terminal);
  if (settings)
    announceSending(
      andSources(
        options.withContext
          ? "the whole contract"
          : `${String(selection.blocks.length)} paragraph(s)`,
        sources,
      ),
      settings,
      terminal,
    );

  const outcome = await proposeEdits(
    {
      selection,
      instruction,
      language: languageOf(instruction),
      confirmed: options.confirm,
      sources,
      ...briefingOf(options),
    },
    connect(settings),
  );
  return outcome.kind === "value"
    ? writeProposals(host, outcome.value, output)
    : reportFailure(outcome);
}

export const chooseBlocks = (
  snapshot: Snapshot,
  { block = [], clause = [] }: Pick<EditOptions, "block" | "clause">,
): Block[] => blocksToEdit(snapshot, block, clause, COMMAND_LINE);
