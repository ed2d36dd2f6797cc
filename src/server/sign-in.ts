import { createHash, timingSafeEqual } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { decodeJwt } from "jose";
import { fetchThrough } from "../model/provider/fetch-through.ts";
import type { SignInOffer } from "./api.ts";
import { openIssuer, type Identity, type TokenFault } from "./issuer.ts";
import type { Metrics } from "./metrics.ts";
import { GOOGLE, hasSignIn, type FirmSettings } from "./settings.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** Whom the limits count against. */
    user: string;
  }
}

const MESSAGES: Record<TokenFault, string> = {
  "no-token": "Sign in, and send the token as `Authorization: Bearer`.",
  "wrong-token": "The token is not valid.",
  expired: "The token has expired.",
  "wrong-audience": "The token is for another application.",
  "wrong-tenant": "The token is from another organisation.",
  "wrong-scope": "The token lacks this server's scope. Send an access token, not an ID token.",
  "issuer-unreachable": "The sign-in service's keys could not be fetched.",
};

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

const bearerOf = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];

export function bears(request: FastifyRequest, secret: string | undefined): boolean {
  return secret !== undefined && timingSafeEqual(digest(bearerOf(request) ?? ""), digest(secret));
}

/** Unverified: it only chooses which of our own issuers checks the token. */
function claimedIssuer(token: string): string | undefined {
  try {
    return decodeJwt(token).iss;
  } catch {
    return undefined;
  }
}

function offerOf({ token, issuers }: FirmSettings): SignInOffer {
  const work = issuers.find(({ issuer }) => !issuer.startsWith(GOOGLE));
  return {
    takesToken: token !== undefined,
    takesIdentity: issuers.length > 0,
    work: work && { issuer: work.issuer, clientId: work.clientId, scope: work.scope },
  };
}

export type SignIn = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** A hook that names the request's user, or turns it away before its body is read. */
export function requireSignIn(settings: FirmSettings, metrics: Metrics): SignIn {
  const issuers = settings.issuers.map((issuer) =>
    openIssuer(issuer, fetchThrough(settings.outwardProxies)),
  );

  async function identify(request: FastifyRequest): Promise<Identity> {
    // A shared token names nobody, so the address stands for the user.
    if (!hasSignIn(settings) || bears(request, settings.token)) return { user: request.ip };
    const token = bearerOf(request);
    if (token === undefined) return { fault: "no-token" };
    const claimed = claimedIssuer(token) ?? "";
    let identity: Identity = { fault: "wrong-token" };
    for (const issuer of issuers.filter(({ names }) => names.includes(claimed))) {
      identity = await issuer.identify(token);
      if ("user" in identity) break;
    }
    return identity;
  }

  return async (request, reply) => {
    reply.header("cache-control", "no-store");
    const identity = await identify(request);
    if ("user" in identity) {
      request.user = identity.user;
      return;
    }
    const { fault } = identity;
    metrics.refusedRequests.inc({ reason: fault });
    const refusal = { error: MESSAGES[fault], reason: fault };
    if (fault === "issuer-unreachable") await reply.code(503).send(refusal);
    else
      await reply
        .code(401)
        .header("www-authenticate", "Bearer")
        .send({ ...refusal, signIn: offerOf(settings) });
  };
}
