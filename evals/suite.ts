import { jsonrepair } from "jsonrepair";
import { foldKey } from "../src/core/text/fold.ts";
import type { Model } from "../src/model/model.ts";
import type { RunRole } from "../src/model/role.ts";

/** "wrong" is an answer that the lawyer would be given and that is not right. "none" is no answer. */
export type Mark = "right" | "wrong" | "none";

export interface Marks {
  /** The model's first reply, taken at its word. */
  readonly before: Mark;
  /** What the product shows. */
  readonly after: Mark;
  /** The same model with the whole contract, one plain prompt and no gate. */
  readonly plain?: Mark;
}

export interface Models {
  readonly model: Model;
  readonly maxTokens: number;
  /** The product's way of running roles, with each of the drafter's replies passed through `tap`. */
  readonly runWith: (tap: (model: Model) => Model) => RunRole;
}

/** Observing needs a model and scoring does not, so a saved run can be scored again. */
export interface Trial<Observation = unknown> {
  readonly id: string;
  observe(models: Models): Promise<Observation>;
  score(observation: Observation): Marks;
}

/** A tap that adds each whole reply to `replies`. */
export const keeping =
  (replies: string[]) =>
  (model: Model): Model =>
  async (request, signal) => {
    const reply = await model(request, signal);
    if (reply.kind === "value") replies.push(reply.value);
    return reply;
  };

export const fold = (text: string): string => foldKey(text).toLowerCase();

/** "a|b" allows either. */
export const says = (text: string, words: string): boolean =>
  words.split("|").some((word) => fold(text).includes(fold(word)));

/** As a program with no gates would read a reply: it closes whatever was cut off. */
export function readLeniently(reply: string | undefined): Record<string, unknown> {
  try {
    return { ...JSON.parse(jsonrepair(reply?.slice(reply.indexOf("{")) ?? "")) };
  } catch {
    return {};
  }
}

export const listIn = (value: unknown): Record<string, unknown>[] =>
  Array.isArray(value) ? value.map((item) => ({ ...item })) : [];
