import path from "node:path";
import type { TFunction } from "i18next";
import { knownAmong } from "../../core/source/source.ts";
import { assemble } from "../../features/draft/index.ts";
import { blanksIn } from "../../features/draft/assemble.ts";
import { MOST_PERSONS } from "../../features/draft/answers.ts";
import { LOCAL_KINDS } from "../../features/draft/kinds.ts";
import { requestsIn, withheldIn } from "../../features/draft/passages.ts";
import { readAnswers, type AnswersProblem } from "../../features/draft/read-answers.ts";
import { tailor } from "../../features/draft/index.ts";
import { isComplete, needsModel } from "../../features/draft/tailor.ts";
import { draftWarnings } from "../../features/draft/wording.ts";
import { writeDraft } from "../../features/draft/write-draft.ts";
import { translator } from "../../locales/translator.ts";
import { connect } from "../../model/provider/connect.ts";
import { readInput } from "../files.ts";
import { announceSending, HOW_TO_SWITCH_ON, modelSettings } from "../model.ts";
import { documentOutput } from "../output/plan.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import { andSources, readSources, sourcePaths, type SourceOptions } from "../sources.ts";
import { builtInTemplates } from "./templates.ts";

export interface DraftOptions extends SourceOptions {
  readonly output?: string;
}

const MOST_BYTES = 1024 * 1024;
const MOST_PROBLEMS = 10;

export async function draft(
  file: string,
  options: DraftOptions,
  terminal: Terminal,
): Promise<Report> {
  const t = translator("en");
  const reading = readAnswers(await readInput(file, MOST_BYTES), builtInTemplates);
  if ("problems" in reading) {
    const problems = reading.problems.slice(0, MOST_PROBLEMS);
    throw new BadInput(
      problems.map((one) => `${file}, line ${String(one.line)}: ${describe(one, t)}`).join(" "),
    );
  }
  const { dir, name } = path.parse(file);
  const output = await documentOutput(options.output, path.join(dir, `${name}.docx`), [
    file,
    ...sourcePaths(options),
  ]);
  const sources = await readSources(options);
  const { answers, outline } = reading;
  const template = builtInTemplates(answers.kind, answers.language, answers.country);

  const wantsModel = needsModel(answers, outline, sources);
  const settings = wantsModel ? modelSettings(terminal) : undefined;
  if (settings)
    announceSending(
      andSources("the clauses and your notes", knownAmong(sources)),
      settings,
      terminal,
    );
  const tailored = await tailor(template, answers, outline, settings && connect(settings), {
    sources,
  });
  const contract = assemble(template, answers, tailored.outline);

  const [complete, blanks, warnings] = [
    isComplete(tailored),
    blanksIn(contract),
    draftWarnings(tailored, answers, t),
  ];
  const { passages = [] } = tailored;
  const notes = { used: requestsIn(passages), withheld: withheldIn(passages) };
  return {
    exit: complete ? EXIT.done : EXIT.incomplete,
    files: [{ output, bytes: await writeDraft(contract) }],
    json: {
      complete,
      aiDrafted: contract.isAiDrafted,
      title: contract.title,
      clauses: contract.clauses.map(({ heading, paragraphs, origin }) => ({
        heading,
        paragraphs,
        origin,
      })),
      blanks,
      warnings,
      notes,
      output: output.path,
    },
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

function describe({ code, field, value, choices }: AnswersProblem, t: TFunction): string {
  if (code === "not-a-choice" && choices.includes(LOCAL_KINDS[0]))
    return `${t("playbook.problem.not-a-choice", { field, choices })} With “other”, describe it in the terms contract-title and subject.`;
  switch (code) {
    case "not-utf8":
    case "syntax":
    case "tab":
    case "hash":
    case "comma":
    case "symbol":
    case "repeated-field":
    case "unknown-field":
    case "missing-field":
    case "not-a-choice":
    case "wrong-kind":
      return t(`playbook.problem.${code}`, { field, choices });
    case "not-a-map":
      return "This is not an answers file. It needs kind, language and side.";
    case "newer":
      return "These answers are for a later version of Verbatim.";
    case "two-parties":
      return "Give two parties at most, each on its own line under its role.";
    case "too-many-persons":
      return `A party may be ${String(MOST_PERSONS)} persons at most.`;
    case "no-template":
      return `This kind needs one of these as its country, with that language: ${choices}.`;
    case "too-many-clauses":
      return t("draft.outline.full");
    default:
      return `“${field}” is “${value}”. ${t(`draft.unreadable.${code}`)}`;
  }
}
