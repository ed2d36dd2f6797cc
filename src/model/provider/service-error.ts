import { APIConnectionError, APIError } from "openai";
import { unavailable, type Failure } from "../outcome.ts";

// What a service's error means. Its text may quote the key or the contract, so only codes leave.

/** An error as one text with plain quotation marks, less any part of the request that it echoes. */
export function textOf({ error, message }: APIError): string {
  const text = error
    ? JSON.stringify(error, (key, value: unknown) => (key === "input" ? undefined : value))
    : message;
  return text.replace(/\\*["'`]/g, '"');
}

export const isApiError = (error: unknown): error is APIError => error instanceof APIError;

export const isBadRequest = (error: unknown): error is APIError =>
  isApiError(error) && (error.status === 400 || error.status === 422);

/** Statuses differ too much to go by: Gemini gives 400 for a wrong key, and Mistral for a wrong model. */
const BY_TEXT: readonly (readonly [RegExp, Failure])[] = [
  [/"code":"content_filter"/, { kind: "refused" }],
  [/insufficient_quota/, unavailable("key", "credit")],
  [/unsupported_country|location is not supported/i, unavailable("key", "region")],
  [/API_KEY_INVALID|valid API key|API key expired/i, unavailable("key")],
  [/invalid[_ ]model|model_not_found|unknown_model|unexpected model name/i, unavailable("model")],
  [
    // The last is more than a minute's quota, which no wait will mend.
    /context.(length|size|window)|exceeds the maximum number of tokens|prompt is too long|request too large/i,
    unavailable("too-long"),
  ],
];

/** Any error that is not the service's or the network's is a bug, and is thrown on. */
export function failureOf(error: unknown): Failure {
  // A reply that breaks off, or is not JSON, fails in `fetch` and not in the SDK.
  if (error instanceof APIConnectionError || error instanceof TypeError) return unreached(error);
  if (error instanceof SyntaxError) return unavailable("server");
  if (!isApiError(error)) throw error;
  const text = textOf(error);
  const known = BY_TEXT.find(([pattern]) => pattern.test(text));
  if (known) return known[1];
  // An error inside a stream has no status, though some give one as their code.
  const status = error.status ?? (Number(error.code) === 429 ? 429 : 500);
  if (status === 401 || status === 403) return unavailable("key");
  if (status === 402) return unavailable("key", "credit");
  if (status === 404) return unavailable("model");
  if (status === 407) return unavailable("network", "proxy");
  if (status === 413) return unavailable("too-long");
  if (status === 429) return unavailable("busy");
  return unavailable(status >= 500 || status === 408 || status === 409 ? "server" : "rejected");
}

function unreached(error: Error): Failure {
  let said = "";
  for (let link: unknown = error; link instanceof Error; link = link.cause)
    said += ` ${String((link as NodeJS.ErrnoException).code)} ${link.message}`;
  if (/CERT|UNABLE_TO_VERIFY/.test(said)) return unavailable("network", "certificate");
  return unavailable(
    "network",
    /Proxy (response|Authentication)|UND_ERR_PRX/.test(said) ? "proxy" : undefined,
  );
}

/** How long a service asks us to wait. Gemini says it only in the body. */
export function askedWaitMs(error: unknown): number | undefined {
  if (!isApiError(error)) return undefined;
  const header = (name: string): string | undefined => error.headers?.get(name) ?? undefined;
  const said = /(?:"retryDelay":\s*"|(?:retry|try again) (?:in|after) )([\d.]+) ?s/i.exec(
    textOf(error),
  );
  const ms = [
    Number(header("retry-after-ms")),
    Number(header("retry-after")) * 1000,
    Date.parse(header("retry-after") ?? "") - Date.now(),
    Number(said?.[1]) * 1000,
  ].find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(ms, 0);
}
