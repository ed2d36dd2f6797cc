import { expect, it, onTestFinished, vi } from "vitest";
import { bearing, serve, TEAM_TOKEN } from "../../tests/support/server.ts";

async function start() {
  const { app } = await serve({ VERBATIM_TOKEN: TEAM_TOKEN });
  const leave = (text: string, headers: object = bearing(TEAM_TOKEN)) =>
    app.inject({
      ...{ method: "POST", url: "/v1/hand-over", payload: Buffer.from(text) },
      headers: { "content-type": "application/octet-stream", ...headers },
    });
  const fetchBy = async (id: string) => {
    const { statusCode, body } = await app.inject({ method: "POST", url: `/v1/hand-over/${id}` });
    return statusCode === 200 ? body : statusCode;
  };
  return { leave, fetchBy };
}

it("gives a file once, to whoever has its whole id", async () => {
  const { leave, fetchBy } = await start();
  const { id } = (await leave("sealed")).json();

  expect(await fetchBy(id.slice(0, 32) + "0".repeat(32))).toBe(404);
  expect(await fetchBy("short")).toBe(404);
  expect([await fetchBy(id), await fetchBy(id)]).toEqual(["sealed", 404]);
});

it("takes a file only from a user who has signed in, and holds only their last", async () => {
  const { leave, fetchBy } = await start();

  expect((await leave("sealed", {})).statusCode).toBe(401);
  const [first, second] = [(await leave("one")).json(), (await leave("two")).json()];
  expect([await fetchBy(first.id), await fetchBy(second.id)]).toEqual([404, "two"]);
});

it("forgets a file after two minutes", async () => {
  const { leave, fetchBy } = await start();
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { id } = (await leave("sealed")).json();

  vi.advanceTimersByTime(120_000);

  expect(await fetchBy(id)).toBe(404);
});
