import type { Words } from "../vocabulary/vocabulary.ts";

export const OPENING = "(?<=(?:^|[.!?؟:\\n(\\[])\\s{0,3})";
export const label = (words: string): string => `${OPENING}(?:${words})(?=\\s*(?:[:.,،)\\]-]|$))`;

/** What lawyers type beside a contract: comments, playbooks and answers. */
export interface NoteWords {
  /** What a note to the client or a colleague says, and a note to the other side would not. */
  readonly internal: Words;
  /** Words of any ordinary reply, which a note for the client uses as well. */
  readonly courtesies: Words;
  /** After a comma, shows that the text goes on. */
  readonly conjunction: Words;
  /** Ends a name, after a comma. It has no stops or brackets. */
  readonly companyForm: Words;
  /** May be followed by "#" and a number. */
  readonly numberedThing: Words;
  /** What Word puts for an author's name that was removed. */
  readonly nobody: Words;
}
