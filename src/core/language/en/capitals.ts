import { plain } from "../../text/plain.ts";
import { escaped, matchesOf } from "../patterns.ts";
import type { NameInUse } from "../rename/rename-words.ts";
import { pluralOf } from "./noun-forms.ts";

/** Whether a word in capitals, between these texts, is shown to be the term. */
export type IsTerm = (before: string, after: string) => boolean;

const WORD_BEFORE = /(\p{L}[\p{L}'-]*)\s+$/u;
const DEFINITE = /^(?:the|this|these|said)$/;
/** After these a noun stands bare: with no article, and no adjective. */
const LINKING =
  /^(?:|and|or|nor|but|if|unless|whether|when|where|that|which|neither|both|as|than|of|to|by|for|from|with|without|in|on|upon|at|under|against|between|shall|will|may|does|is|has)$/;
const LONGEST_HEADING = 6;

interface Usage {
  /** The words that stand before the term in ordinary type, with "" for a bare use. */
  readonly asTerm: Set<string>;
  /** The same for the word in small letters. */
  readonly asWord: Set<string>;
}

const wordBefore = (text: string): string => WORD_BEFORE.exec(text.slice(-40))?.[1] ?? "";
const leadOf = (word: string): string =>
  LINKING.test(word.toLowerCase()) ? "" : word.toLowerCase();

/**
 * Capitals hide the initial that marks a one-word term: "THE COMPANY" is the party, and "ANY
 * INSURANCE COMPANY" is not. So the contract's own habits in ordinary type decide.
 */
export function termInCapitals({ texts, terms, role }: NameInUse, name: string): IsTerm {
  const isParty = role !== undefined;
  // The "DATA" of "CUSTOMER DATA", where that is defined.
  const sequels = terms.flatMap((term) =>
    term.startsWith(`${name} `) ? term.slice(name.length).toUpperCase() : [],
  );
  let usage: Usage | undefined;
  return (before, after) => {
    const word = wordBefore(before);
    const [left = "", right = ""] = [/[^\p{Ll}]*$/u.exec(before), /^[^\p{Ll}]*/u.exec(after)].map(
      (match) => match?.[0] ?? "",
    );
    // Capitals among small letters are emphasis, and a quoted word is being defined.
    if (!/\p{Lu}{2}/u.test(`${left} ${right}`) || /\p{Ll}/u.test(word)) return true;
    if (DEFINITE.test(word.toLowerCase()) || before.endsWith('"')) return true;
    if (sequels.some((sequel) => after.startsWith(sequel))) return true;

    const { asTerm, asWord } = (usage ??= usageOf(texts, [name, pluralOf(name)]));
    const lead = leadOf(word);
    // A role that is given to no one by name may be anyone's, as in "A BUYER".
    if (isParty && !role.isNamed && asWord.size === 0 && /^(?:an?)?$/.test(lead)) return true;
    if (lead !== "") return asTerm.has(lead) && !asWord.has(lead);
    const opensSentence = /(?:^|[.:)\t\n])[\s\d.]*$/.test(before);
    const isHeading =
      (left + right).split(/\s+/).length <= LONGEST_HEADING &&
      !/,/.test(left) &&
      !/[,.]/.test(right);
    if (isHeading || (isParty && opensSentence)) return true;
    // A party that is always "the Company" is not the one in "ANY PERSON, FIRM OR COMPANY".
    return asTerm.has("") && (isParty || !asWord.has(""));
  };
}

function usageOf(texts: readonly string[], forms: string[]): Usage {
  const usage: Usage = { asTerm: new Set(), asWord: new Set() };
  const pattern = new RegExp(`\\b(?:${forms.map(escaped).join("|")})\\b`, "gi");
  for (const text of texts.map(plain)) {
    for (const { 0: found, index } of matchesOf(pattern, text)) {
      const before = text.slice(Math.max(index - 40, 0), index);
      const word = wordBefore(before);
      // A definition, a heading or a title such as "Insurance Company" shows no habit.
      const opensProse =
        /(?:^|[,.;)] +)$/.test(before) &&
        /^(?:'s)? [a-z]/.test(text.slice(index + found.length, index + found.length + 4));
      const isInProse = word === "" ? opensProse : !/^\p{Lu}/u.test(word);
      if (found === found.toLowerCase()) usage.asWord.add(leadOf(word));
      else if (found !== found.toUpperCase() && isInProse) usage.asTerm.add(leadOf(word));
    }
  }
  return usage;
}
