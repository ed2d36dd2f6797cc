import { ROLES, type RoleKind } from "../language/deal/deal-words.ts";
import { mapValues, perDealLanguage } from "../language/deal/deal.ts";
import { LANGUAGE_CODES, shareScript, type LanguageCode } from "../language/language.ts";
import { escaped, VOCABULARY, WORD_END, WORD_START } from "../language/patterns.ts";
import { languageOf } from "../language/script.ts";
import { plain } from "../text/plain.ts";
import type { Contract } from "./contract.ts";
import { quoteOf } from "./mention.ts";
import { keyOf, partiesOf, type Names } from "./party-names.ts";

export { partiesOf, type Names };

export interface Sides {
  readonly us: Names;
  /** Empty where the contract does not show who the other side is. */
  readonly them: Names;
}

const patterns = perDealLanguage(({ any, roles, otherParty }) => ({
  any,
  otherParty,
  roles: mapValues(roles, (words) => new RegExp(`^(?:the )?${any(words)}$`)),
  anyRole: new RegExp(WORD_START + any(Object.values(roles).join("|")) + WORD_END, "g"),
}));

export const roleKindsOf = (name: string): RoleKind[] =>
  ROLES.filter((kind) =>
    LANGUAGE_CODES.some((code) => patterns(code).roles[kind].test(plain(name).toLowerCase())),
  );

/** True if `party` is exactly one of the names of one party, and of no other. */
export const isPartyName = (contract: Contract, party: string): boolean =>
  partiesOf(contract).filter((names) => names.some((name) => keyOf(name) === keyOf(party)))
    .length === 1;

const MOST_OPENING_TERMS = 10;

/** Undefined if `party` is no one in this contract, or could be either of two. */
export function sidesOf(contract: Contract, party: string): Sides | undefined {
  const [parties, key, kinds] = [partiesOf(contract), keyOf(party), roleKindsOf(party.trim())];
  if (key === "") return undefined;
  const isIntroducedAs = (name: string): boolean =>
    contract.lines.some(({ text }) => {
      const [, ...after] = keyOf(text).split(key);
      return after.some(
        (rest) => keyOf(/^[^()]{0,12}\(([^()]*)\)/.exec(rest)?.[1] ?? "") === keyOf(name),
      );
    });
  // One word of a longer name may be another party's whole name, so it shows nothing.
  const isWithin = (name: string): boolean =>
    name.trim().includes(" ") && key.includes(keyOf(name));
  const tests = [
    (name: string) => keyOf(name) === key,
    (name: string) => key.length > 2 && keyOf(name).includes(key),
    isIntroducedAs,
    // As in "the Second Party (the Tenant)".
    (name: string) => party.split(/[()]/).some((part) => keyOf(part) === keyOf(name)),
    isWithin,
    (name: string) => roleKindsOf(name).some((kind) => kinds.includes(kind)),
  ];
  const [us, rival] =
    tests
      .map((test) => parties.filter((names) => names.some(test)))
      .find((found) => found.length > 0) ?? [];
  if (rival && keyOf(us?.[0] ?? "") !== key) return undefined;
  if (us) return { us, them: parties.find((names) => names !== us) ?? [] };
  const isPlausible =
    parties.length < 2 ||
    kinds.length > 0 ||
    contract.lines.some((line) => patternFor([party], line.language).test(line.lower));
  if (!isPlausible) return undefined;
  // A name with no legal form is not found as a party, but its label follows it all the same.
  const label = contract.terms
    .slice(0, MOST_OPENING_TERMS)
    .flatMap(({ definitions }) => definitions.map(quoteOf))
    .find(isIntroducedAs);
  return label
    ? { us: [label, party.trim()], them: parties[0] ?? [] }
    : { us: [party.trim()], them: [] };
}

/** Finds these names, or any of the usual roles, in plain text in lower case. */
export function patternFor(names: Names | "any-role", language: LanguageCode): RegExp {
  const { any, anyRole } = patterns(language);
  if (names === "any-role") return anyRole;
  const sources = names.map((name) =>
    Object.values(VOCABULARY).reduce(
      (source, { article, joinedArticle }) =>
        joinedArticle && source.startsWith(article)
          ? source.replace(article, `(?:${joinedArticle})`)
          : source,
      escaped(plain(name).toLowerCase().trim()),
    ),
  );
  return new RegExp(WORD_START + any(sources.join("|")) + WORD_END, "g");
}

/** A playbook's wording with the contract's own names for the parties. */
export function withParties(
  wording: string,
  sides: Sides,
  { lines }: Contract,
  language: LanguageCode,
): string {
  const called = (names: Names): string => {
    const name = names.find((one) => shareScript(languageOf(one), language)) ?? names[0];
    if (name === undefined) return patterns(language).otherParty;
    const count = (text: string): number =>
      lines.filter(({ lower }) => lower.replaceAll('"', "").includes(text.toLowerCase())).length;
    const { article, joinedArticle } = VOCABULARY[language];
    return !joinedArticle && count(article + name) * 2 > count(name) ? article + name : name;
  };
  return wording.replace(/<(us|them)>/g, (_, side: "us" | "them", at: number) =>
    /(?:^|[.!?]\s+)$/.test(wording.slice(0, at))
      ? called(sides[side]).replace(/^the /, "The ")
      : called(sides[side]),
  );
}
