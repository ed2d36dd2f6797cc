import { quoteOf } from "../../../core/contract/mention.ts";
import type { Party } from "../../../core/contract/parties.ts";
import type { Term } from "../../../core/contract/terms/terms.ts";
import { termKey } from "../../../core/contract/terms/uses.ts";
import { plain, spellingKey } from "../../../core/text/plain.ts";

export interface Names {
  readonly terms: readonly Term[];
  readonly parties: readonly Party[];
}

export const termNamed = ({ terms }: Names, name: string): Term | undefined =>
  terms.find(
    ({ name: own, language }) => termKey(plain(own), language) === termKey(plain(name), language),
  );

export const isPartyName = ({ parties }: Names, name: string): boolean =>
  parties.some(
    (party) => party.name && spellingKey(quoteOf(party.name)).includes(spellingKey(name)),
  );

export const partyCalled = ({ parties }: Names, name: string): Party | undefined =>
  parties.find(({ role }) => role && spellingKey(quoteOf(role)) === spellingKey(name));

/** What a lawyer might rename: the parties first. */
export const renameable = ({ parties, terms }: Names): string[] => [
  ...new Set([
    ...parties.flatMap(({ role, name }) => [role ?? [], name ?? []].flat().map(quoteOf)),
    ...terms.map(({ name }) => name),
  ]),
];
