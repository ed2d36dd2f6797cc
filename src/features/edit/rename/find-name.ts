import { structureOf } from "../../../core/contract/clauses/find-clauses.ts";
import { overlaps, placeOf, quoteOf } from "../../../core/contract/mention.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { isMostlyRtl, languageOf } from "../../../core/language/script.ts";
import { plain, plainOf, spellingKey } from "../../../core/text/plain.ts";
import { arabicFinder } from "./arabic-finder.ts";
import { inPlain } from "./arabic-spelling.ts";
import { termInCapitals, type IsTerm } from "./capitals.ts";
import { pluralOf } from "./english-forms.ts";
import { latinFinder, type Plural } from "./latin-finder.ts";
import { isPartyName, namesIn, termNamed } from "./names.ts";
import type { Finder, Occurrence } from "./occurrence.ts";
import { persianFinder } from "./persian-finder.ts";
import { runTogetherFinder } from "./run-together.ts";

/** A role that is also a word of many companies' names, as in: Ford Motor Company (the "Company"). */
const KIND_OF_BODY = inPlain(
  "^(?:company|corporation|bank|partnership|fund|trust|university|شرکت|بانک|مؤسسه|دانشگاه|سازمان|الشركة|البنك|المؤسسة)$",
);

/** One name cannot tell Persian from Arabic; the contract can. */
export function languageOfName(snapshot: Snapshot, name: string): LanguageCode {
  if (!isMostlyRtl(name)) return "en";
  const { lines } = structureOf(snapshot);
  return lines.find(({ language }) => language !== "en")?.language ?? languageOf(name);
}

/** Every place where `from` stands, in reading order, with what `to` must read as there. */
export function findName(snapshot: Snapshot, from: string, to: string): Occurrence[] {
  const find = finderFor(snapshot, from, to);
  // Where "Supplier" becomes "Main Supplier", a "Main Supplier" is already right.
  const isExtended =
    spellingKey(to) !== spellingKey(from) && find(to, plainOf(to)).some(({ doubt }) => !doubt);
  const findNew = isExtended ? finderFor(snapshot, to, to) : undefined;
  const companies = KIND_OF_BODY.test(plain(from).toLowerCase())
    ? namesIn(snapshot).parties.flatMap(({ name }) => (name ? quoteOf(name) : []))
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
  const language = languageOfName(snapshot, from);
  if (language === "en") {
    const plural = pluralIn(snapshot, from);
    // A proper name, or a term of several words, is not met by chance.
    const isTerm: IsTerm =
      plural === "none" || /\s/.test(from) ? () => true : termInCapitals(snapshot, from);
    return latinFinder(from, to, plural, isTerm);
  }
  const find = language === "ar" ? arabicFinder(from, to) : persianFinder(from, to);
  const findRunTogether = runTogetherFinder(from, to);
  return (source, spelled) => {
    const found = find(source, spelled);
    const others = findRunTogether(source, spelled).filter(
      (one) => !found.some((other) => overlaps(one, other)),
    );
    return [...found, ...others].sort((a, b) => a.start - b.start);
  };
}

function pluralIn(snapshot: Snapshot, name: string): Plural {
  const names = namesIn(snapshot);
  const term = termNamed(names, name);
  if (!term) {
    // A term may be defined in another document. Unlike a person, it takes "the".
    if (snapshot.blocks.some(({ text }) => text.includes(`he ${name}`))) return "same-term";
    return isPartyName(names, name) ? "none" : "other-term";
  }
  const blocksDefining = (form: string): number[] =>
    term.definitions
      .filter((one) => spellingKey(quoteOf(one)) === spellingKey(form))
      .map((one) => placeOf(one).index);
  const [singular, plural] = [blocksDefining(name), blocksDefining(pluralOf(name))];
  // "Term" and "Terms" may each have a meaning. "Party" and "Parties" are defined together.
  const standsApart =
    singular.length > 0 && plural.length > 0 && !plural.some((one) => singular.includes(one));
  return standsApart ? "other-term" : "same-term";
}
