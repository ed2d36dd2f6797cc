import { failureKey } from "../ai/outcome.ts";
import { connect } from "../ai/provider/connect.ts";
import { MAX_INSTRUCTION_LENGTH, MAX_SELECTED_BLOCKS, MAX_SELECTION_LENGTH } from "../ai/fields.ts";
import { proposeEdits, type Proposal } from "../ai/workflows/edit.ts";
import { findClauses } from "../core/contract/clauses/find-clauses.ts";
import { blockId, type Block, type Snapshot } from "../core/document/snapshot.ts";
import { applyVerified } from "../core/edit/batch.ts";
import { refuse } from "../core/edit/outcome.ts";
import { wordingOf } from "../core/edit/verify.ts";
import { languageOf } from "../core/language/script.ts";
import { PARAGRAPH_BREAK } from "../core/text/characters.ts";
import { messages } from "../locales/en.ts";
import type { WriterOptions } from "./apply.ts";
import { openDocument, outputPath, writeAtomically } from "./files.ts";
import { HOW_TO_SWITCH_ON, modelSettings } from "./model.ts";
import { BadInput, describeResult, EXIT, exitFor, type Report, type Terminal } from "./report.ts";

export interface EditOptions extends WriterOptions {
  readonly instruction: string;
  readonly block?: readonly string[];
  readonly clause?: readonly string[];
  readonly confirm?: readonly string[];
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
  const output = await outputPath(options.output, file);
  const host = await openDocument(file, options.author);
  const snapshot = await host.read();
  const selection = { snapshot, blocks: chooseBlocks(snapshot, options) };
  const settings = modelSettings(terminal);
  if (settings)
    terminal.err(
      `Sending ${String(selection.blocks.length)} paragraph(s) to ${settings.model} at ${new URL(settings.baseUrl).host}.\n`,
    );

  const outcome = await proposeEdits(
    { selection, instruction, language: languageOf(instruction), confirmed: options.confirm },
    connect(settings),
  );
  if (outcome.kind !== "value") {
    const failure = failureKey(outcome);
    const error = failure === "off" ? HOW_TO_SWITCH_ON : messages.failure[failure];
    return {
      exit: EXIT.incomplete,
      json: { complete: false, results: [], failure, error },
      lines: [],
      notices: [error],
    };
  }

  const { proposals, note } = outcome.value;
  const written = await applyVerified(
    proposals.map(({ verdict, untraced }) => (untraced.length > 0 ? refuse("untraced") : verdict)),
    (edits) => host.write(edits),
  );
  await writeAtomically(output, await host.save());
  const details = proposals.map(detailsOf);
  const lines = written.flatMap((result, index) => [
    describeResult(result, index),
    ...Object.entries(details[index] ?? {}).flatMap(([name, value]) =>
      value ? `  ${name}: ${value}` : [],
    ),
    ...(proposals[index]?.untraced ?? []).map(
      ({ text, change }) => `  ${change} with no source: ${text} (allow it with --confirm)`,
    ),
    ...(proposals[index]?.flips ?? []).map((flip) => `  ${messages.flip[flip]}`),
  ]);
  return {
    exit: exitFor(written),
    json: {
      complete: true,
      results: written.map((result, index) => ({
        ...result,
        ...details[index],
        untraced: proposals[index]?.untraced,
        flips: proposals[index]?.flips,
      })),
      note,
      output,
    },
    lines: [...lines, ...(note ? [`The AI's note: ${note}`] : []), `Wrote ${output}.`],
  };
}

/** Only verified wording is shown: a refused edit's text may be invented. */
function detailsOf({ verdict, explanation }: Proposal): Record<string, string> {
  if (verdict.status === "refused") return {};
  const { place, original, comment } = verdict.edit;
  return {
    block: blockId(place.index),
    quote: original.replaceAll(PARAGRAPH_BREAK, "\n"),
    replacement: wordingOf(verdict.edit),
    comment,
    explanation,
  };
}

function chooseBlocks(
  snapshot: Snapshot,
  { block: ids = [], clause: addresses = [] }: EditOptions,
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
