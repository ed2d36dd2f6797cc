import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import {
  answers,
  proposes,
  startScriptedModel,
  type Reply,
} from "../../tests/support/scripted-model.ts";
import { readModelSettings } from "../ai/provider/settings.ts";
import { editRole } from "../ai/roles/edit.ts";
import { runRemotely } from "../ai/run-remotely.ts";
import { createServer } from "./server.ts";

const INPUT = {
  instruction: "Extend it",
  clauses: [{ block: "b1", label: "", text: "MARKER in 30 days" }],
  language: "en" as const,
};
const EDIT = { quote: "MARKER in 30 days", replacement: "MARKER in 60 days" };

async function start(reply: Reply = proposes(EDIT), hasModel = true) {
  const model = await startScriptedModel(reply);
  const lines: string[] = [];
  const settings = readModelSettings(hasModel ? model.environment : {});
  const app = await createServer({
    settings,
    webRoot: path.resolve("samples"),
    log: (line) => lines.push(line),
  });
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => app.close());
  const post = (payload: object | string, headers = {}, role = "edit") =>
    app.inject({
      method: "POST",
      url: `/v1/roles/${role}`,
      payload,
      headers: { "content-type": "application/json", ...headers },
    });
  return { ...model, app, url, lines, post };
}

it("runs a role and returns only its validated output", async () => {
  const { url } = await start(proposes({ ...EDIT, smuggled: "text" }));

  expect(await runRemotely(url)(editRole, INPUT)).toEqual({
    kind: "value",
    value: { edits: [EDIT], note: null },
  });
});

it("says where text goes, and never gives the key", async () => {
  const { app, environment } = await start();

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
  const { app, url } = await start(undefined, false);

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
  ["a form's plain text", JSON.stringify(INPUT), { "content-type": "text/plain" }, 400],
  ["a field that the role does not have", { ...INPUT, messages: [] }, {}, 400],
  ["broken JSON", '{"instruction": MARKER', {}, 400],
  ["a body over the limit", { ...INPUT, instruction: "x".repeat(2 ** 20) }, {}, 413],
])("turns away %s without calling the model", async (_, payload, headers, status) => {
  const { post, requests } = await start();

  const response = await post(payload, headers);

  expect([response.statusCode, requests]).toEqual([status, []]);
  expect(response.body).not.toContain("MARKER");
});

it("has no route for a role that does not exist", async () => {
  expect((await (await start()).post(INPUT, {}, "chat")).statusCode).toBe(404);
});

it("logs outcomes and no contract text, even when the model's error quotes it", async () => {
  const { post, lines } = await start(answers(400, { error: { message: "Bad: MARKER" } }));

  const response = await post(INPUT);

  expect(lines).toEqual([expect.stringMatching(/^edit rejected \d+ ms$/)]);
  expect(response.body).not.toContain("MARKER");
});

it("hangs up on the model when the pane cancels", async () => {
  const controller = new AbortController();
  const { url, abandoned } = await start(() => controller.abort());

  expect(await runRemotely(url)(editRole, INPUT, controller.signal)).toEqual({
    kind: "unavailable",
    cause: "cancelled",
  });
  await vi.waitFor(() => expect(abandoned).toHaveLength(1), 10_000);
});
