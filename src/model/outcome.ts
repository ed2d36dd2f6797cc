import * as z from "zod/mini";

export const Failure = z.union([
  z.object({ kind: z.enum(["refused", "truncated", "invalid"]) }),
  z.object({
    kind: z.literal("unavailable"),
    cause: z.enum([
      "off",
      "key",
      "model",
      "busy",
      "timeout",
      "network",
      "server",
      "rejected",
      "too-long",
      "signed-out",
      "limit",
      "cancelled",
    ]),
    /** What else is known of it. `cut` is a prompt that the service shortened without saying so. */
    detail: z.optional(z.enum(["cut", "maybe-cut", "credit", "region", "proxy", "certificate"])),
  }),
]);
export type Failure = z.infer<typeof Failure>;
export type Cause = Extract<Failure, { kind: "unavailable" }>["cause"];
export type Detail = Extract<Failure, { kind: "unavailable" }>["detail"];

/** Tokens, as the model's server counted them. */
export const Usage = z.object({ input: z.number(), output: z.number() });
export type Usage = z.infer<typeof Usage>;

export function totalUsage(usages: readonly (Usage | undefined)[]): Usage | undefined {
  return usages.reduce(
    (sum, one) =>
      sum && one ? { input: sum.input + one.input, output: sum.output + one.output } : (sum ?? one),
    undefined,
  );
}

/** What a model call came to. A failure carries none of the model's text. */
export type Outcome<T> = ({ readonly kind: "value"; readonly value: T } | Failure) & {
  readonly usage?: Usage;
};

export function unavailable(cause: Cause, detail?: Detail): Failure {
  return { kind: "unavailable", cause, ...(detail && { detail }) };
}

/** True if what the model had already said may rest on a part of its prompt. */
export const mayRestOnCutPrompt = (outcome: Outcome<unknown>): boolean =>
  outcome.kind === "unavailable" && (outcome.detail === "cut" || outcome.detail === "maybe-cut");

/** The key under which the interface explains a failure. */
export function failureKey(failure: Failure): Cause | Exclude<Failure["kind"], "unavailable"> {
  return failure.kind === "unavailable" ? failure.cause : failure.kind;
}
