import type { Subject } from "../../language/deal/deal-words.ts";
import { mapValues, perDealLanguage } from "../../language/deal/deal.ts";
import { LANGUAGES, type LanguageCode } from "../../language/language.ts";
import {
  matchesOf,
  perLanguage,
  VOCABULARY,
  WORD_END,
  WORD_START,
} from "../../language/patterns.ts";
import type { Range } from "../../text/characters.ts";
import type { Contract } from "../contract.ts";
import { partiesOf, patternFor, type Sides } from "../sides.ts";
import type { Statement } from "./statements.ts";

/** Whose figure it is. "unnamed" if its sentence speaks of nobody, as "Invoices are due in 30 days" does. */
export type Owner = "us" | "them" | "both" | "unnamed" | "unclear";

interface Named extends Range {
  readonly side: Owner;
}

const patterns = perDealLanguage(
  ({ any, cue, subjects, eitherParty, towards, joinedTowards, pronouns }) => ({
    whose: mapValues(subjects, ({ whose = "" }) => new RegExp(any(whose))),
    either: cue(eitherParty, "g"),
    towards: new RegExp(`${WORD_START}${any(towards)} (?:the )?$`),
    joinedTowards: new RegExp(`^${any(joinedTowards)}`),
    pronoun: new RegExp(`^[^#]*?${WORD_START}${any(pronouns)}${WORD_END}`),
  }),
);

/**
 * A figure is a party's only if the subject's own words tie it to that party, and the sentence
 * names the others as mere objects. Being named first, or nearest, shows nothing.
 */
export function ownerFinder(
  contract: Contract,
  { us, them }: Sides,
  subject: Subject,
): (statement: Statement) => Owner {
  const thirds = partiesOf(contract)
    .flat()
    .filter((name) => !us.includes(name) && !them.includes(name));
  const names = perLanguage(({ code }): [Owner, RegExp][] => [
    ["us", patternFor(us, code)],
    ["them", patternFor(them.length > 0 ? them : "any-role", code)],
    ["both", patterns(code).either],
    ["unclear", patternFor(thirds, code)],
  ]);
  return ({ schema, sentence: { line } }) =>
    ownerIn(schema, namedIn(schema, names(line.language)), subject, line.language);
}

/** Of two names that overlap, such as a parent's and its subsidiary's, the longer is meant. */
function namedIn(text: string, names: readonly [Owner, RegExp][]): Named[] {
  return names
    .flatMap(([side, pattern]) =>
      matchesOf(pattern, text).map(({ 0: name, index }) => ({
        side,
        start: index,
        end: index + name.length,
      })),
    )
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start }, at, all) => start >= (all[at - 1]?.end ?? 0));
}

function ownerIn(
  schema: string,
  named: readonly Named[],
  subject: Subject,
  language: LanguageCode,
): Owner {
  const { whose, towards, joinedTowards, pronoun } = patterns(language);
  if (named.length === 0) return pronoun.test(schema) ? "unclear" : "unnamed";
  const joined = ({ start }: Named): string => joinedTowards.exec(schema.slice(start))?.[0] ?? "";
  const owner = named.filter((one) =>
    whose[subject].test(`${schema.slice(0, one.start)}${joined(one)}§${schema.slice(one.end)}`),
  );
  const [side, rival] = new Set(owner.map((one) => one.side));
  if (!side || rival) return "unclear";

  const others = named.filter((one) => one.side !== side);
  // Where the verb is first, the object comes straight after the subject.
  const followsOwner = ({ start }: Named): boolean =>
    LANGUAGES[language].verb === "first" &&
    schema[start] !== VOCABULARY[language].and &&
    owner.some(({ end }) => end + 1 === start);
  const isObject = (one: Named): boolean =>
    joined(one) !== "" || followsOwner(one) || towards.test(schema.slice(0, one.start));
  // "By either party on 90 days' notice, or by the Supplier on 10 days'."
  const mayOwnNext = ({ start }: Named): boolean =>
    /#.*@/s.test(schema) && start > schema.indexOf("#");
  return others.every((one) => isObject(one) && !mayOwnNext(one)) ? side : "unclear";
}
