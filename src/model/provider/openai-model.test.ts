import { expect, it } from "vitest";
import {
  answers,
  says,
  startScriptedModel,
  streams,
  type Reply,
} from "../../../tests/support/scripted-model.ts";
import { createEmbedder, createModel } from "./openai-model.ts";
import { readModelSettings } from "./settings.ts";

const REQUEST = { name: "test", schema: {}, messages: [], maxTokens: 10 };

async function serving(...replies: Reply[]) {
  const { environment, requests } = await startScriptedModel(...replies);
  const settings = readModelSettings(environment)!;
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
