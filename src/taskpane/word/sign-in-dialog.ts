import { createStandardPublicClientApplication } from "@azure/msal-browser";
import { SignInRefusal } from "../../server/api.ts";
import { configurationFor } from "../firm/work-client.ts";

// Office's dialog shows this page, goes on to the issuer and comes back. It tells the pane the token, or nothing.

/** Gives nothing while it is on its way to the issuer. */
async function signIn(): Promise<string | undefined> {
  // Office's library hides these as it starts, and the sign-in library needs them.
  for (const name of ["pushState", "replaceState"]) Reflect.deleteProperty(history, name);
  // The issuer is the server's own, and never one that an address could name.
  const { work } = SignInRefusal.parse(await (await fetch("/v1/status")).json()).signIn;
  if (!work) throw new Error("The server takes no work account");
  const client = await createStandardPublicClientApplication(configurationFor(work));
  const result = await client.handleRedirectPromise();
  if (!result) await client.loginRedirect({ scopes: work.scope.split(/\s+/) });
  return result?.accessToken;
}

void Office.onReady()
  .then(signIn)
  .catch((error: unknown) => {
    console.error(error);
    return "";
  })
  .then((token) => {
    if (token !== undefined) Office.context.ui.messageParent(token);
  });
