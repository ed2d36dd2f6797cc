import type { Markup } from "../../../core/document/markup.ts";
import type { Ask } from "../../../model/calls.ts";
import { failureKey, type Failure } from "../../../model/outcome.ts";
import type { RoundAnalysis } from "../analyse-round.ts";
import type { Round } from "../round.ts";
import { advising, type AdviceOptions } from "./advising.ts";
import { draftAnswers } from "./draft-answers.ts";
import { answersGiven } from "./points.ts";
import { weigh } from "./weigh.ts";
import { writeBack } from "./write-back.ts";

/**
 * Weighs their changes, drafts an answer to each, and writes the cover note. What the round already
 * has is not asked for again, but for the note. With a failure, it has whatever was finished by then.
 * @param now The document, where the lawyer may have answered some points herself.
 */
export async function advise(
  round: Round,
  analysis: RoundAnalysis,
  ask: Ask,
  options: AdviceOptions,
  now: Markup = round.received,
): Promise<{ round: Round; failure?: Failure }> {
  if (!round.side) return { round };
  const work = advising(round, round.side, analysis, ask, options);
  const given = answersGiven(round, analysis.changes, now);
  const run = async (): Promise<Failure | undefined> =>
    (await weigh(work)) ?? (await draftAnswers(work, given)) ?? (await writeBack(work, given, now));
  let failure = await run();
  if (failure && failureKey(failure) === "too-long" && work.readsWhole) {
    work.readsWhole = false;
    failure = await run();
  }
  return { round: work.round, failure };
}
