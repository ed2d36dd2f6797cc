import type { LanguageCode } from "../../core/language/language.ts";
import { advise, type RoundAnalysis } from "../../features/negotiate/index.ts";
import type { Round } from "../../features/negotiate/round.ts";
import { messages } from "../../locales/en.ts";
import { recording } from "../../model/calls.ts";
import { failureKey } from "../../model/outcome.ts";
import { connect } from "../../model/provider/connect.ts";
import type { ModelSettings } from "../../model/provider/settings.ts";

/** The round with the model's advice and, in words, why that is not complete. */
export async function advised(
  begun: Round,
  analysis: RoundAnalysis,
  settings: ModelSettings,
  language: LanguageCode,
): Promise<{ round: Round; failure?: string }> {
  const run = recording(connect(settings), []);
  const { round, failure } = await advise(begun, analysis, run, { language });
  return { round, failure: failure && messages.failure[failureKey(failure)] };
}
