import { setTimeout as sleep } from "node:timers/promises";
import type { OnWait } from "../model.ts";
import { failureKey, unavailable, type Failure, type Outcome } from "../outcome.ts";
import { LONGEST_TIMER_MS } from "./client.ts";
import { askedWaitMs, failureOf } from "./service-error.ts";

interface Retrying {
  readonly attempts: number;
  /** It doubles each time, where the service names no wait. */
  readonly firstWaitMs: number;
}

const BRIEFLY: Retrying = { attempts: 3, firstWaitMs: 500 };
const RETRYING: Partial<Record<ReturnType<typeof failureKey>, Retrying>> = {
  server: BRIEFLY,
  network: BRIEFLY,
  // Quotas are by the minute, and these waits come to just over one.
  busy: { attempts: 6, firstWaitMs: 2000 },
};
/** A longer wait is for the hour's or the day's quota, which the user is told of. */
const LONGEST_WAIT_MS = 90_000;
const SHORTEST_TOLD_MS = 2000;

/**
 * Tries a call again after a fault that may pass, and turns any other into a failure.
 * @param timeoutMs For all its attempts. The waits between them do not count.
 */
export async function withRetries<T>(
  timeoutMs: number,
  call: (signal: AbortSignal) => Promise<Outcome<T>>,
  cancel?: AbortSignal,
  onWait?: OnWait,
): Promise<Outcome<T>> {
  let leftMs = Math.min(timeoutMs, LONGEST_TIMER_MS);
  for (let attempt = 1; ; attempt++) {
    const [started, deadline] = [performance.now(), AbortSignal.timeout(leftMs)];
    const signal = AbortSignal.any(cancel ? [cancel, deadline] : [deadline]);
    try {
      return await call(signal);
    } catch (error) {
      if (signal.aborted) return unavailable(deadline.aborted ? "timeout" : "cancelled");
      leftMs = Math.max(0, Math.round(leftMs - (performance.now() - started)));
      const failure = failureOf(error);
      const waitMs = waitAfter(failure, askedWaitMs(error), attempt);
      if (waitMs > LONGEST_WAIT_MS) return failure;
      if (waitMs >= SHORTEST_TOLD_MS) onWait?.(Math.ceil(waitMs / 1000));
      // An abort here is reported by the next attempt, which fails at once.
      await Promise.allSettled([sleep(waitMs, undefined, { signal: cancel })]);
    }
  }
}

function waitAfter(failure: Failure, askedMs: number | undefined, attempt: number): number {
  const retrying = RETRYING[failureKey(failure)];
  if (!retrying || attempt >= retrying.attempts) return Infinity;
  return askedMs ?? retrying.firstWaitMs * 2 ** (attempt - 1);
}
