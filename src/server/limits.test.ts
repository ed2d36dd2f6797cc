import { expect, it, onTestFinished, vi } from "vitest";
import { startIssuer } from "../../tests/support/issuer.ts";
import { answers, hangs, says } from "../../tests/support/scripted-model.ts";
import { bearing, INPUT, serve, TEAM_TOKEN } from "../../tests/support/server.ts";
import { editRole } from "../features/edit/roles/edit.ts";
import { runRemotely } from "../model/run-remotely.ts";

const costs = (prompt_tokens: number) =>
  says('{"edits":[]}', "stop", { usage: { prompt_tokens, completion_tokens: 10 } });

async function inTurn(times: number, call: () => Promise<{ statusCode: number }>) {
  const statuses: number[] = [];
  while (statuses.length < times) statuses.push((await call()).statusCode);
  return statuses;
}

it("limits each user's calls, until the minute is over", async () => {
  const issuer = await startIssuer();
  onTestFinished(() => {
    issuer.stop();
    vi.useRealTimers();
  });
  const { post, requests } = await serve({ ...issuer.environment, VERBATIM_CALLS_PER_MINUTE: "2" });
  const as = async (sub: string) => post(INPUT, bearing(await issuer.mint({ sub })));

  expect(await inTurn(3, () => as("first"))).toEqual([200, 200, 429]);
  expect(Number((await as("first")).headers["retry-after"])).toBeLessThanOrEqual(60);
  expect([(await as("second")).statusCode, requests.length]).toEqual([200, 3]);

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 61_000 });
  expect((await as("first")).statusCode).toBe(200);
});

it("stops a user once the day's tokens are spent, and the pane says so without waiting", async () => {
  const { post, url } = await serve({ VERBATIM_TOKENS_PER_DAY: "1,000" }, costs(490));

  expect(await inTurn(3, post)).toEqual([200, 200, 429]);
  expect(await runRemotely(url)(editRole, INPUT)).toEqual({ kind: "unavailable", cause: "limit" });
});

it("charges an estimate for a model that reports nothing", async () => {
  const { post } = await serve({ VERBATIM_TOKENS_PER_DAY: "50" });

  expect(await inTurn(3, post)).toEqual([200, 200, 429]);
});

it("charges nothing for a call that the model's service turned down", async () => {
  const { post } = await serve({ VERBATIM_TOKENS_PER_DAY: "1" }, answers(401, {}));

  expect(await inTurn(3, post)).toEqual([503, 503, 503]);
});

it("counts a call that is under way, and one that was stopped", async () => {
  const { post, url, requests, lines } = await serve({ VERBATIM_TOKENS_PER_DAY: "1" }, hangs);
  const stop = new AbortController();
  const call = runRemotely(url)(editRole, INPUT, stop.signal);
  await vi.waitFor(() => expect(requests).toHaveLength(1), 10_000);

  expect((await post()).statusCode).toBe(429);
  stop.abort();
  await call;
  await vi.waitFor(() => expect(lines).toHaveLength(1), 10_000);
  expect((await post()).statusCode).toBe(429);
});

it.each([
  ["a named proxy", { VERBATIM_PROXIES: "10.0.0.0/8, 127.0.0.1" }, 200],
  ["nobody else", {}, 429],
])("tells users of one token apart by the address from %s", async (_, settings, status) => {
  const { post } = await serve({
    ...settings,
    VERBATIM_TOKEN: TEAM_TOKEN,
    VERBATIM_CALLS_PER_MINUTE: "1",
  });
  const from = (address: string) =>
    post(INPUT, { ...bearing(TEAM_TOKEN), "x-forwarded-for": address });

  await from("192.0.2.1");

  expect((await from("192.0.2.2")).statusCode).toBe(status);
});
