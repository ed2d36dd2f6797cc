import { setTimeout as sleep } from "node:timers/promises";
import { APIConnectionError, APIError } from "openai";
import { unavailable, type Failure, type Outcome } from "../outcome.ts";

const ATTEMPTS = 3;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 20_000;

/** Tries a call again after a fault that may pass, within one deadline, and turns any other into a failure. */
export async function withRetries<T>(
  timeoutMs: number,
  call: (signal: AbortSignal) => Promise<Outcome<T>>,
  cancel?: AbortSignal,
): Promise<Outcome<T>> {
  const deadline = AbortSignal.timeout(timeoutMs);
  const signal = AbortSignal.any(cancel ? [cancel, deadline] : [deadline]);
  for (let attempt = 1; ; attempt++) {
    try {
      return await call(signal);
    } catch (error) {
      if (signal.aborted) return unavailable(deadline.aborted ? "timeout" : "cancelled");
      const failure = failureOf(error);
      const wait = waitAfter(error, attempt);
      const mayPass =
        failure.kind === "unavailable" && ["busy", "server", "network"].includes(failure.cause);
      if (!mayPass || attempt === ATTEMPTS || wait > LONGEST_WAIT_MS) return failure;
      // An abort here is reported by the next attempt, which fails at once.
      await Promise.allSettled([sleep(wait, undefined, { signal })]);
    }
  }
}

function failureOf(error: unknown): Failure {
  // A reply that breaks off, or is not JSON, fails in `fetch` and not in the SDK.
  if (error instanceof APIConnectionError || error instanceof TypeError)
    return unavailable("network");
  if (error instanceof SyntaxError) return unavailable("server");
  if (!(error instanceof APIError)) throw error;
  const status = Number(error.status);
  if (error.code === "content_filter") return { kind: "refused" };
  if (status === 401 || status === 403 || error.code === "insufficient_quota")
    return unavailable("key");
  if (status === 404) return unavailable("model");
  if (status === 429) return unavailable("busy");
  if (
    status === 413 ||
    /context.(length|size|window)/i.test(`${error.code ?? ""} ${error.message}`)
  )
    return unavailable("too-long");
  return unavailable(status >= 500 || status === 408 || status === 409 ? "server" : "rejected");
}

function waitAfter(error: unknown, attempt: number): number {
  const headers: unknown = error instanceof APIError ? error.headers : undefined;
  const asked = headers instanceof Headers ? Number(headers.get("retry-after") ?? NaN) : NaN;
  return Number.isFinite(asked) ? asked * 1000 : FIRST_WAIT_MS * 2 ** (attempt - 1);
}
