import { understand } from "../../../core/contract/contract.ts";
import { structureOf } from "../../../core/contract/clauses/find-clauses.ts";
import { languageIn } from "../../../core/contract/lines.ts";
import { placeOf, quoteOf } from "../../../core/contract/mention.ts";
import { overlaps } from "../../../core/text/characters.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { inPlain } from "../../../core/language/rename/arabic-script.ts";
import type { Finder, Found } from "../../../core/language/rename/finder.ts";
import { RENAME_WORDS, renameWords } from "../../../core/language/rename/rename.ts";
import { plain, plainOf, spellingKey } from "../../../core/text/plain.ts";
import { isPartyName, partyCalled, termNamed } from "./names.ts";

export interface Occurrence extends Found {
  /** Its block's place in the snapshot. */
  readonly index: number;
}

const KIND_OF_BODY = inPlain(`^${renameWords(({ kindOfBody }) => kindOfBody)}$`);

/** Every place where `from` stands, in reading order, with what `to` must read as there. */
export function findName(snapshot: Snapshot, from: string, to: string): Occurrence[] {
  const find = finderFor(snapshot, from, to);
  // Where "Supplier" becomes "Main Supplier", a "Main Supplier" is already right.
  const isExtended =
    spellingKey(to) !== spellingKey(from) && find(to, plainOf(to)).some(({ doubt }) => !doubt);
  const findNew = isExtended ? finderFor(snapshot, to, to) : undefined;
  const companies = KIND_OF_BODY.test(plain(from).toLowerCase())
    ? understand(snapshot).parties.flatMap(({ name }) => (name ? quoteOf(name) : []))
    : [];
  const findCompanies = companies
    .filter((name) => spellingKey(name).replace(/^the/, "") !== spellingKey(from))
    .map((name) => finderFor(snapshot, name, name));

  return snapshot.blocks.flatMap(({ text }, index) => {
    const spelled = plainOf(text);
    const found = find(text, spelled);
    if (found.length === 0) return [];
    const done = findNew?.(text, spelled) ?? [];
    const longer = findCompanies.flatMap((findCompany) => findCompany(text, spelled));
    return found
      .filter((one) => !done.some((other) => overlaps(one, other)))
      .map((one): Occurrence => {
        const isInCompany = longer.some((other) => overlaps(one, other));
        return { ...one, index, doubt: isInCompany ? "longer-name" : one.doubt };
      });
  });
}

function finderFor(snapshot: Snapshot, from: string, to: string): Finder {
  const names = understand(snapshot);
  const [term, party] = [termNamed(names, from), partyCalled(names, from)];
  return RENAME_WORDS[languageIn(from, structureOf(snapshot))].finder(from, to, {
    texts: snapshot.blocks.map(({ text }) => text),
    terms: names.terms.map(({ name }) => name),
    role: party && { isNamed: party.name !== undefined },
    isPartyName: isPartyName(names, from),
    definedAt:
      term &&
      ((form) =>
        term.definitions
          .filter((one) => spellingKey(quoteOf(one)) === spellingKey(form))
          .map((one) => placeOf(one).index)),
  });
}
