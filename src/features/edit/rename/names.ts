import { structureOf } from "../../../core/contract/clauses/find-clauses.ts";
import { quoteOf } from "../../../core/contract/mention.ts";
import { findParties, type Party } from "../../../core/contract/parties.ts";
import { findTerms, type Term } from "../../../core/contract/terms/terms.ts";
import { termKey } from "../../../core/contract/terms/uses.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { plain, spellingKey } from "../../../core/text/plain.ts";

export interface Names {
  readonly terms: readonly Term[];
  readonly parties: readonly Party[];
}

const known = new WeakMap<Snapshot, Names>();

/** Quicker than `understand`, which also reads every figure and reference. */
export function namesIn(snapshot: Snapshot): Names {
  const found = known.get(snapshot);
  if (found) return found;
  const structure = structureOf(snapshot);
  const terms = findTerms(structure);
  const names = { terms, parties: findParties(structure, terms) };
  known.set(snapshot, names);
  return names;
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
