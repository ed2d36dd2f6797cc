import type { LanguageCode } from "../../core/language/language.ts";
import { glossaryAsYaml, readGlossary } from "../../features/translate/glossary-file.ts";
import { allOf, draftGlossary, type Glossary } from "../../features/translate/index.ts";
import { connect } from "../../model/provider/connect.ts";
import { reportFailure } from "../edit/edit-report.ts";
import { openDocument, readInput } from "../files.ts";
import { announceSending, modelSettings } from "../model.ts";
import { checkOutputs, nameBeside, namedOutput } from "../output/plan.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import { languagesFor } from "./languages.ts";

export interface GlossaryOptions {
  readonly to: LanguageCode;
  readonly output?: string;
}

const MOST_BYTES = 1024 * 1024;

export async function glossary(
  file: string,
  { to, output: name }: GlossaryOptions,
  terminal: Terminal,
): Promise<Report> {
  const byDefault = nameBeside(file, "glossary").replace(/\w+$/, "yaml");
  const output = {
    ...namedOutput("-o", name ?? byDefault, [file], ["yaml", "yml"]),
    mayReplace: name !== undefined,
  };
  await checkOutputs(output);
  const all = allOf(await (await openDocument(file)).read());
  const [languages, settings] = [languagesFor(all, to), modelSettings(terminal)];
  if (settings) announceSending("the whole contract", settings, terminal);
  const drafted = await draftGlossary(all, { ...languages, run: connect(settings) });
  if (drafted.kind !== "value") return reportFailure(drafted);
  return {
    exit: EXIT.done,
    files: [{ output, bytes: new TextEncoder().encode(glossaryAsYaml(drafted.value)) }],
    json: { complete: true, glossary: drafted.value, output: output.path },
    lines: [`Wrote ${output.path}. Edit it, and give it to "verbatim translate" with --glossary.`],
  };
}

export async function glossaryIn(file: string): Promise<Glossary> {
  const read = readGlossary(await readInput(file, MOST_BYTES));
  if (!("line" in read)) return read;
  throw new BadInput(
    `${file}, line ${String(read.line)}: a glossary is a UTF-8 file with "terms:" and "names:", and under each, an indented line for each entry, "original: translation". Give each term once, and put one that has punctuation in quotation marks.`,
  );
}
