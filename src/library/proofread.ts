import type { Snapshot } from "../core/document/snapshot.ts";
import { findingOf, limitsOf, proofread as read } from "../features/proofread/index.ts";
import { translator } from "../locales/translator.ts";
import { connect } from "../model/provider/connect.ts";
import { checkLanguage } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import type { Proofreading, ProofreadOptions } from "./types.ts";

export async function proofread(
  snapshot: Snapshot,
  { model, language = "en" }: ProofreadOptions,
): Promise<Proofreading> {
  checkLanguage("language", language);
  const [done, t] = [
    await read(snapshot, language, connect(settingsFor(model))),
    translator(language),
  ];
  return {
    complete: !done.failure,
    findings: done.slips.map((slip) => findingOf(slip, t)),
    notes: limitsOf(done, t),
  };
}
