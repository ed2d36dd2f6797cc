import { expect, it } from "vitest";
import { p, snapshotOf } from "../../../tests/support/build.ts";
import { unavailable } from "../../model/outcome.ts";
import { runLocally } from "../../model/run-locally.ts";
import { ask } from "./ask.ts";

const sentences = [{ kind: "contract", blocks: ["b1"], text: "The Buyer pays within 30 days." }];

it.each([
  ["keeps", unavailable("timeout"), 1],
  ["takes back", unavailable("too-long", "cut"), 0],
])("%s the sentences shown before %j", async (_, failure, kept) => {
  const snapshot = await snapshotOf(p("The Buyer pays within 30 days."));
  const run = runLocally(async ({ onText }) => {
    onText?.(JSON.stringify({ status: "answered", sentences }).slice(0, -2));
    return failure;
  });

  const answer = await ask({ snapshot, question: "When does the Buyer pay?" }, run, {
    onSentences: () => undefined,
  });

  expect([answer.status, answer.sentences.length]).toEqual(["failed", kept]);
});
