import * as z from "zod/mini";
import type { OnWait } from "../model.ts";
import { BadSetting } from "./bad-setting.ts";
import { isThisMachine } from "./loopback.ts";
import { NO_PROXIES, readProxies, type Proxies } from "./proxies.ts";

const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;
export type TokenLimitName = "max_tokens" | "max_completion_tokens";

export interface ModelSettings {
  readonly baseUrl: string;
  readonly apiKey: string | undefined;
  readonly model: string;
  /** The one meant by an address that names a deployment. */
  readonly addressedModel: string;
  readonly criticModel: string;
  readonly embeddingModel: string | undefined;
  /** Reads scans. With none, they never leave this computer. */
  readonly visionModel?: string;
  /** The most calls that a review makes at once. */
  readonly concurrency: number;
  readonly maxTokens: number | undefined;
  /** The one to try first. */
  readonly tokenLimitName: TokenLimitName;
  readonly reasoningEffort?: (typeof EFFORTS)[number];
  readonly timeoutMs: number;
  readonly proxies: Proxies;
  /** For calls that bring none of their own. */
  readonly onWait?: OnWait;
}

const positive = z.optional(z.coerce.number().check(z.gte(1), z.lte(1_000_000), z.multipleOf(1)));
const Environment = z.object({
  OPENAI_BASE_URL: z.optional(z.url({ protocol: /^https?$/ })),
  OPENAI_API_KEY: z.optional(z.string().check(z.regex(/^[!-~]+$/))),
  VERBATIM_MODEL: z.optional(z.string()),
  VERBATIM_CRITIC_MODEL: z.optional(z.string()),
  VERBATIM_EMBEDDING_MODEL: z.optional(z.string()),
  VERBATIM_VISION_MODEL: z.optional(z.string()),
  VERBATIM_CONCURRENCY: positive,
  VERBATIM_MAX_TOKENS: positive,
  VERBATIM_REASONING_EFFORT: z.optional(z.pipe(z.string().check(z.toLowerCase()), z.enum(EFFORTS))),
  VERBATIM_TIMEOUT: positive,
  VERBATIM_TOKEN_LIMIT_NAME: z.optional(z.enum(["max_tokens", "max_completion_tokens"])),
});
const EXPECTED: Record<string, string> = {
  OPENAI_BASE_URL: "an address such as http://127.0.0.1:8080/v1",
  OPENAI_API_KEY: "a key with no spaces in it",
  VERBATIM_CONCURRENCY: "a whole number of calls",
  VERBATIM_MAX_TOKENS: "a whole number of tokens",
  VERBATIM_REASONING_EFFORT: `one of ${EFFORTS.join(", ")}`,
  VERBATIM_TIMEOUT: "a whole number of seconds",
  VERBATIM_TOKEN_LIMIT_NAME: "max_tokens or max_completion_tokens",
};

/**
 * Undefined when AI is off. It takes a model's name as well as a key or an address, so a key left
 * in the environment for another program never sends a contract anywhere.
 * @throws BadSetting
 */
export function readModelSettings(
  environment: Readonly<Record<string, string | undefined>>,
): ModelSettings | undefined {
  const given = Object.entries(environment).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  if (!environment.VERBATIM_MODEL?.trim()) return undefined;
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const name = String(parsed.error.issues[0]?.path[0]);
    throw new BadSetting(`${name} must be ${EXPECTED[name] ?? "valid"}.`);
  }
  const { data } = parsed;
  if (!data.VERBATIM_MODEL || !(data.OPENAI_BASE_URL ?? data.OPENAI_API_KEY)) return undefined;

  const baseUrl = baseOf(data.OPENAI_BASE_URL ?? "https://api.openai.com/v1");
  const { hostname } = new URL(baseUrl);
  // OpenAI's reasoning models reject the old name, and Ollama reads no other.
  const takesNewName = /(^|\.)(openai\.com|azure\.com)$/.test(hostname);
  return {
    baseUrl,
    apiKey: data.OPENAI_API_KEY,
    model: data.VERBATIM_MODEL,
    addressedModel: data.VERBATIM_MODEL,
    criticModel: data.VERBATIM_CRITIC_MODEL ?? data.VERBATIM_MODEL,
    embeddingModel: data.VERBATIM_EMBEDDING_MODEL,
    visionModel: data.VERBATIM_VISION_MODEL,
    concurrency: data.VERBATIM_CONCURRENCY ?? 6,
    maxTokens: data.VERBATIM_MAX_TOKENS,
    tokenLimitName:
      data.VERBATIM_TOKEN_LIMIT_NAME ?? (takesNewName ? "max_completion_tokens" : "max_tokens"),
    timeoutMs: (data.VERBATIM_TIMEOUT ?? 180) * 1000,
    reasoningEffort: data.VERBATIM_REASONING_EFFORT,
    proxies: isThisMachine(hostname) ? NO_PROXIES : readProxies(environment),
  };
}

/** Azure's portal offers the whole address of a call, or the resource's alone. */
function baseOf(address: string): string {
  const url = new URL(address);
  const isBareAzure = url.hostname.endsWith(".azure.com") && url.pathname === "/";
  url.pathname = isBareAzure ? "/openai/v1" : url.pathname.replace(/\/chat\/completions\/?$/, "");
  return url.href;
}
