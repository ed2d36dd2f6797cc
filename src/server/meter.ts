import type { FastifyReply } from "fastify";
import { failureKey, unavailable, type Cause, type Outcome } from "../model/outcome.ts";
import type { Role } from "../model/role.ts";
import type { Admit } from "./limits.ts";
import type { Metrics } from "./metrics.ts";

type Task = Pick<Role<unknown, unknown>, "name" | "isCritic" | "isVisual">;
type Call = (signal: AbortSignal) => Promise<Outcome<unknown>>;

/** A critic gives one, or one for each change. */
interface Verdict {
  readonly verdict: string;
}

/**
 * Gives a function that makes one model call, charges and records it, and stops it if the client leaves.
 * For a user who is over a limit, it answers 429 and gives nothing.
 */
export type Meter = (
  task: Task,
  reply: FastifyReply,
) => Promise<((call: Call) => Promise<Outcome<unknown>>) | undefined>;

const CHARACTERS_A_TOKEN = 3;
/** A picture costs far less than its length as text. */
const TOKENS_A_PICTURE = 1500;
/** The model was at work when these ended the call, though it reports nothing. */
const BROKEN_OFF: readonly Cause[] = ["cancelled", "timeout"];

const tokensIn = (value: unknown): number =>
  Math.ceil(JSON.stringify(value).length / CHARACTERS_A_TOKEN);

function costOf(outcome: Outcome<unknown>, estimate: number): number {
  if (outcome.usage) return Math.max(0, Math.round(outcome.usage.input + outcome.usage.output));
  return outcome.kind === "unavailable" && !BROKEN_OFF.includes(outcome.cause) ? 0 : estimate;
}

export function createMeter(admit: Admit, metrics: Metrics, log: (line: string) => void): Meter {
  function record({ name: role, isCritic }: Task, outcome: Outcome<unknown>, ms: number): void {
    const ending = outcome.kind === "value" ? "ok" : failureKey(outcome);
    log(`${role} ${ending} ${ms.toFixed(0)} ms`);
    metrics.calls.inc({ role, outcome: ending });
    metrics.seconds.observe({ role }, ms / 1000);
    for (const [direction, count] of Object.entries(outcome.usage ?? {}))
      metrics.tokens.inc({ role, direction }, Math.max(0, count));
    if (!isCritic || outcome.kind !== "value") return;
    const judged = outcome.value as Verdict | { readonly verdicts: readonly Verdict[] };
    for (const { verdict } of "verdicts" in judged ? judged.verdicts : [judged])
      if (verdict !== "pass") metrics.criticReturns.inc({ role, reason: verdict });
  }

  return async (task, reply) => {
    const { user, body, socket } = reply.request;
    const leaving = new AbortController();
    reply.raw.once("close", () => {
      if (!reply.raw.writableFinished) leaving.abort();
    });
    // The client may have left while its token was being checked.
    if (socket.destroyed) leaving.abort();

    const estimate = task.isVisual ? TOKENS_A_PICTURE : tokensIn(body);
    const admission = await admit(user, estimate);
    if ("limit" in admission) {
      metrics.refusedRequests.inc({ reason: admission.limit });
      await reply
        .code(429)
        .header("retry-after", admission.waitSeconds)
        .send({ ...unavailable("limit"), reason: admission.limit });
      return undefined;
    }

    return async (call) => {
      const started = performance.now();
      metrics.inFlight.inc();
      const outcome = await call(leaving.signal).finally(() => {
        metrics.inFlight.dec();
      });
      record(task, outcome, performance.now() - started);
      await admission.settle(costOf(outcome, estimate));
      return outcome;
    };
  };
}
