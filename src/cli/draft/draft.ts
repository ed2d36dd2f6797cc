import path from "node:path";
import { knownAmong } from "../../core/source/source.ts";
import { readAnswers } from "../../features/draft/read-answers.ts";
import { needsModel } from "../../features/draft/tailor.ts";
import { builtInTemplates } from "../../library/built-in-templates.ts";
import { draftFrom, MOST_ANSWER_BYTES, problemsInWords } from "../../library/results/draft.ts";
import { connect } from "../../model/provider/connect.ts";
import { readInput } from "../files.ts";
import { announceSending, HOW_TO_SWITCH_ON, modelSettings } from "../model.ts";
import { documentOutput } from "../output/plan.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import { andSources, readSources, sourcePaths, type SourceOptions } from "../sources.ts";

export interface DraftOptions extends SourceOptions {
  readonly output?: string;
}

export async function draft(
  file: string,
  options: DraftOptions,
  terminal: Terminal,
): Promise<Report> {
  const reading = readAnswers(await readInput(file, MOST_ANSWER_BYTES), builtInTemplates);
  if ("problems" in reading)
    throw new BadInput(problemsInWords(reading.problems, `${file}, line`).join(" "));
  const { dir, name } = path.parse(file);
  const output = await documentOutput(options.output, path.join(dir, `${name}.docx`), [
    file,
    ...sourcePaths(options),
  ]);
  const sources = await readSources(options);
  const wantsModel = needsModel(reading.answers, reading.outline, sources);
  const settings = wantsModel ? modelSettings(terminal) : undefined;
  if (settings)
    announceSending(
      andSources("the clauses and your notes", knownAmong(sources)),
      settings,
      terminal,
    );
  const { bytes, ...made } = await draftFrom(reading, settings && connect(settings), sources);
  const { complete, warnings, notes, blanks } = made;
  return {
    exit: complete ? EXIT.done : EXIT.incomplete,
    files: [{ output, bytes }],
    json: { ...made, output: output.path },
    lines: [
      ...warnings,
      ...notes.used.map((text) => `Drafted from your note: ${text}`),
      ...notes.withheld.map((text) => `Kept out of the drafting: ${text}`),
      ...(blanks.length > 0 ? [`Blanks to fill in: ${blanks.join(", ")}`] : []),
      `Wrote ${output.path}.`,
    ],
    notices: wantsModel && !settings ? [HOW_TO_SWITCH_ON] : [],
  };
}
