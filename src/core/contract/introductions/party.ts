import { spellingKey } from "../../text/plain.ts";
import { textOf, type Mention } from "../mention.ts";
import type { Definition } from "../terms/definitions.ts";

/** A template's party has a role and no name, and a letter's may have a name and no role. */
export interface Party {
  readonly name?: Mention;
  readonly role?: Definition;
  /** Its other labels, as «مؤجر» in «طرف أول - مؤجر». */
  readonly aliases?: readonly Mention[];
  /** Set where nothing in the contract says outright that this is a party. */
  readonly isUnsure?: true;
}

/** Equal for a name on the cover, in capitals, and the same name in the preamble. */
export const nameKey = (name: Mention): string =>
  spellingKey(textOf(name).replace(/^the\s|[.,()]/gi, ""));

export const isBefore = (a: Mention, b: Mention): boolean =>
  a.line.order < b.line.order || (a.line === b.line && a.start < b.start);

export const unsure = (party: Party): Party => ({ ...party, isUnsure: true });
