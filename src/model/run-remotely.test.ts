import { expect, it } from "vitest";
import { INPUT } from "../../tests/support/server.ts";
import { editRole } from "../features/edit/roles/edit.ts";
import { runRemotely } from "./run-remotely.ts";

const DONE = { kind: "value", value: { edits: [] } };
const done = () => Response.json(DONE);
const page = (status: number) => () => new Response("<html>", { status });
const limited = (seconds: number) => () =>
  Response.json(
    { kind: "unavailable", cause: "limit" },
    { status: 429, headers: { "retry-after": String(seconds) } },
  );
const dropped = () => {
  throw new TypeError("Failed to fetch");
};

function answering(...answers: (() => Response)[]) {
  const left = [...answers];
  return { left, run: runRemotely("", async () => left.shift()!()) };
}

it.each([
  ["a dropped connection", dropped],
  ["a proxy's error page", page(502)],
  ["the limit on calls", limited(0)],
])("asks again after %s", async (_, first) => {
  expect(await answering(first, done).run(editRole, INPUT)).toEqual(DONE);
});

it.each([
  ["signed-out", [page(401)]],
  ["too-long", [page(413)]],
  ["timeout", [page(504)]],
  ["limit", [limited(3600)]],
  ["busy", [() => Response.json({ kind: "unavailable", cause: "busy" }, { status: 503 })]],
  ["network", [dropped, dropped, dropped]],
])("gives up with %s", async (cause, answers) => {
  const { run, left } = answering(...answers, done);

  expect([await run(editRole, INPUT), left]).toEqual([{ kind: "unavailable", cause }, [done]]);
});

it("can be stopped while it waits for the limit", async () => {
  const stop = new AbortController();
  const run = runRemotely("", async (_, { signal }) => {
    signal!.throwIfAborted();
    setTimeout(() => stop.abort(), 10);
    return limited(60)();
  });

  expect(await run(editRole, INPUT, stop.signal)).toMatchObject({ cause: "cancelled" });
}, 30_000);
