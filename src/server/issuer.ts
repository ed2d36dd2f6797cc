import {
  createRemoteJWKSet,
  customFetch,
  errors,
  jwtVerify,
  type JWTPayload,
  type JWTVerifyGetKey,
} from "jose";
import * as z from "zod/mini";
import type { Fetch } from "../model/provider/fetch-through.ts";
import { GOOGLE, type IssuerSettings } from "./settings.ts";

export type TokenFault =
  | "no-token"
  | "wrong-token"
  | "expired"
  | "wrong-audience"
  | "wrong-tenant"
  | "wrong-scope"
  /** The issuer's keys could not be fetched, so the token may well be good. */
  | "issuer-unreachable";

export type Identity = { readonly user: string } | { readonly fault: TokenFault };

export interface Issuer {
  /** What its tokens' `iss` may be. */
  readonly names: readonly string[];
  identify(token: string): Promise<Identity>;
}

const CLOCK_TOLERANCE_SECONDS = 60;
const PATIENCE_MS = 5000;
const MICROSOFT = /(^|\.)(microsoftonline\.\w+|sts\.windows\.net|b2clogin\.com|ciamlogin\.com)$/;

class KeysUnreachable extends Error {}

export function openIssuer(
  { issuer, audience, tenant, scope }: IssuerSettings,
  fetch: Fetch,
): Issuer {
  const address = issuer.replace(/\/$/, "");
  // Google gives its name both with and without a scheme.
  const names = [address, `${address}/`, ...(address === GOOGLE ? [new URL(GOOGLE).host] : [])];
  const keys = keysOf(address, fetch);
  return {
    names,
    async identify(token) {
      try {
        const { payload } = await jwtVerify(token, keys, {
          issuer: names,
          audience,
          requiredClaims: ["exp", "sub"],
          clockTolerance: CLOCK_TOLERANCE_SECONDS,
        });
        // Microsoft names the tenant in `tid`, and Google the Workspace domain in `hd`.
        const theirs = payload.tid ?? payload.hd;
        if (tenant && (typeof theirs !== "string" || theirs.toLowerCase() !== tenant.toLowerCase()))
          return { fault: "wrong-tenant" };
        const isMicrosofts = "tid" in payload || MICROSOFT.test(new URL(address).hostname);
        if (isMicrosofts && !grants(payload, scope)) return { fault: "wrong-scope" };
        return { user: `${address} ${String(payload.sub)}` };
      } catch (error) {
        return { fault: faultOf(error) };
      }
    },
  };
}

/**
 * Where the pane and the server share a registration, Microsoft's ID token has the right audience
 * too. Only an access token that was given for a user has `scp`, which lists scopes by their last part.
 */
function grants({ scp }: JWTPayload, scope: string): boolean {
  const granted = [scp]
    .flat()
    .flatMap((one) => (typeof one === "string" && one.match(/\S+/g)) || []);
  const wanted = scope.split(/\s+/).map((one) => one.slice(one.lastIndexOf("/") + 1));
  return granted.some((one) => wanted.includes(one) || wanted.includes(".default"));
}

function faultOf(error: unknown): TokenFault {
  if (error instanceof KeysUnreachable) return "issuer-unreachable";
  if (error instanceof errors.JWTExpired) return "expired";
  const isAudience = error instanceof errors.JWTClaimValidationFailed && error.claim === "aud";
  return isAudience ? "wrong-audience" : "wrong-token";
}

/** Finds the keys when they are first needed, so that the server starts while its issuer is down. */
function keysOf(address: string, fetch: Fetch): JWTVerifyGetKey {
  let finding: Promise<JWTVerifyGetKey> | undefined;
  async function discover(): Promise<JWTVerifyGetKey> {
    const response = await fetch(`${address}/.well-known/openid-configuration`, {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { jwks_uri } = z.object({ jwks_uri: z.url() }).parse(await response.json());
    return createRemoteJWKSet(new URL(jwks_uri), {
      timeoutDuration: PATIENCE_MS,
      [customFetch]: fetch,
    });
  }
  return async (header, token) => {
    const keys = await (finding ??= discover()).catch(() => {
      finding = undefined;
      throw new KeysUnreachable();
    });
    try {
      return await keys(header, token);
    } catch (error) {
      const isTheTokens = [
        errors.JWKSNoMatchingKey,
        errors.JWKSMultipleMatchingKeys,
        errors.JOSENotSupported,
      ].some((kind) => error instanceof kind);
      throw isTheTokens ? error : new KeysUnreachable();
    }
  };
}
