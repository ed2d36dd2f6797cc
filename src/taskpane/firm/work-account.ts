import { createNestablePublicClientApplication } from "@azure/msal-browser";
import type { WorkOffer } from "../../server/api.ts";
import type { Account } from "./account.ts";
import { configurationFor } from "./work-client.ts";

/**
 * In Word, Office itself gets the token: nested app authentication. Anywhere else, a pop-up window does.
 * @param findLogin Names the user of the Office around the pane, which Word on the web needs to be told.
 */
export async function openWorkAccount(
  offer: WorkOffer,
  findLogin?: () => Promise<string | undefined>,
): Promise<Account> {
  const client = await createNestablePublicClientApplication(configurationFor(offer));
  const scopes = offer.scope.split(/\s+/);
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
