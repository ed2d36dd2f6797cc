import { expect, it } from "vitest";
import * as z from "zod/mini";
import type { ModelRequest } from "./model.ts";
import { unavailable } from "./outcome.ts";
import { runLocally } from "./run-locally.ts";

const LONG = {
  name: "long",
  room: 3,
  input: z.strictObject({}),
  output: z.object({}),
  replySchema: () => z.strictObject({}),
  prompt: () => ({ system: "", user: "" }),
};

it("gives a long role more room and time, and the usual room where a model has no more", async () => {
  const requests: ModelRequest[] = [];
  const run = runLocally(async (request) => {
    requests.push(request);
    return request.maxTokens > 100 ? unavailable("rejected") : { kind: "value", value: "{}" };
  }, 100);

  expect((await run(LONG, {})).kind).toBe("value");
  expect(requests.map(({ maxTokens, patience }) => [maxTokens, patience])).toEqual([
    [300, 3],
    [100, 3],
  ]);
});
