import { findClauses } from "../../core/contract/clauses/find-clauses.ts";
import type { Block, Snapshot } from "../../core/document/snapshot.ts";
import { languageOf } from "../../core/language/script.ts";
import { proposeEdits } from "../../features/edit/index.ts";
import {
  MAX_INSTRUCTION_LENGTH,
  MAX_SELECTED_BLOCKS,
  MAX_SELECTION_LENGTH,
} from "../../model/fields.ts";
import { connect } from "../../model/provider/connect.ts";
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
  const output = await documentOutput(options.output, nameBeside(file, "redline"), [file, ...sourcePaths(options)]);
  const host = await openDocument(file, options.author);
  const sources = await readSources(options);
  if (!options.block && !options.clause)
    return editContract(host, { ...options, instruction, output, sources }, terminal);
  const snapshot = await host.read();
  const selection = { snapshot, blocks: chooseBlocks(snapshot, options) };
  const settings = modelSettings(terminal);
  if (settings)
    announceSending(
      andSources(options.withContext
        ? "the whole contract"
        : `${String(selection.blocks.length)} paragraph(s)`, sources),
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

export function chooseBlocks(
  snapshot: Snapshot,
  { block: ids = [], clause: addresses = [] }: Pick<EditOptions, "block" | "clause">,
): Block[] {
  const chosen = new Set(ids);
  const unknown = ids.find((id) => !snapshot.blocks.some((block) => block.id === id));
  if (unknown !== undefined)
    throw new BadInput(`There is no block ${unknown}. "verbatim text" lists the blocks.`);
  for (const address of addresses) {
    const found = findClauses(snapshot, address);
    const [clause] = found;
    if (!clause)
      throw new BadInput(
        `There is no clause ${address}. Use --block with an id from "verbatim text".`,
      );
    if (found.length > 1) {
      throw new BadInput(
        `Several clauses are numbered ${address}, at ${found.map(({ marker }) => marker.line.block.id).join(", ")}. Use --block.`,
      );
    }
    for (const { block } of clause.lines) chosen.add(block.id);
  }

  const blocks = snapshot.blocks.filter(({ id, text }) => chosen.has(id) && text.trim() !== "");
  if (blocks.length === 0)
    throw new BadInput("Choose some text to edit, with --clause or --block.");
  if (
    blocks.length > MAX_SELECTED_BLOCKS ||
    blocks.reduce((sum, { text }) => sum + text.length, 0) > MAX_SELECTION_LENGTH
  ) {
    throw new BadInput(
      `Choose fewer clauses: the limit is ${String(MAX_SELECTED_BLOCKS)} paragraphs and ${String(MAX_SELECTION_LENGTH)} characters.`,
    );
  }
  return blocks;
}
