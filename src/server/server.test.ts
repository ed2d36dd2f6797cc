import { once } from "node:events";
import { connect } from "node:net";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { answers, hangs, proposes, type Reply } from "../../tests/support/scripted-model.ts";
import { EDIT, INPUT, serve } from "../../tests/support/server.ts";
import { editRole } from "../features/edit/roles/edit.ts";
import { runRemotely } from "../model/run-remotely.ts";
import { createServer } from "./server.ts";

it("runs a role and returns only its validated output", async () => {
  const { url } = await serve({}, proposes({ ...EDIT, smuggled: "text" }));

  expect(await runRemotely(url)(editRole, INPUT)).toEqual({
    kind: "value",
    value: { edits: [EDIT], note: null },
  });
});

it("says where text goes, and never gives the key", async () => {
  const { app, environment } = await serve();

  const response = await app.inject("/v1/status");

  expect(response.json()).toEqual({
    ai: {
      model: "scripted",
      host: new URL(environment.OPENAI_BASE_URL).host,
      local: true,
      concurrency: 6,
    },
  });
});

it("starts with no model, and says that AI is off", async () => {
  const { app, url } = await serve({ VERBATIM_MODEL: "" });

  expect((await app.inject("/healthz")).statusCode).toBe(200);
  expect((await app.inject("/v1/status")).json()).toEqual({ ai: null });
  expect(await runRemotely(url)(editRole, INPUT)).toEqual({ kind: "unavailable", cause: "off" });
});

it.each([
  ["another origin", INPUT, { origin: "https://example.com" }, 403],
  [
    "another port's origin",
    INPUT,
    { host: "localhost:3000", origin: "http://localhost:4000" },
    403,
  ],
  ["a sandboxed page", INPUT, { origin: "null" }, 403],
  ["another host name", INPUT, { host: "example.com" }, 403],
  ["a host name that only starts like loopback", INPUT, { host: "127.0.0.1.example.com" }, 403],
  ["a proxy, when there is no sign-in", INPUT, { "x-forwarded-for": "192.0.2.1" }, 403],
  ["a form's plain text", JSON.stringify(INPUT), { "content-type": "text/plain" }, 400],
  ["a field that the role does not have", { ...INPUT, messages: [] }, {}, 400],
  ["broken JSON", '{"instruction": MARKER', {}, 400],
  ["a body over the limit", { ...INPUT, instruction: "x".repeat(3 * 2 ** 20) }, {}, 413],
])("turns away %s without calling the model", async (_, payload, headers, status) => {
  const { post, requests } = await serve();

  const response = await post(payload, headers);

  expect([response.statusCode, requests]).toEqual([status, []]);
  expect(response.body).not.toContain("MARKER");
});

it("has no route for a role that does not exist", async () => {
  expect((await (await serve()).post(INPUT, {}, "chat")).statusCode).toBe(404);
});

it("logs outcomes and no contract text, even when the model's error quotes it", async () => {
  const { post, lines } = await serve({}, answers(400, { error: { message: "Bad: MARKER" } }));

  const response = await post(INPUT);

  expect(lines).toEqual([expect.stringMatching(/^edit rejected \d+ ms$/)]);
  expect(response.body).not.toContain("MARKER");
});

it("hangs up on the model when the pane cancels", async () => {
  const controller = new AbortController();
  const { url, abandoned } = await serve({}, () => controller.abort());

  expect(await runRemotely(url)(editRole, INPUT, controller.signal)).toEqual({
    kind: "unavailable",
    cause: "cancelled",
  });
  await vi.waitFor(() => expect(abandoned).toHaveLength(1), 10_000);
});

it("finishes the calls under way when it closes, and takes no more", async () => {
  const held: Parameters<Reply>[] = [];
  const { app, url } = await serve({ VERBATIM_GRACE: "3600" }, (...call) => held.push(call));
  const call = runRemotely(url)(editRole, INPUT);
  await vi.waitFor(() => expect(held).toHaveLength(1), 10_000);

  // As a browser opens one in case it is needed.
  await once(connect(Number(new URL(url).port), "127.0.0.1").resume(), "connect");

  const closed = app.close();
  await vi.waitFor(() => expect(fetch(`${url}/healthz`)).rejects.toThrow(), 10_000);
  proposes(EDIT)(...held[0]);

  expect(await call).toMatchObject({ kind: "value" });
  await closed;
});

it("hangs up on a call that outlasts the grace", async () => {
  const { app, url, requests, abandoned } = await serve({ VERBATIM_GRACE: "0" }, hangs);
  const call = runRemotely(url)(editRole, INPUT);
  await vi.waitFor(() => expect(requests).toHaveLength(1), 10_000);

  await app.close();

  expect(await call).toMatchObject({ cause: "network" });
  await vi.waitFor(() => expect(abandoned).toHaveLength(1), 10_000);
});

it("tells the pane of a wait for the model's service, until the call ends", async () => {
  const { url } = await serve({}, answers(429, {}, { "retry-after": "45" }));
  const [stop, seen] = [new AbortController(), [] as unknown[]];
  const run = runRemotely(url, fetch, (seconds) => {
    seen.push(seconds);
    stop.abort();
    return () => seen.push("ended");
  });

  await run(editRole, INPUT, stop.signal);

  expect(seen).toEqual([45, "ended"]);
});

it("keeps a long call from falling silent", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { post } = await serve({}, (...call) => {
    vi.advanceTimersByTime(31_000);
    proposes(EDIT)(...call);
  });

  const { body } = await post(INPUT, { accept: "application/x-ndjson" });

  expect(body.match(/(?<=^{"kind":")\w+/gm)).toEqual(["working", "working", "value"]);
});

it("serves the ribbon's icons with no Cache-Control, which Office needs", async () => {
  const app = await createServer({
    settings: undefined,
    webRoot: path.resolve("src/commands"),
    log: () => undefined,
  });
  onTestFinished(() => app.close());

  const [icon, other] = await Promise.all([
    app.inject("/icons/icon-16.png"),
    app.inject("/manifest.ts"),
  ]);

  expect([icon.statusCode, icon.headers["cache-control"]]).toEqual([200, undefined]);
  expect(other.headers["cache-control"]).toBe("no-cache");
});
