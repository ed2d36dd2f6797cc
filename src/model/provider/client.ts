import OpenAI, { type APIError } from "openai";
import { fetchThrough } from "./fetch-through.ts";
import type { ModelSettings } from "./settings.ts";

/** The longest that a timer can run. Each call has its own deadline. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;
const DEPLOYMENT = /(?<=\/openai\/deployments\/)[^/]+/;

/** The SDK keeps only a body's `error`, which Gemini puts in a list and Mistral does without. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: unknown,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    const [first] = [body].flat() as ({ error?: unknown } | null | undefined)[];
    return super.makeStatusError(status, { error: first?.error ?? first }, text, headers);
  }
}

export function clientFor(settings: ModelSettings, model: string): OpenAI {
  const { origin, pathname, searchParams } = new URL(settings.baseUrl);
  // Azure's older addresses name the model in the path, and take the key in a header of their own.
  const isOlderAzure = DEPLOYMENT.test(pathname) || searchParams.has("api-version");
  const path =
    model === settings.addressedModel
      ? pathname
      : pathname.replace(DEPLOYMENT, encodeURIComponent(model));
  return new Client({
    baseURL: origin + path,
    defaultQuery: Object.fromEntries(searchParams),
    apiKey: settings.apiKey ?? "none",
    defaultHeaders: isOlderAzure ? { "api-key": settings.apiKey } : {},
    fetch: fetchThrough(settings.proxies),
    timeout: LONGEST_TIMER_MS,
    // The SDK obeys any Retry-After, and cannot be stopped while it waits.
    maxRetries: 0,
    // Its debug log would print contract text.
    logLevel: "off",
  });
}
