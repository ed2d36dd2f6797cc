import type { SignInOffer } from "../../server/api.ts";

/** The user's account at the firm, as the place where the pane is shown knows it. */
export interface Account {
  /** Asks the user nothing. It rejects or gives nothing where they must sign in first. */
  token(mustBeFresh: boolean): Promise<string | undefined>;
  /** Missing where the editor has signed the user in already. */
  readonly signIn?: () => Promise<void>;
}

/** Gives nothing where the server takes no sign-in that works in this place. */
export type OpenAccount = (offer: SignInOffer) => Promise<Account | undefined>;

export const isMicrosoft = (issuer: string): boolean =>
  new URL(issuer).host.startsWith("login.microsoftonline.");
