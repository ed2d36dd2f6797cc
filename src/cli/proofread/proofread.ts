import type { LanguageCode } from "../../core/language/language.ts";
import { findingOf, limitsOf, proofread } from "../../features/proofread/index.ts";
import { translator } from "../../locales/translator.ts";
import { connect } from "../../model/provider/connect.ts";
import type { WriterOptions } from "../edit/apply.ts";
import { reportFailure, writeProposals } from "../edit/edit-report.ts";
import { openDocument, readContract, scanNotices } from "../files.ts";
import { announceSending, modelSettings } from "../model.ts";
import { documentOutput } from "../output/plan.ts";
import { EXIT, type Report, type Terminal } from "../report.ts";

export interface ProofreadOptions extends WriterOptions {
  readonly language: LanguageCode;
}

export async function proofreadFile(
  file: string,
  { output: name, author, language }: ProofreadOptions,
  terminal: Terminal,
): Promise<Report> {
  const output = name === undefined ? undefined : await documentOutput(name, name, [file]);
  const host = output && (await openDocument(file, author));
  const snapshot = await (host?.read() ?? readContract(file));
  const [settings, t] = [modelSettings(terminal), translator(language)];
  if (settings) announceSending("the whole contract", settings, terminal);

  const done = await proofread(snapshot, language, connect(settings));
  const { slips, setAside, isInParts } = done;
  const failed = done.failure && reportFailure(done.failure);
  if (failed && slips.length === 0) return { ...failed, json: { ...failed.json, findings: [] } };

  const findings = slips.map((slip) => findingOf(slip, t));
  const proposals = slips.flatMap(({ fix }) => fix ?? []);
  const written = host && (await writeProposals(host, { proposals, note: "" }, output));
  return {
    exit: failed?.exit ?? (slips.length > 0 ? EXIT.refused : EXIT.done),
    files: written?.files,
    json: { ...failed?.json, ...written?.json, complete: !failed, findings, setAside, isInParts },
    lines: [
      t(slips.length > 0 ? "proofread.byAi" : "proofread.none"),
      ...findings.flatMap(({ rule, message, evidence, edits, held }) => [
        `${message} [${rule}]`,
        ...evidence.map(
          ({ block, clause, quote }) => `  ${[block, clause].filter(Boolean).join(", ")}: ${quote}`,
        ),
        ...[...edits, ...held.map(({ edit }) => edit)].flatMap((edit) =>
          "replacement" in edit ? `  ${edit.quote} → ${edit.replacement}` : [],
        ),
      ]),
      ...(written?.lines ?? []),
    ],
    notices: [...scanNotices(snapshot), ...limitsOf(done, t), ...(failed?.notices ?? [])],
  };
}
