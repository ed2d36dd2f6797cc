import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Model } from "../src/model/model.ts";
import { failureKey } from "../src/model/outcome.ts";
import { createModel } from "../src/model/provider/openai-model.ts";
import type { ModelSettings } from "../src/model/provider/settings.ts";
import type { RunRole } from "../src/model/role.ts";
import { DEFAULT_MAX_TOKENS, runLocally } from "../src/model/run-locally.ts";
import type { Models, Trial } from "./suite.ts";

export interface Saved {
  readonly id: string;
  readonly model: string;
  readonly observation: unknown;
}

/** These say nothing of the model's ability, so the run stops and the case is tried again next time. */
const OUTAGES = ["key", "model", "busy", "network", "server", "rejected"];

/** A run is a file with a line for each case. A line that a stop cut short is left out. */
export function readRun(file: string): Map<string, Saved> {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  return new Map(
    lines.flatMap((line) => {
      try {
        const saved = JSON.parse(line) as Saved;
        return [[saved.id, saved] as const];
      } catch {
        return [];
      }
    }),
  );
}

/** Observes the trials that `file` lacks. Gives the cause if an outage stopped it. */
export async function extendRun(
  file: string,
  trials: readonly Trial[],
  settings: ModelSettings,
  log: (line: string) => void,
): Promise<string | undefined> {
  let outage: string | undefined;
  const watched = (name: string): Model => {
    const model = createModel({ ...settings, model: name });
    return async (request, signal) => {
      const reply = await model(request, signal);
      if (reply.kind !== "value" && OUTAGES.includes(failureKey(reply))) outage = failureKey(reply);
      return reply;
    };
  };
  const [model, critic] = [watched(settings.model), watched(settings.criticModel)];
  const maxTokens = settings.maxTokens ?? DEFAULT_MAX_TOKENS;
  const models: Models = {
    model,
    maxTokens,
    runWith:
      (tap): RunRole =>
      (role, input, signal) =>
        runLocally(role.isCritic ? critic : tap(model), maxTokens)(role, input, signal),
  };

  mkdirSync(path.dirname(file), { recursive: true });
  const done = readRun(file);
  for (const trial of trials.filter(({ id }) => !done.has(id))) {
    const observation = await trial.observe(models);
    if (outage) return outage;
    appendFileSync(
      file,
      `\n${JSON.stringify({ id: trial.id, model: settings.model, observation } satisfies Saved)}`,
    );
    log(`${trial.id} ${JSON.stringify(trial.score(observation))}`);
  }
  return undefined;
}
