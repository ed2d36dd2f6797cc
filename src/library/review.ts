import { understand } from "../core/contract/contract.ts";
import { partiesOf, sidesOf } from "../core/contract/sides.ts";
import type { Snapshot } from "../core/document/snapshot.ts";
import { findingsOf } from "../features/review/findings.ts";
import { adviceOf } from "../features/review/advice.ts";
import { runReview } from "../features/review/index.ts";
import { proposalsOf } from "../features/review/proposals.ts";
import { reviewReport } from "../features/review/report.ts";
import { isComplete } from "../features/review/review.ts";
import { translator } from "../locales/translator.ts";
import { connect } from "../model/provider/connect.ts";
import { checkLanguage, InputError } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import { openSources, playbookFor, textOption, unknownParty } from "./options.ts";
import { reportFile } from "./report-file.ts";
import type { Review, ReviewOptions } from "./types.ts";

export async function review(snapshot: Snapshot, options: ReviewOptions): Promise<Review> {
  const { as, model, language = "en", scan = true } = options;
  const instructions = textOption("instructions", options.instructions);
  checkLanguage("language", language);
  const sources = await openSources(options.sources);
  const settings = model && settingsFor(model);
  const contract = understand(snapshot);
  const sides = sidesOf(contract, as) ?? (settings && { us: [as], them: [] });
  if (!sides) throw unknownParty(as, partiesOf(contract));
  if (options.playbook === "none" && !scan)
    throw new InputError("option", "scan: false needs a playbook.");
  const playbook = await playbookFor(contract, sides, options);

  const retainer = {
    client: as,
    playbook,
    instructions,
    language,
    confirmed: [],
    sendsAll: scan,
    sources,
  };
  const done = await runReview(snapshot, retainer, settings && connect(settings), {
    concurrency: settings?.concurrency ?? 1,
  });
  if (!done.sides) throw unknownParty(as, done.brief?.parties ?? partiesOf(contract));
  return {
    complete: isComplete(done),
    playbook: playbook.name,
    findings: findingsOf(done, proposalsOf(done)),
    summary: adviceOf(done, translator(language)),
    coverNote: done.coverNote,
    report: (type) => reportFile(reviewReport(done, new Date()), type),
  };
}
