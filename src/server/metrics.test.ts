import { expect, it } from "vitest";
import { answers, says } from "../../tests/support/scripted-model.ts";
import { bearing, EDIT, INPUT, serve, TEAM_TOKEN } from "../../tests/support/server.ts";

const SCRAPER = "fedcba9876543210fedcba98";
const CRITIC_INPUT = {
  instruction: "MARKER",
  weActFor: "MARKER Ltd",
  clauses: INPUT.clauses,
  edits: [{ clause: "", ...EDIT }],
  language: "en",
};

it("counts calls, time, refusals and the critic's returns, with no text anywhere", async () => {
  const usage = { prompt_tokens: 100, completion_tokens: 10 };
  const { app, post, lines } = await serve(
    { VERBATIM_TOKEN: TEAM_TOKEN, VERBATIM_METRICS_TOKEN: SCRAPER, VERBATIM_CALLS_PER_MINUTE: "3" },
    says(JSON.stringify({ edits: [EDIT] }), "stop", { usage }),
    says('{"verdict":"overreaching","reason":"MARKER"}'),
    answers(400, { error: { message: "MARKER" } }),
  );
  const headers = bearing(TEAM_TOKEN);
  const report = (...reasons: string[]) =>
    app.inject({ method: "POST", url: "/v1/refusals", headers, payload: { reasons } });

  await post(INPUT, headers);
  await post(CRITIC_INPUT, headers, "critic");
  await report("missing", "missing", "stale");
  const failures = [
    await post(INPUT, headers),
    await post(INPUT, headers),
    await post(INPUT, bearing("MARKER")),
    await post({ ...INPUT, MARKER: 1 }, headers),
    await post("MARKER".repeat(2 ** 20), headers),
    await report("MARKER"),
  ];
  const { body } = await app.inject({ url: "/metrics", headers: bearing(SCRAPER) });

  expect(failures.map(({ statusCode }) => statusCode)).toEqual([503, 429, 401, 400, 413, 400]);
  expect(body.split("\n")).toEqual(
    expect.arrayContaining([
      'verbatim_calls_total{role="edit",outcome="ok"} 1',
      'verbatim_calls_total{role="edit",outcome="rejected"} 1',
      'verbatim_call_seconds_count{role="edit"} 2',
      'verbatim_tokens_total{role="edit",direction="input"} 100',
      'verbatim_critic_returns_total{role="critic",reason="overreaching"} 1',
      'verbatim_refused_edits_total{reason="missing"} 2',
      'verbatim_refused_requests_total{reason="call-limit"} 1',
      'verbatim_refused_requests_total{reason="wrong-token"} 1',
      'verbatim_refused_requests_total{reason="bad-input"} 2',
      'verbatim_refused_requests_total{reason="too-large"} 1',
      "verbatim_calls_in_flight 0",
    ]),
  );
  expect([body, lines, failures.map((one) => one.body)].join()).not.toMatch(/MARKER|127\.0\.0/);
});

it("counts each change that a review's critic sends back, and none that it passes", async () => {
  const verdicts = ["pass", "repeats", "repeats"].map((verdict, at) => ({ id: `r${at}`, verdict }));
  const { app, post } = await serve({}, says(JSON.stringify({ verdicts })));
  const input = {
    paragraphs: INPUT.clauses,
    parties: { weActFor: ["Customer"], otherSide: ["Supplier"] },
    instructions: "",
    rules: [],
    changes: verdicts.map(({ id }) => ({ id, edits: CRITIC_INPUT.edits })),
    looksForMore: false,
    language: "en",
  };

  expect((await post(input, {}, "review-critic")).statusCode).toBe(200);

  const { body } = await app.inject({ url: "/metrics" });
  expect(body.match(/^verbatim_critic_returns_total.*/gm)).toEqual([
    'verbatim_critic_returns_total{role="review-critic",reason="repeats"} 2',
  ]);
});

it("opens nothing else to the scraper's token", async () => {
  const { post } = await serve({ VERBATIM_TOKEN: TEAM_TOKEN, VERBATIM_METRICS_TOKEN: SCRAPER });

  expect((await post(INPUT, bearing(SCRAPER))).statusCode).toBe(401);
});
