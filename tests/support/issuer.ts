import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { exportJWK, generateKeyPair, SignJWT, type JWTPayload } from "jose";

export const AUDIENCE = "verbatim-app";
export const TENANT = "our-firm";

const newKey = async () => ({ ...(await generateKeyPair("RS256")), kid: randomUUID() });

/** An OpenID Connect provider on loopback. Whoever opens its sign-in page is signed in. */
export async function startIssuer(tls?: { cert: Buffer; key: Buffer }, host = "127.0.0.1") {
  let key = await newKey();
  const state = { isDown: false, visits: [] as string[] };
  const grants = new Map<string, URLSearchParams>();

  const mint = (claims: JWTPayload = {}) =>
    new SignJWT({
      iss: url,
      aud: AUDIENCE,
      tid: TENANT,
      sub: "lawyer",
      scp: "access_as_user",
      exp: Math.floor(Date.now() / 1000) + 3600,
      ...claims,
    })
      .setProtectedHeader({ alg: "RS256", kid: key.kid })
      .sign(key.privateKey);

  async function exchange(form: URLSearchParams) {
    const asked = grants.get(form.get("code")!);
    const challenge = createHash("sha256").update(form.get("code_verifier")!).digest("base64url");
    if (asked?.get("code_challenge") !== challenge) return { error: "invalid_grant" };
    return {
      token_type: "Bearer",
      expires_in: 3600,
      scope: asked.get("scope"),
      access_token: await mint(),
      id_token: await mint({
        aud: asked.get("client_id")!,
        nonce: asked.get("nonce"),
        scp: undefined,
      }),
    };
  }

  const answer: RequestListener = async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, url);
    state.visits.push(pathname);
    const send = (body: object) =>
      response
        .writeHead(200, { "content-type": "application/json", "access-control-allow-origin": "*" })
        .end(JSON.stringify(body));
    if (state.isDown) return response.writeHead(503).end();
    if (pathname.endsWith("/keys"))
      return send({ keys: [{ ...(await exportJWK(key.publicKey)), kid: key.kid }] });
    if (pathname.endsWith("/token"))
      return send(await exchange(new URLSearchParams(await text(request))));
    if (pathname.endsWith("/authorize")) {
      const code = randomUUID();
      grants.set(code, searchParams);
      const result = new URLSearchParams({ code, state: searchParams.get("state")! });
      const location = `${searchParams.get("redirect_uri")}#${result}`;
      return response.writeHead(302, { location }).end();
    }
    return send({
      issuer: url,
      jwks_uri: `${url}/keys`,
      authorization_endpoint: `${url}/authorize`,
      token_endpoint: `${url}/token`,
    });
  };
  const server = tls ? createTlsServer(tls, answer) : createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `${tls ? "https" : "http"}://${host}:${(server.address() as AddressInfo).port}/${TENANT}`;

  return {
    url,
    state,
    mint,
    rotateKey: async () => void (key = await newKey()),
    environment: {
      VERBATIM_OIDC_ISSUER: url,
      VERBATIM_OIDC_AUDIENCE: AUDIENCE,
      VERBATIM_OIDC_TENANT: TENANT,
    },
    stop: () => server.close().closeAllConnections(),
  };
}
