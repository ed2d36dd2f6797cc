import { createNestablePublicClientApplication, ProtocolMode } from "@azure/msal-browser";
import type { SignInOffer } from "../../server/api.ts";
import type { Account } from "./account.ts";

/**
 * In Word, Office itself gets the token: nested app authentication. Anywhere else, a pop-up window does.
 * @param findLogin Names the user of the Office around the pane, which Word on the web needs to be told.
 */
export async function openWorkAccount(
  { issuer, clientId, scope }: NonNullable<SignInOffer["work"]>,
  findLogin?: () => Promise<string | undefined>,
): Promise<Account> {
  const { host } = new URL(issuer);
  const isMicrosoft = host.startsWith("login.microsoftonline.");
  const client = await createNestablePublicClientApplication({
    auth: {
      clientId,
      authority: isMicrosoft ? issuer.replace(/\/v2\.0\/?$/, "") : issuer,
      knownAuthorities: isMicrosoft ? [] : [host],
      redirectUri: `${location.origin}/sign-in.html`,
    },
    system: { protocolMode: isMicrosoft ? ProtocolMode.AAD : ProtocolMode.OIDC },
  });
  const scopes = scope.split(/\s+/);
  const loginHint = await findLogin?.();

  return {
    async token(forceRefresh) {
      const [account] = client.getAllAccounts();
      if (account)
        return (await client.acquireTokenSilent({ scopes, account, forceRefresh })).accessToken;
      return findLogin && (await client.ssoSilent({ scopes, loginHint })).accessToken;
    },
    async signIn() {
      // A window that the user closed would otherwise block the next try until it timed out.
      await client.acquireTokenPopup({ scopes, loginHint, overrideInteractionInProgress: true });
    },
  };
}
