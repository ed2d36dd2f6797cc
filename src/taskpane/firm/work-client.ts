import { ProtocolMode, type Configuration } from "@azure/msal-browser";
import type { WorkOffer } from "../../server/api.ts";
import { isMicrosoft } from "./account.ts";

export function configurationFor({ issuer, clientId }: WorkOffer): Configuration {
  const isEntra = isMicrosoft(issuer);
  return {
    auth: {
      clientId,
      authority: isEntra ? issuer.replace(/\/v2\.0\/?$/, "") : issuer,
      knownAuthorities: isEntra ? [] : [new URL(issuer).host],
      redirectUri: `${location.origin}/sign-in.html`,
    },
    system: { protocolMode: isEntra ? ProtocolMode.AAD : ProtocolMode.OIDC },
  };
}
