import type { RunRole } from "../role.ts";
import { runLocally } from "../run-locally.ts";
import { createModel } from "./openai-model.ts";
import type { ModelSettings } from "./settings.ts";

/** With no settings, every role answers that AI is off and nothing is contacted. */
export function connect(settings: ModelSettings | undefined): RunRole {
  if (!settings) return runLocally(undefined);
  const on = (model: string): RunRole =>
    runLocally(createModel({ ...settings, model }), settings.maxTokens);
  const drafter = on(settings.model);
  // What one model's service refuses is then learnt only once.
  const critic = settings.criticModel === settings.model ? drafter : on(settings.criticModel);
  const viewer = settings.visionModel ? on(settings.visionModel) : runLocally(undefined);
  return (role, ...rest) =>
    (role.isVisual ? viewer : role.isCritic ? critic : drafter)(role, ...rest);
}
