import type { RunRole } from "../role.ts";
import { runLocally } from "../run-locally.ts";
import { createModel } from "./openai-model.ts";
import type { ModelSettings } from "./settings.ts";

/** With no settings, every role answers that AI is off and nothing is contacted. */
export function connect(settings: ModelSettings | undefined): RunRole {
  return runLocally(settings && createModel(settings), settings?.maxTokens);
}
