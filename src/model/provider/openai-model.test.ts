import { expect, it } from "vitest";
import {
  answers,
  says,
  startScriptedModel,
  streams,
  type Reply,
} from "../../../tests/support/scripted-model.ts";
import { createEmbedder } from "./embedder.ts";
import { createModel } from "./openai-model.ts";
import { readModelSettings } from "./settings.ts";

const REQUEST = { name: "test", schema: {}, messages: [], maxTokens: 10 };

const serving = (...replies: Reply[]) => servingWith({}, ...replies);

async function servingWith(more: object, ...replies: Reply[]) {
  const { environment, requests } = await startScriptedModel(...replies);
  const settings = readModelSettings({ ...environment, ...more })!;
  return { model: createModel(settings), embed: createEmbedder(settings, "small"), requests };
}

it("streams a reply, and takes one that stops with no reason as cut off", async () => {
  const { model } = await serving(streams(["a", "b"], "stop"), streams(["a"]), says("whole"));
  const seen: string[] = [];
  const ask = () => model({ ...REQUEST, onText: (text) => void seen.push(text) });

  expect([await ask(), seen]).toEqual([{ kind: "value", value: "ab" }, ["a", "ab"]]);
  expect(await ask()).toEqual({ kind: "truncated" });
  expect(await ask()).toEqual({ kind: "value", value: "whole" });
});

it("stops sending a temperature to a model that refuses one", async () => {
  const { model, requests } = await serving(
    answers(400, { error: { message: "Unsupported value: 'temperature'" } }),
    says("ok"),
  );
  for (let call = 0; call < 2; call++)
    expect((await model({ ...REQUEST, temperature: 0.2 })).kind).toBe("value");
  expect(requests.map(({ temperature }) => temperature)).toEqual([0.2, undefined, undefined]);
});

it("gives vectors in the order of their texts, and only if there is one for each", async () => {
  const data = [
    { index: 1, embedding: [2] },
    { index: 0, embedding: [1] },
  ];
  const { embed } = await serving(answers(200, { data }));
  expect(await embed(["a", "b"])).toEqual({ kind: "value", value: [[1], [2]] });
  expect((await embed(["a"])).kind).toBe("unavailable");
});

const refuses = (message: string, more = {}) => answers(400, { error: { message, ...more } });
const UNKNOWN_STORE = 'Unknown name "store": Cannot find field.';

it.each([
  answers(400, [{ error: { message: UNKNOWN_STORE } }]),
  answers(422, { detail: [{ type: "extra_forbidden", loc: ["body", "store"], input: false }] }),
  answers(400, { message: "[{'type': 'extra_forbidden', 'loc': ('body', 'store')}]" }),
  refuses(`Error from provider: ${JSON.stringify({ error: { message: UNKNOWN_STORE } })}`),
  refuses("Unrecognized request arguments supplied: metadata, store"),
])("does without `store` from then on, where a service has no such field", async (refusal) => {
  const { model, requests } = await serving(refusal, says("ok"));

  for (let call = 0; call < 2; call++) expect((await model(REQUEST)).kind).toBe("value");

  expect(requests.map(({ store }) => store)).toEqual([false, undefined, undefined]);
});

it.each([
  ["names another field", refuses("Unknown parameter: 'seed'. We do not store it."), ""],
  ["is about a vector store", refuses("Vector store not found", { param: "store" }), ""],
  ["is about the schema", refuses(`Unknown name "store" at 'schema': Cannot find field.`), ""],
  ["echoes the contract", refuses(`Bad text: ${UNKNOWN_STORE}`), JSON.stringify(UNKNOWN_STORE)],
  [
    "is the server's own fault",
    answers(501, { error: { message: UNKNOWN_STORE } }, { "retry-after": "0" }),
    "",
  ],
])("keeps `store: false` after an error that %s", async (_, refusal, content) => {
  const { model, requests } = await serving(refusal, says("ok"));

  for (let call = 0; call < 2; call++)
    await model({ ...REQUEST, messages: [{ role: "user", content }] });

  expect(new Set(requests.map(({ store }) => store))).toEqual(new Set([false]));
});

it("asks for a whole reply where it may not stream", async () => {
  const { model, requests } = await serving(
    refuses("Your organization must be verified to stream this model.", { param: "stream" }),
    says("ok"),
  );

  expect((await model(REQUEST)).kind).toBe("value");
  expect(requests.map((sent) => ["stream" in sent, "stream_options" in sent])).toEqual([
    [true, true],
    [false, false],
  ]);
});

it("ends where a service refuses both names of the token limit", async () => {
  const { model, requests } = await serving((response, sent) => {
    const name = "max_tokens" in sent ? "max_tokens" : "max_completion_tokens";
    refuses(`Unsupported parameter: '${name}'`)(response, sent);
  });

  expect([await model(REQUEST), requests.length]).toMatchObject([{ cause: "rejected" }, 2]);
});

it("adds room for reasoning once it has seen some, up to the model's own limit", async () => {
  const usage = { prompt_tokens: 5, completion_tokens: 2, total_tokens: 15 };
  const { model, requests } = await serving(
    says("ok", "stop", { usage }),
    refuses("max_tokens is too large. This model supports at most 16384 completion tokens"),
    says("ok"),
  );

  expect((await model(REQUEST)).usage).toEqual({ input: 5, output: 10 });
  for (let call = 0; call < 2; call++) await model(REQUEST);

  expect(requests.map((sent) => sent.max_tokens)).toEqual([10, 25_010, 16_384, 16_384]);
});

it("sends the effort with room for it, and does without either where they are refused", async () => {
  const { model, requests } = await servingWith(
    { VERBATIM_REASONING_EFFORT: "High" },
    refuses('"small" does not support thinking'),
    refuses("max_tokens must be at most 8192"),
    says("ok"),
  );

  expect((await model(REQUEST)).kind).toBe("value");
  expect(requests.map((sent) => [sent.reasoning_effort, sent.max_tokens])).toEqual([
    ["high", 25_010],
    [undefined, 25_010],
    [undefined, 10],
  ]);
});

it.each([
  ["model_length", { kind: "truncated" }],
  ["error", { kind: "unavailable", cause: "server" }],
])("takes no reply that ends with Mistral's %s", async (finish, outcome) => {
  expect(await (await serving(streams(["{}"], finish))).model(REQUEST)).toEqual(outcome);
});
