import { describe, expect, it, vi } from "vitest";
import { p, snapshotOf } from "../../../tests/support/build.ts";
import {
  answers,
  hangs,
  proposes,
  says,
  startScriptedModel,
  type Reply,
} from "../../../tests/support/scripted-model.ts";
import { connect } from "../../model/provider/connect.ts";
import { readModelSettings } from "../../model/provider/settings.ts";
import { proposeEdits } from "./propose-edits.ts";

const snapshot = await snapshotOf([
  p("The secret price is agreed."),
  p("Buyer pays within 30 days."),
  p("End of it."),
]);
const request = {
  selection: { snapshot, blocks: [snapshot.blocks[1]] },
  instruction: "Ask for 60 but we can live with 45",
  language: "fa" as const,
};
const EDIT = {
  block: "b2",
  quote: "30 days",
  replacement: "60 days",
  reason: "Longer.",
  comment: null,
};
const GOOD = JSON.stringify({ edits: [EDIT], note: null });

async function ask(replies: Reply[], settings = {}, signal?: AbortSignal) {
  const model = await startScriptedModel(...replies);
  const outcome = await proposeEdits(
    request,
    connect(readModelSettings({ ...model.environment, ...settings })),
    signal,
  );
  const proposals = outcome.kind === "value" ? outcome.value.proposals : [];
  return {
    ...model,
    outcome,
    proposals,
    endings: proposals.map((one) => ("status" in one ? one.reason : "verified")),
  };
}

describe("the request", () => {
  it("holds the selected paragraphs and no others", async () => {
    const sent = JSON.stringify((await ask([says(GOOD)])).requests);

    expect(sent).toContain("Buyer pays within 30 days.");
    expect(sent).not.toMatch(/secret price|End of it/);
  });

  it("is named for its role, strict, not stored, and sets no temperature", async () => {
    const [sent] = (await ask([says(GOOD)])).requests;

    expect(sent).toMatchObject({
      store: false,
      max_tokens: 8000,
      response_format: {
        json_schema: {
          name: "edit",
          strict: true,
          schema: {
            additionalProperties: false,
            required: expect.arrayContaining(["edits", "note"]),
          },
        },
      },
    });
    expect(sent).not.toHaveProperty("temperature");
    expect(JSON.parse(sent.messages[1].content).adviceLanguage).toBe("Persian");
  });

  it("is not made when AI is off", async () => {
    const { outcome, requests } = await ask([says(GOOD)], { VERBATIM_MODEL: "" });

    expect([outcome, requests]).toEqual([{ kind: "unavailable", cause: "off" }, []]);
  });
});

describe("what the model proposes", () => {
  it("is set aside when invented, outside the selection, repeated or no change", async () => {
    const { endings } = await ask([
      proposes(
        EDIT,
        { ...EDIT, quote: "within 45 days" },
        { block: "b1", quote: "price", replacement: "fee" },
        { quote: "days. End", replacement: "x" },
        EDIT,
        { quote: "Buyer", replacement: "Buyer", comment: "Fine." },
      ),
    ]);

    expect(endings).toEqual([
      "verified",
      "missing",
      "out-of-scope",
      "out-of-scope",
      "overlap",
      "unchanged",
    ]);
  });

  it("loses a comment that repeats the lawyer's instruction", async () => {
    const { proposals } = await ask([
      proposes(
        { ...EDIT, comment: "We can live with 45." },
        { quote: "Buyer", replacement: "Agent", comment: "Our agent pays." },
      ),
    ]);

    expect(proposals).toMatchObject([
      { edits: [{ comment: "" }] },
      { edits: [{ comment: "Our agent pays." }] },
    ]);
  });
});

describe("a malformed reply", () => {
  it.each([
    ["a fence and chat", `Sure!\n\`\`\`json\n${GOOD}\n\`\`\``],
    ["reasoning", `<think>{maybe}</think>${GOOD}`],
    [
      "a trailing comma and single quotes",
      "{'edits': [{'quote': '30 days', 'replacement': '60 days',},]}",
    ],
  ])("with %s is repaired", async (_, reply) => {
    const { endings, requests } = await ask([says(reply)]);

    expect([endings, requests.length]).toEqual([["verified"], 1]);
  });

  it.each([
    ["prose", "I would change it."],
    ["the wrong shape", '{"edits": [{"quote": 30}]}'],
    ["an end that is missing", GOOD.slice(0, GOOD.indexOf("60") + 2)],
    ["a list that is not closed", `{"edits": [${JSON.stringify(EDIT)}`],
  ])("of %s is asked for again, and never shown", async (_, reply) => {
    expect((await ask([says(reply), says(GOOD)])).endings).toEqual(["verified"]);
    expect((await ask([says(reply)])).outcome).toEqual({ kind: "invalid" });
  });
});

describe("a cut-off reply", () => {
  it("is asked for again with more room", async () => {
    const { endings, requests } = await ask([says('{"edi', "length"), says(GOOD)]);

    expect([endings, requests.map((sent) => sent.max_tokens)]).toEqual([
      ["verified"],
      [8000, 16000],
    ]);
  });

  it("is incomplete if cut off again, even when it parses", async () => {
    expect((await ask([says(GOOD, "length")])).outcome).toEqual({ kind: "truncated" });
  });
});

describe("a failure", () => {
  const error = (status: number, code = "", headers = {}) =>
    answers(status, { error: { code, message: "Buyer pays" } }, { "retry-after": "0", ...headers });

  it("that may pass is retried", async () => {
    expect((await ask([error(429), error(503), says(GOOD)])).endings).toEqual(["verified"]);
  });

  it.each([
    ["key", error(401), 1],
    ["model", error(404), 1],
    ["rejected", error(400), 1],
    ["too-long", error(400, "context_length_exceeded"), 1],
    ["server", error(500), 3],
    ["server", answers(200, { unexpected: true }), 1],
    ["busy", error(429, "", { "retry-after": "3600" }), 1],
    ["network", ((response) => response.destroy()) as Reply, 3],
  ])("is reported as %s, with none of its text", async (cause, reply, attempts) => {
    const { outcome, requests } = await ask([reply]);

    expect([outcome, requests.length]).toEqual([{ kind: "unavailable", cause }, attempts]);
  });

  it.each([
    says("", "content_filter"),
    error(400, "content_filter"),
    answers(200, { choices: [{ message: { refusal: "No." } }] }),
  ])("by refusal is not taken for an answer", async (reply) => {
    expect((await ask([reply])).outcome).toEqual({ kind: "refused" });
  });

  it("by silence times out", async () => {
    expect((await ask([hangs], { VERBATIM_TIMEOUT: "1" })).outcome).toEqual({
      kind: "unavailable",
      cause: "timeout",
    });
  });

  it("by cancelling also hangs up on the model", async () => {
    const controller = new AbortController();

    const { outcome, abandoned } = await ask([() => controller.abort()], {}, controller.signal);

    expect(outcome).toEqual({ kind: "unavailable", cause: "cancelled" });
    await vi.waitFor(() => expect(abandoned).toHaveLength(1), 10_000);
  });

  it("by a server that silently cuts the prompt is noticed", async () => {
    const long = await snapshotOf(p("Some long words. ".repeat(3000)));
    const { environment } = await startScriptedModel(
      says(GOOD, "stop", { usage: { prompt_tokens: 4096 } }),
    );

    const outcome = await proposeEdits(
      { ...request, selection: { snapshot: long, blocks: long.blocks } },
      connect(readModelSettings(environment)),
    );

    expect(outcome).toEqual({ kind: "unavailable", cause: "too-long", detail: "cut" });
  });
});
