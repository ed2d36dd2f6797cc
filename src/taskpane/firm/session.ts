import type { Send } from "../../model/run-remotely.ts";
import { SignInRefusal, type SignInOffer } from "../../server/api.ts";
import type { Account, OpenAccount } from "./account.ts";

/** What the user can do about a server that wants a sign-in. */
export interface SignedOut {
  readonly takesToken: boolean;
  readonly signIn?: () => Promise<void>;
  /** True if a token was sent, and turned away. */
  readonly wasRefused: boolean;
}

/** Gives a `fetch` that sends the user's token, and renews one that the server turns away. */
export function openSession(
  openAccount: OpenAccount,
  teamToken: () => string | undefined,
  onChange: (signedOut: SignedOut | undefined) => void,
): Send {
  let opening: Promise<Account | undefined> | undefined;
  let token: string | undefined;
  /** Calls that are turned away together share one renewal. */
  let renewing: Promise<string | undefined> | undefined;

  const sendWith = (
    bearer: string | undefined,
    url: string,
    request: RequestInit,
  ): Promise<Response> => {
    const headers = new Headers(request.headers);
    if (bearer) headers.set("authorization", `Bearer ${bearer}`);
    return fetch(url, { ...request, headers });
  };

  async function accountFor(offer: SignInOffer): Promise<Account | undefined> {
    return (opening ??= openAccount(offer)).catch((error: unknown) => {
      console.warn(error);
      opening = undefined;
      return undefined;
    });
  }

  async function renew(account: Account | undefined): Promise<string | undefined> {
    // It fails whenever the user has yet to sign in.
    const renewed = await account?.token(token !== undefined).catch(() => undefined);
    renewing = undefined;
    return (token = renewed);
  }

  return async (url, request) => {
    let sent = token ?? teamToken();
    let response = await sendWith(sent, url, request);
    const refusal =
      response.status === 401
        ? SignInRefusal.safeParse(await response.clone().json()).data
        : undefined;
    if (refusal) {
      const account = await accountFor(refusal.signIn);
      const renewed = token && token !== sent ? token : await (renewing ??= renew(account));
      if (renewed && renewed !== sent) response = await sendWith((sent = renewed), url, request);
      if (response.status === 401) {
        token = undefined;
        const { takesToken } = refusal.signIn;
        onChange({ takesToken, signIn: account?.signIn, wasRefused: sent !== undefined });
      }
    }
    if (response.ok) onChange(undefined);
    return response;
  };
}
