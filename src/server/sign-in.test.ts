import { SignJWT, UnsecuredJWT } from "jose";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { AUDIENCE, startIssuer, TENANT } from "../../tests/support/issuer.ts";
import { bearing, INPUT, serve, TEAM_TOKEN } from "../../tests/support/server.ts";
import { ALL_ROLES } from "../features/roles.ts";

const [issuer, stranger] = await Promise.all([startIssuer(), startIssuer()]);
afterAll(() => [issuer, stranger].forEach(({ stop }) => stop()));

const now = () => Math.floor(Date.now() / 1000);
const claims = { iss: issuer.url, aud: AUDIENCE, tid: TENANT, sub: "lawyer", exp: now() + 3600 };

it.each([
  ["the team's token", async () => TEAM_TOKEN],
  ["the issuer's token", () => issuer.mint()],
  ["a Workspace domain as the tenant", () => issuer.mint({ tid: undefined, hd: "Our-Firm" })],
  [
    "Google's identity token, which has no scope",
    () => issuer.mint({ tid: undefined, hd: TENANT, scp: undefined }),
  ],
  ["a token with other scopes too", () => issuer.mint({ scp: "User.Read access_as_user" })],
  ["a token from a clock that is a little off", () => issuer.mint({ nbf: now() + 30 })],
])("lets in %s, under any host name", async (_, token) => {
  const { post } = await serve({ ...issuer.environment, VERBATIM_TOKEN: TEAM_TOKEN });

  const response = await post(INPUT, { ...bearing(await token()), host: "verbatim.example.com" });

  expect(response.statusCode).toBe(200);
});

it.each([
  ["a missing token", "no-token", async () => undefined],
  ["a wrong team token", "wrong-token", async () => `${TEAM_TOKEN}0`],
  ["a token signed with another key", "wrong-token", () => stranger.mint({ iss: issuer.url })],
  ["another issuer's token", "wrong-token", () => stranger.mint()],
  ["an unsigned token", "wrong-token", async () => new UnsecuredJWT(claims).encode()],
  [
    "a token signed with the team's token",
    "wrong-token",
    () => new SignJWT(claims).setProtectedHeader({ alg: "HS256" }).sign(Buffer.from(TEAM_TOKEN)),
  ],
  ["a token that never expires", "wrong-token", () => issuer.mint({ exp: undefined })],
  ["a token that names nobody", "wrong-token", () => issuer.mint({ sub: undefined })],
  ["an expired token", "expired", () => issuer.mint({ exp: now() - 120 })],
  ["another application's token", "wrong-audience", () => issuer.mint({ aud: "other" })],
  ["another tenant's token", "wrong-tenant", () => issuer.mint({ tid: "other" })],
  ["Microsoft's ID token", "wrong-scope", () => issuer.mint({ scp: undefined, nonce: "1" })],
  [
    "an application's own token",
    "wrong-scope",
    () => issuer.mint({ scp: undefined, roles: ["all"] }),
  ],
  ["a token for another scope", "wrong-scope", () => issuer.mint({ scp: "access_as_user_too" })],
  ["a personal account's token", "wrong-tenant", () => issuer.mint({ tid: undefined })],
])("turns away %s", async (_, reason, make) => {
  const { post, requests } = await serve({ ...issuer.environment, VERBATIM_TOKEN: TEAM_TOKEN });
  const token = await make();

  const response = await post(INPUT, token ? bearing(token) : {});

  expect([response.statusCode, response.json().reason, requests]).toEqual([401, reason, []]);
  expect(response.headers["www-authenticate"]).toBe("Bearer");
  expect(stranger.state.visits).toEqual([]);
});

it("guards every route but the pages and the health check", async () => {
  const { app } = await serve({ VERBATIM_TOKEN: TEAM_TOKEN });
  const posts = [...ALL_ROLES.map(({ name }) => `roles/${name}`), "embed", "refusals"];
  const status = async (url: string, method: "GET" | "POST" = "GET") =>
    (await app.inject({ method, url })).statusCode;

  const guarded = await Promise.all([
    ...["/v1/status", "/v1/library", "/v%31/library", "/metrics"].map((url) => status(url)),
    ...posts.map((name) => status(`/v1/${name}`, "POST")),
  ]);

  expect(new Set(guarded)).toEqual(new Set([401]));
  expect([await status("/healthz"), await status("/services-en.docx")]).toEqual([200, 200]);
});

it("tells the pane how to sign in, and nothing secret", async () => {
  const { app } = await serve({ ...issuer.environment, VERBATIM_TOKEN: TEAM_TOKEN });

  expect((await app.inject("/v1/status")).json().signIn).toEqual({
    takesToken: true,
    takesIdentity: true,
    work: { issuer: issuer.url, clientId: AUDIENCE, scope: `api://${AUDIENCE}/access_as_user` },
  });
});

it("does not call a model beside a shared server the lawyer's own machine", async () => {
  const { app } = await serve({ VERBATIM_TOKEN: TEAM_TOKEN });
  const headers = { ...bearing(TEAM_TOKEN), host: "verbatim.example.com" };

  const response = await app.inject({ url: "/v1/status", headers });

  expect(response.json().ai).toMatchObject({ local: false, host: "verbatim.example.com" });
  expect(response.headers["strict-transport-security"]).toMatch(/^max-age/);
});

it("holds each of two issuers to its own audience", async () => {
  const second = await startIssuer();
  onTestFinished(second.stop);
  const { post } = await serve({
    ...issuer.environment,
    VERBATIM_OIDC_ISSUER_DOCS: second.url,
    VERBATIM_OIDC_AUDIENCE_DOCS: "add-on",
  });

  const tokens = [issuer.mint(), second.mint({ aud: "add-on" }), second.mint()];
  const responses = await Promise.all(tokens.map(async (one) => post(INPUT, bearing(await one))));

  expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 200, 401]);
});

it("waits out an issuer that is down, and follows it to a new key", async () => {
  const own = await startIssuer();
  onTestFinished(() => {
    own.stop();
    vi.useRealTimers();
  });
  own.state.isDown = true;
  const { post } = await serve(own.environment);
  const status = async () => (await post(INPUT, bearing(await own.mint()))).statusCode;

  expect(await status()).toBe(503);
  own.state.isDown = false;
  expect([await status(), await status()]).toEqual([200, 200]);
  expect(own.state.visits.filter((path) => path.endsWith("/keys"))).toHaveLength(1);

  await own.rotateKey();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31_000 });
  expect(await status()).toBe(200);
});
