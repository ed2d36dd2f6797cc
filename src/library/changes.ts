import { understand } from "../core/contract/contract.ts";
import type { Markup } from "../core/document/markup.ts";
import { advise, analyseRound } from "../features/negotiate/index.ts";
import { issuesReport } from "../features/negotiate/issues-report.ts";
import type { Round } from "../features/negotiate/round.ts";
import { DocxHost } from "../hosts/docx/docx-host.ts";
import { markupOf } from "../hosts/docx/docx-markup.ts";
import { messages } from "../locales/en.ts";
import { recording } from "../model/calls.ts";
import { failureKey } from "../model/outcome.ts";
import { connect } from "../model/provider/connect.ts";
import { LIBRARY } from "./caller.ts";
import { checkAuthors } from "./choices.ts";
import { checkLanguage, InputError, inWords } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import type { Changes, ChangesOptions } from "./negotiation-types.ts";
import { sideFor, textOption } from "./options.ts";
import { reportFile } from "./report-file.ts";
import { changesResult } from "./results/changes.ts";

const markupIn = async (bytes: Uint8Array): Promise<Markup> =>
  markupOf(await DocxHost.open(bytes).catch(inWords)).read();

export async function changes(host: DocxHost, options: ChangesOptions = {}): Promise<Changes> {
  const { as, ours = [], model, language = "en", scan = true } = options;
  checkLanguage("language", language);
  const instructions = textOption("instructions", options.instructions);
  if (as === undefined && (options.playbook || instructions || model))
    throw new InputError("option", "playbook, instructions and model each need as.");
  const settings = model && settingsFor(model);

  const received = await markupOf(host).read();
  const sent = options.sent && (await markupIn(options.sent));
  checkAuthors(ours, [received, sent], LIBRARY);
  const side =
    as === undefined ? undefined : await sideFor(understand(received.snapshot), as, options);
  const analysis = analyseRound({ received, sent, ours }, side);
  if (analysis.changes.isOtherContract)
    throw new InputError("file", `sent: ${messages.negotiate.otherContract}`);
  const begun: Round = {
    ...{ received, sent, ours, side, instructions, sendsAll: scan },
    ...{ answers: {}, insights: {} },
  };
  const { round, failure } = settings
    ? await advise(begun, analysis, recording(connect(settings), []), { language })
    : { round: begun };
  return {
    complete: !failure,
    ...(failure && { error: messages.failure[failureKey(failure)] }),
    ...changesResult(round, analysis),
    report: (type) =>
      reportFile(
        issuesReport(round, analysis.changes, analysis.stances, received, new Date(), language),
        type,
      ),
  };
}
