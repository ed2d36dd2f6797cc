import { groupBy } from "../group-by.ts";
import { ROLES, type RoleKind } from "../language/deal/deal-words.ts";
import { mapValues, perDealLanguage } from "../language/deal/deal.ts";
import { LANGUAGE_CODES, shareScript, type LanguageCode } from "../language/language.ts";
import { escaped, inAnyLanguage, VOCABULARY, WORD_END, WORD_START } from "../language/patterns.ts";
import { languageOf } from "../language/script.ts";
import { plain, spellingKey } from "../text/plain.ts";
import type { Contract } from "./contract.ts";
import { mentionsOf, quoteOf, textOf } from "./mention.ts";
import type { Party } from "./parties.ts";

/** All that the contract calls one party, the usual name first. */
export type Names = readonly string[];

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

const ARTICLE_OR_MARK = new RegExp(
  `^\\s*${inAnyLanguage(({ article }) => article)}|[.,"“”«»]`,
  "gi",
);
const keyOf = (name: string): string => spellingKey(name.replace(ARTICLE_OR_MARK, ""));

/** The parties to choose from. Each language of a bilingual contract names them in the same order. */
export function partiesOf(contract: Contract): Names[] {
  const byLanguage = groupBy(contract.parties, ({ name, role }) => (role ?? name)?.line.language);
  const [first = [], second = []] =
    contract.sides.length > 0 ? byLanguage.values() : [contract.parties];
  const found = first.map((party, index) =>
    [party, second.length === first.length ? second[index] : undefined].flatMap((one) =>
      one ? namesOf(one) : [],
    ),
  );
  // A letterhead names a party before the preamble does.
  const isAlias = (names: Names): boolean =>
    found.some(
      (other) =>
        other.length > names.length &&
        names.every((name) => other.some((one) => keyOf(one) === keyOf(name))),
    );
  const distinct = found.filter((names) => !isAlias(names));
  return distinct.length >= 2
    ? distinct
    : [...distinct, ...commonRoles(contract, distinct.flat())].slice(0, 2);
}

const namesOf = ({ name, role, aliases = [] }: Party): string[] => [
  ...new Set([role, name, ...aliases].flatMap((mention) => (mention ? quoteOf(mention) : []))),
];

/** A form of contract may use its parties' roles without ever introducing them. */
function commonRoles({ lines }: Contract, known: Names): Names[] {
  const mentions = lines
    .flatMap((line) => mentionsOf(line, patterns(line.language).anyRole))
    .filter(
      (mention) =>
        !/^[a-z]/.test(textOf(mention)) &&
        !known.some((name) => keyOf(name) === keyOf(textOf(mention))),
    );
  return [...groupBy(mentions, (mention) => keyOf(textOf(mention))).values()]
    .filter((uses) => uses.length >= 3)
    .sort((a, b) => b.length - a.length)
    .map((uses) => uses.slice(0, 1).map(quoteOf));
}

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
