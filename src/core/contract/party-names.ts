import { groupBy } from "../group-by.ts";
import { inAnyLanguage, perLanguage } from "../language/patterns.ts";
import { spellingKey } from "../text/plain.ts";
import type { Contract } from "./contract.ts";
import { mentionsOf, quoteOf, textOf } from "./mention.ts";
import type { Party } from "./parties.ts";

// The pane's first load has this file, so it leaves the words of a deal to `sides.ts`.

/** All that the contract calls one party, the usual name first. */
export type Names = readonly string[];

const anyRole = perLanguage(({ whole, parties }) => new RegExp(whole(parties.roles), "g"));

const ARTICLE_OR_MARK = new RegExp(
  `^\\s*${inAnyLanguage(({ article }) => article)}|[.,"“”«»]`,
  "gi",
);
export const keyOf = (name: string): string => spellingKey(name.replace(ARTICLE_OR_MARK, ""));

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
    .flatMap((line) => mentionsOf(line, anyRole(line.language)))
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
