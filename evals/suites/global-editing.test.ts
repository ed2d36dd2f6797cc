import { expect, it } from "vitest";
import type { Model } from "../../src/model/model.ts";
import { runLocally } from "../../src/model/run-locally.ts";
import { replyTo, type Asked } from "../../tests/support/review.ts";
import type { PlanScript } from "../../tests/support/edit-plan.ts";
import { casesOf, type Case } from "../cases.ts";
import { globalEditTrial } from "./global-editing.ts";

const CASES = casesOf("global-edits");

/** A model that replaces the letters of the name wherever they stand. */
async function marksOfBlindModel(one: Case<"global-edits">, overrides: PlanScript = {}) {
  const script: PlanScript = {
    plan: () => ({ intent: "global-edit", words: [one.from] }),
    edit: ({ paragraphs }: Asked) => ({
      edits: paragraphs
        .filter(({ text }) => text.includes(one.from))
        .map(({ block, text }) => ({
          block,
          quote: text,
          replacement: text.replaceAll(one.from, one.to),
        })),
    }),
    ...overrides,
  };
  const model: Model = async ({ name, messages }) => ({
    kind: "value",
    value: JSON.stringify(await replyTo(script, name, messages[1].content)),
  });
  const trial = globalEditTrial(one);
  const runWith = (tap: (model: Model) => Model) => runLocally(tap(model));
  return trial.score(await trial.observe({ model, maxTokens: 1000, runWith }));
}

it.each(CASES)("code gets $id right, whatever the model does", async (one) => {
  expect((await marksOfBlindModel(one)).after).toBe("right");
});

it("marks a blind replacement wrong", async () => {
  const one = CASES.find(({ id }) => id === "global-edits-fa-1")!;
  expect((await marksOfBlindModel(one)).before).toBe("wrong");
});

it("marks the model's own edits when code does not recognise the request", async () => {
  const one = { ...CASES[0], instruction: "We would rather the Provider were called the Vendor." };
  expect(await marksOfBlindModel(one)).toEqual({ before: "right", after: "right" });
  expect(await marksOfBlindModel(one, { critic: () => "no JSON" })).toEqual({
    before: "right",
    after: "none",
  });
});
