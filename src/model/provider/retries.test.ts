import { expect, it } from "vitest";
import {
  answers,
  says,
  startScriptedModel,
  type Reply,
} from "../../../tests/support/scripted-model.ts";
import { createModel } from "./openai-model.ts";
import { readModelSettings } from "./settings.ts";

const REQUEST = { name: "test", schema: {}, messages: [], maxTokens: 10 };

async function serving(...replies: Reply[]) {
  const { environment, requests } = await startScriptedModel(...replies);
  const model = createModel(readModelSettings({ ...environment, VERBATIM_TIMEOUT: "2" })!);
  return { model, requests };
}

it.each([
  ["Azure's minute", answers(429, {}, { "retry-after": "60" }), 60],
  ["milliseconds", answers(429, {}, { "retry-after-ms": "44500", "retry-after": "50" }), 45],
  ["Gemini's body", answers(429, [{ error: { details: [{ retryDelay: "37s" }] } }]), 37],
  ["a sentence", answers(429, { error: { message: "Please retry after 33 seconds." } }), 33],
  ["nothing", answers(429, { message: "Requests rate limit exceeded" }), 2],
])("tells of a wait given as %s, and can be stopped in it", async (_, reply, seconds) => {
  const [{ model, requests }, stop, told] = [
    await serving(reply),
    new AbortController(),
    [] as number[],
  ];

  const outcome = await model(
    { ...REQUEST, onWait: (wait) => (told.push(wait), stop.abort()) },
    stop.signal,
  );

  expect([told, requests.length, outcome]).toMatchObject([[seconds], 1, { cause: "cancelled" }]);
});

it("does not count a wait against the timeout", async () => {
  const { model } = await serving(answers(429, {}, { "retry-after-ms": "2100" }), says("ok"));

  expect(await model(REQUEST)).toEqual({ kind: "value", value: "ok" });
});

it("gives up on a service that stays busy", async () => {
  const { model, requests } = await serving(answers(429, {}, { "retry-after": "0" }));

  expect([await model(REQUEST), requests.length]).toMatchObject([{ cause: "busy" }, 6]);
});

it.each([
  [{ cause: "key", detail: "credit" }, 429, { error: { code: "insufficient_quota" } }],
  [
    { cause: "key", detail: "region" },
    400,
    [{ error: { message: "User location is not supported" } }],
  ],
  [{ cause: "model" }, 403, { error: { code: "model_not_found" } }],
  [
    { cause: "too-long" },
    429,
    { error: { message: "Request too large for gpt-5 on tokens per min" } },
  ],
  [
    { cause: "too-long" },
    400,
    [{ error: { message: "The count exceeds the maximum number of tokens allowed" } }],
  ],
  [
    { cause: "rejected" },
    422,
    { detail: [{ msg: "Bad value", input: "an invalid model of the context window" }] },
  ],
])("reports %j at once", async (failure, status, body) => {
  const { model, requests } = await serving(answers(status, body));

  expect([await model(REQUEST), requests.length]).toEqual([{ kind: "unavailable", ...failure }, 1]);
});
