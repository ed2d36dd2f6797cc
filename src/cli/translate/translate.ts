import { structureOf } from "../../core/contract/clauses/find-clauses.ts";
import type { Selection } from "../../core/document/host.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import {
  allOf,
  makeBilingual,
  notesOn,
  translateSelection,
  unprovedIn,
  type TranslationRequest,
} from "../../features/translate/index.ts";
import { openForTranslation } from "../../hosts/docx/bilingual/bilingual-file.ts";
import { english } from "../../locales/english.ts";
import { connect } from "../../model/provider/connect.ts";
import { reportFailure, writeProposals } from "../edit/edit-report.ts";
import { chooseBlocks, type EditOptions } from "../edit/edit.ts";
import { openDocument, readDocx } from "../files.ts";
import { announceSending, modelSettings } from "../model.ts";
import type { Output } from "../output/output.ts";
import { documentOutput, nameBeside } from "../output/plan.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import { glossaryIn } from "./glossary.ts";
import { languagesFor } from "./languages.ts";

export interface TranslateOptions extends Pick<
  EditOptions,
  "output" | "author" | "block" | "clause" | "confirm"
> {
  readonly to: LanguageCode;
  readonly prevails?: LanguageCode | "none";
  readonly glossary?: string;
}

export async function translate(
  file: string,
  options: TranslateOptions,
  terminal: Terminal,
): Promise<Report> {
  const isSelection = Boolean(options.block ?? options.clause);
  const byDefault = nameBeside(file, isSelection ? "redline" : "bilingual");
  const output = await documentOutput(options.output, byDefault, [file, options.glossary]);
  return (isSelection ? inPlace : inTwoColumns)(file, output, options, terminal);
}

async function requestFor(
  selection: Selection,
  what: string,
  options: TranslateOptions,
  terminal: Terminal,
): Promise<TranslationRequest> {
  const languages = languagesFor(selection, options.to);
  const glossary = options.glossary === undefined ? undefined : await glossaryIn(options.glossary);
  const settings = modelSettings(terminal);
  if (settings) announceSending(what, settings, terminal);
  return { ...languages, glossary, run: connect(settings), concurrency: settings?.concurrency };
}

async function inPlace(
  file: string,
  output: Output,
  options: TranslateOptions,
  terminal: Terminal,
): Promise<Report> {
  const host = await openDocument(file, options.author);
  const snapshot = await host.read();
  const selection = { snapshot, blocks: chooseBlocks(snapshot, options) };
  const what = `${String(selection.blocks.length)} paragraph(s)`;
  const outcome = await translateSelection(
    selection,
    await requestFor(selection, what, options, terminal),
  );
  if (outcome.kind !== "value") return reportFailure(outcome);
  const proposals = outcome.value.proposals.map((one) =>
    isProposal(one)
      ? { ...one, untraced: one.untraced.filter(({ text }) => !options.confirm?.includes(text)) }
      : one,
  );
  return writeProposals(host, { ...outcome.value, proposals }, output);
}

async function inTwoColumns(
  file: string,
  output: Output,
  options: TranslateOptions,
  terminal: Terminal,
): Promise<Report> {
  const [copy, t] = [await openForTranslation(await readDocx(file)), english()];
  if (structureOf(copy.snapshot).sides.length > 0)
    throw new BadInput(t("translate.alreadyBilingual"));
  const all = allOf(copy.snapshot);
  const { from, to } = languagesFor(all, options.to);
  const { prevails = from } = options;
  if (![from, to, "none"].includes(prevails))
    throw new BadInput(`--prevails must be ${from}, ${to} or none.`);
  const outcome = await makeBilingual(copy, {
    ...(await requestFor(all, "the whole contract", options, terminal)),
    prevails: prevails === "none" ? undefined : prevails,
  });
  if (outcome.kind !== "value") return reportFailure(outcome);

  const { bytes, glossary, rows, failure } = outcome.value;
  const [unproved, notes] = [unprovedIn(outcome.value, t), notesOn(outcome.value, t)];
  const complete = rows.every(({ translation }) => translation !== undefined);
  return {
    exit: !complete ? EXIT.incomplete : unproved.length > 0 ? EXIT.refused : EXIT.done,
    files: [{ output, bytes }],
    json: { complete, from, to, glossary, unproved, notes, output: output.path },
    lines: [
      ...unproved.flatMap(({ clause, original, translation = "", faults }) => [
        `${clause}: ${faults.join(" ")}`,
        `  ${original}`,
        `  ${translation}`,
      ]),
      ...notes,
      `Wrote ${output.path}.`,
    ],
    notices: failure && reportFailure(failure).notices,
  };
}
