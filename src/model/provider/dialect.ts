import type { ModelRequest } from "../model.ts";
import { isBadRequest, textOf } from "./service-error.ts";
import type { ModelSettings, TokenLimitName } from "./settings.ts";

const OPTIONAL = ["store", "stream", "stream_options", "temperature", "reasoning_effort"] as const;
export type OptionalField = (typeof OPTIONAL)[number];
type Fields = Readonly<Record<string, unknown>>;

/** What OpenAI advises keeping for a model's thought, which counts against the limit on its reply. */
const REASONING_ROOM = 25_000;

/** The ways in which services say that they have no such field, at the top of a request. */
const unknownField = (name: string): RegExp =>
  new RegExp(
    [
      `Unknown name "${name}": Cannot find field`,
      `extra_forbidden[^{}]*"body",\\s*"${name}"[\\])]`,
      `"body",\\s*"${name}"[\\])][^{}]*(extra_forbidden|extra fields not permitted)`,
      `Unrecognized request arguments? supplied: (\\w+, )*${name}\\b`,
      `(Unknown|Unsupported) (parameter|field):? "${name}"`,
      `property "${name}" is unsupported`,
      `"${name}: Extra inputs are not permitted`,
    ].join("|"),
    "i",
  );

/** Looser, for the fields that guard nothing. `store` goes only where a service has no such field. */
const ALSO_REFUSED: Partial<Record<OptionalField, RegExp>> = {
  stream: /"param":\s*"stream"|"stream" does not support/,
  stream_options: /stream_options/,
  temperature: /temperature/,
  reasoning_effort: /reasoning.effort|does not support thinking|thinking.(level|budget)/i,
};

/** What one model's service takes, learnt from its answers. A gateway's name does not show it. */
export class Dialect {
  readonly refused = new Set<OptionalField>();
  /** Set once the model is known to think before it answers. */
  reasons: boolean;
  private limitName: TokenLimitName;
  private mostTokens = Infinity;

  constructor(private readonly settings: ModelSettings) {
    this.limitName = settings.tokenLimitName;
    this.reasons = ![undefined, "none"].includes(settings.reasoningEffort);
  }

  /** A limit that the user set is kept as it is. */
  get reasoningRoom(): number {
    return this.reasons && this.settings.maxTokens === undefined ? REASONING_ROOM : 0;
  }

  /** All of a request but its model, messages and schema. */
  fieldsFor({ maxTokens, temperature }: ModelRequest, wantsStream: boolean): Fields {
    const streams = wantsStream && !this.refused.has("stream");
    const wanted: Record<OptionalField, unknown> = {
      store: false,
      stream: streams || undefined,
      stream_options: streams ? { include_usage: true } : undefined,
      temperature,
      reasoning_effort: this.settings.reasoningEffort,
    };
    const taken = OPTIONAL.filter((name) => wanted[name] !== undefined && !this.refused.has(name));
    return {
      [this.limitName]: Math.min(maxTokens, this.mostTokens),
      ...Object.fromEntries(taken.map((name) => [name, wanted[name]])),
    };
  }

  /** True if the error refuses something in `sent` that the next request will do without. */
  learnFrom(error: unknown, sent: Fields, { messages }: ModelRequest): boolean {
    if (!isBadRequest(error)) return false;
    const text = textOf(error);
    // An error may echo the contract, whose words must not pass for the service's.
    const own = messages.map(({ content }) => content.replace(/\\*["'`]/g, '"')).join("\n");
    const isUnknown = (name: string): boolean =>
      name in sent && unknownField(name).test(text) && !unknownField(name).test(own);

    const refused = OPTIONAL.filter(
      (name) => isUnknown(name) || (name in sent && ALSO_REFUSED[name]?.test(text)),
    );
    for (const name of refused) this.refused.add(name);

    const { tokenLimitName: first } = this.settings;
    const isMisnamed = isUnknown(first);
    if (isMisnamed)
      this.limitName = first === "max_tokens" ? "max_completion_tokens" : "max_tokens";

    const most = Number(/supports at most ([1-9]\d*) completion tokens/.exec(text)?.[1]);
    const isTooMuch = most < Number(sent.max_tokens ?? sent.max_completion_tokens);
    if (isTooMuch) this.mostTokens = most;

    return refused.length > 0 || isMisnamed || isTooMuch;
  }
}
