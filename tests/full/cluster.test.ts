import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Redis } from "ioredis";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { askRole } from "../../src/features/ask/roles/ask.ts";
import { editRole } from "../../src/features/edit/roles/edit.ts";
import { isComplete } from "../../src/features/review/review.ts";
import { runReview } from "../../src/features/review/index.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { runRemotely } from "../../src/model/run-remotely.ts";
import { makeCertificate } from "../support/certificate.ts";
import { startCluster } from "../support/cluster.ts";
import { startIssuer } from "../support/issuer.ts";
import { meets, retainerFor, scriptedRoles } from "../support/review.ts";
import {
  plays,
  proposes,
  says,
  startScriptedModel,
  streams,
  type Reply,
} from "../support/scripted-model.ts";
import { bearing, EDIT, INPUT } from "../support/server.ts";

const [certificate, issuer] = await Promise.all([makeCertificate(), startIssuer()]);
afterAll(() => {
  certificate.remove();
  issuer.stop();
});
const PATIENCE = { timeout: 60_000 };

async function start(settings: Record<string, string>, ...replies: Reply[]) {
  const model = await startScriptedModel(...replies);
  const environment = { ...model.environment, ...issuer.environment, ...settings };
  const cluster = await startCluster(certificate, environment);
  onTestFinished(cluster.stop);
  const runAs = async (sub: string) =>
    runRemotely(cluster.url, cluster.sendingAs(await issuer.mint({ sub })));
  const inFlight = () =>
    Promise.all(
      cluster.servers.map(async ({ url }) => {
        const response = await fetch(`${url}/metrics`, { headers: bearing(await issuer.mint()) });
        return Number(/^verbatim_calls_in_flight (\d+)/m.exec(await response.text())![1]);
      }),
    );
  return { ...cluster, ...model, runAs, inFlight };
}

it("hands over a file through another server than the one that took it, once", async () => {
  const { servers } = await start({});
  const left = await fetch(`${servers[0].url}/v1/hand-over`, {
    method: "POST",
    headers: { "content-type": "application/octet-stream", ...bearing(await issuer.mint()) },
    body: "sealed",
  });
  const { id } = await left.json();
  const fetchFrom = ({ url }) => fetch(`${url}/v1/hand-over/${id}`, { method: "POST" });

  expect(await (await fetchFrom(servers[1])).text()).toBe("sealed");
  expect((await fetchFrom(servers[0])).status).toBe(404);
});

it("answers 200 users at once, each with their own reply, and logs none of it", async () => {
  const held: (() => void)[] = [];
  const { url, sendingAs, inFlight, logs } = await start({}, (response, request) => {
    const [replacement] = /MARKER \d+/.exec(request.messages[1].content)!;
    held.push(() => proposes({ ...EDIT, replacement })(response, request));
  });
  const users = Array.from({ length: 200 }, (_, index) => `MARKER ${index}`);

  // Sent bare, so that no second try can hide an error.
  const replies = users.map(async (instruction) => {
    const response = await sendingAs(await issuer.mint({ sub: instruction }))(
      `${url}/v1/roles/edit`,
      {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ ...INPUT, instruction }),
      },
    );
    return (await response.json()).value.edits[0].replacement;
  });
  await vi.waitFor(() => expect(held).toHaveLength(200), PATIENCE);
  expect(await inFlight()).toEqual([100, 100]);
  for (const answer of held) answer();

  expect(await Promise.all(replies)).toEqual(users);
  expect(logs()).not.toMatch(/MARKER|Bearer|eyJ/);
});

it.each([
  ["killed", "SIGKILL", 3],
  ["stopped", "SIGTERM", 0],
] as const)("loses nothing when a server is %s in mid-review", async (_, signal, repeated) => {
  const snapshot = await (await DocxHost.open(readFileSync("samples/services-en.docx"))).read();
  // Enough for six calls at once.
  const rules = Array.from({ length: 192 }, (_, index) => ({
    title: `Payment ${index}`,
    position: "Payment terms are fair.",
  }));
  const retainer = retainerFor("Customer", rules, { sendsAll: false });
  const undisturbed = scriptedRoles({});
  const expected = await runReview(snapshot, retainer, undisturbed.run, { concurrency: 6 });
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const script = { review: (asked) => released.then(() => meets(asked)) };
  const { servers, runAs, requests, inFlight } = await start({}, plays(script));

  const reviewing = runReview(snapshot, retainer, await runAs("lawyer"), { concurrency: 6 });
  await vi.waitFor(() => expect(requests).toHaveLength(6), PATIENCE);
  const [lost] = await inFlight();
  const exit = once(servers[0].child, "exit");
  servers[0].child.kill(signal);
  if (signal === "SIGKILL") await exit;
  else await vi.waitFor(() => expect(servers[0].log()).toContain("stopping"), PATIENCE);
  release();
  const review = await reviewing;

  expect([lost, isComplete(review)]).toEqual([3, true]);
  expect(review.points).toEqual(expected.points);
  expect(requests).toHaveLength(undisturbed.requests.length + repeated);
  expect(await exit).toEqual(signal === "SIGKILL" ? [null, signal] : [0, null]);
});

it("streams through nginx, and starts again when the server dies in mid-answer", async () => {
  const sentence = '{"text":"Yes.","blocks":[]}';
  const opening = `{"status":"answered","sentences":[${sentence},{"text":"`;
  const { servers, runAs, inFlight } = await start(
    {},
    streams([opening, new Promise(() => undefined)]),
    streams([`${opening}No.","blocks":[]}]}`], "stop"),
  );
  const input = {
    question: "Is it?",
    clauses: INPUT.clauses,
    outline: [],
    language: "en" as const,
  };
  const onPartial = vi.fn();

  const answer = (await runAs("lawyer"))(askRole, input, undefined, onPartial);
  await vi.waitFor(() => expect(onPartial).toHaveBeenCalled(), PATIENCE);
  servers[(await inFlight()).indexOf(1)].child.kill("SIGKILL");

  expect(await answer).toMatchObject({ value: { sentences: [{ text: "Yes." }, { text: "No." }] } });
});

it("shares limits through Redis, counts alone while it is hung or gone, and shares again", async () => {
  const { servers, redis, redisUrl, startRedis } = await start(
    { VERBATIM_CALLS_PER_MINUTE: "4" },
    proposes(EDIT),
  );
  /** How many of a new user's calls pass, when they go to each server in turn. */
  async function passing(sub: string) {
    const headers = { ...bearing(await issuer.mint({ sub })), "content-type": "application/json" };
    const statuses = [];
    for (const { url } of Array(5).fill(servers).flat()) {
      const body = JSON.stringify(INPUT);
      statuses.push(
        (await fetch(`${url}/v1/roles/edit`, { method: "POST", headers, body })).status,
      );
    }
    expect(new Set(statuses)).toEqual(new Set([200, 429]));
    return statuses.filter((status) => status === 200).length;
  }
  const untilRedisIs = (state: string) =>
    vi.waitFor(async () => {
      for (const { url } of servers)
        expect(await (await fetch(`${url}/healthz`)).json()).toEqual({
          status: "ok",
          redis: state,
        });
    }, PATIENCE);

  await untilRedisIs("connected");
  expect(await passing("MARKER")).toBe(4);
  const client = new Redis(redisUrl);
  expect(await client.keys("*")).toEqual(
    Array(2).fill(expect.stringMatching(/^verbatim:(calls|tokens):[\w-]{43}$/)),
  );
  client.disconnect();

  redis.kill("SIGSTOP");
  expect(await passing("while it hangs")).toBe(8);
  redis.kill("SIGKILL");
  await untilRedisIs("lost");
  expect(await passing("while it is gone")).toBe(8);
  expect(servers[0].log()).toContain("redis lost");

  await startRedis();
  await untilRedisIs("connected");
  expect(await passing("once it is back")).toBe(4);
});

it("holds a user to the day's tokens across both servers", async () => {
  const usage = { prompt_tokens: 400, completion_tokens: 100 };
  const { runAs, servers } = await start(
    { VERBATIM_TOKENS_PER_DAY: "1000" },
    says('{"edits":[]}', "stop", { usage }),
  );
  const run = await runAs("lawyer");

  const outcomes = [];
  while (outcomes.length < 4) outcomes.push(await run(editRole, INPUT));

  const stopped = { cause: "limit" };
  expect(outcomes).toMatchObject([{ kind: "value" }, { kind: "value" }, stopped, stopped]);
  await vi.waitFor(() => {
    for (const { log } of servers) expect(log()).toContain("edit ok");
  }, PATIENCE);
});
