import * as z from "zod/mini";
import type { Diagnosis } from "../diagnosis.ts";
import type { OnWait } from "../model.ts";
import {
  failureKey,
  totalUsage,
  unavailable,
  type Failure,
  type Outcome,
  type Usage,
} from "../outcome.ts";
import type { Role } from "../role.ts";
import { runLocally } from "../run-locally.ts";
import { Dialect, type OptionalField } from "./dialect.ts";
import { createEmbedder } from "./embedder.ts";
import { createModel } from "./openai-model.ts";
import type { ModelSettings } from "./settings.ts";

const BLANK_PICTURE =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAIAAAAlC+aJAAAAS0lEQVR42u3PMQ0AAAwDoPo33UrYvQQckD4XAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAYHLAMpT0sIcNbcEAAAAAElFTkSuQmCC";

type Finding = Diagnosis[number];
type Code = Finding["code"];

const SHORT_TEXT = "This is a test of the connection.";
/** About 16,000 tokens, as many as a review of a contract of 20 pages sends. */
const LONG_TEXT = Array.from(
  { length: 1200 },
  (_, at) => `Box ${String(at + 1)} of this test stands on the shelf by the door.`,
).join("\n");

const Ready = z.strictObject({ ready: z.boolean() });
const trial: Role<{ text: string; picture?: string }, unknown> = {
  name: "doctor",
  input: z.strictObject({ text: z.string(), picture: z.optional(z.string()) }),
  output: Ready,
  replySchema: () => Ready,
  prompt: ({ text, picture }) => ({ system: "Set ready to true.", user: text, picture }),
};

const DONE_WITHOUT: readonly (readonly [OptionalField, Code])[] = [
  ["store", "no-store"],
  ["stream", "no-stream"],
  ["reasoning_effort", "no-effort"],
];

function codeOf(failure: Failure): Code {
  const detail = failure.kind === "unavailable" ? failure.detail : undefined;
  if (detail && detail !== "maybe-cut") return detail;
  const key = failureKey(failure);
  const isOurs = key === "off" || key === "signed-out" || key === "limit" || key === "cancelled";
  return isOurs ? "server" : key;
}

/** Tries each configured model on made-up text. */
export async function diagnose(
  settings: ModelSettings,
  signal?: AbortSignal,
  onWait?: OnWait,
): Promise<Outcome<Diagnosis>> {
  const findings: Diagnosis = [];
  const usages: (Usage | undefined)[] = [];

  /** Gives what went wrong, if anything did. */
  async function faultOf(call: Promise<Outcome<unknown>>): Promise<Code | undefined> {
    const outcome = await call;
    usages.push(outcome.usage);
    return outcome.kind === "value" ? undefined : codeOf(outcome);
  }
  const ask = (
    model: string,
    text: string,
    picture?: string,
    dialect?: Dialect,
  ): Promise<Code | undefined> => {
    const run = runLocally(createModel({ ...settings, model }, dialect), settings.maxTokens);
    return faultOf(run(trial, { text, picture }, signal, undefined, onWait));
  };

  async function tryWriter(setting: string, model: string): Promise<boolean> {
    const note = (severity: Finding["severity"], code: Code): void =>
      void findings.push({ severity, code, setting, model });
    const dialect = new Dialect(settings);
    const fault = await ask(model, SHORT_TEXT, undefined, dialect);
    note(fault ? "error" : "ok", fault ?? "answers");
    if (fault) return false;

    const onLong = await ask(model, LONG_TEXT, undefined, dialect);
    if (!onLong) note("ok", "reads-long");
    else if (onLong === "cut" || onLong === "too-long") note("error", onLong);
    else note("warning", "long-unanswered");
    for (const [field, code] of DONE_WITHOUT) if (dialect.refused.has(field)) note("warning", code);
    return true;
  }

  function noteOther(
    setting: string,
    model: string,
    fault: Code | undefined,
    works: Code,
    unfit: Code,
  ): void {
    const code = fault === "rejected" ? unfit : (fault ?? works);
    findings.push({ severity: fault ? "error" : "ok", code, setting, model });
  }

  const { model, criticModel, embeddingModel, visionModel } = settings;
  // The others are on the same service, so a wrong key or address would only be told again.
  if (await tryWriter("VERBATIM_MODEL", model)) {
    if (criticModel !== model) await tryWriter("VERBATIM_CRITIC_MODEL", criticModel);
    if (embeddingModel) {
      const embed = createEmbedder(settings, embeddingModel);
      const fault = await faultOf(embed([SHORT_TEXT, "So is this."], signal, onWait));
      noteOther("VERBATIM_EMBEDDING_MODEL", embeddingModel, fault, "embeds", "no-vectors");
    }
    if (visionModel) {
      const fault = await ask(visionModel, SHORT_TEXT, BLANK_PICTURE);
      noteOther("VERBATIM_VISION_MODEL", visionModel, fault, "sees", "no-pictures");
    }
  }
  if (signal?.aborted) return unavailable("cancelled");
  return { kind: "value", value: findings, usage: totalUsage(usages) };
}
