import { stemmer } from "stemmer";
import type { Contract } from "../../contract/contract.ts";
import { lineOf, type Line } from "../../contract/lines.ts";
import { mentionsOf, overlaps, textOf, type Mention } from "../../contract/mention.ts";
import { namesIn } from "../../contract/parties.ts";
import type { SentClause } from "../../contract/retrieval/excerpt.ts";
import { isWritable } from "../../edit/wording.ts";
import { askingPatterns } from "../../language/asking/asking.ts";
import { LANGUAGES, type LanguageCode } from "../../language/language.ts";
import { plain, spellingKey } from "../../text/plain.ts";
import { factsIn } from "./facts.ts";
import { QUOTATION, unsourcedFinder, type Tracing } from "./sources.ts";

/** A sentence of a model's answer. None of it is trusted. */
export interface Claim {
  readonly text: string;
  readonly blocks: readonly string[];
}

export type SentenceFault = "uncited" | "value" | "name" | "address" | "quotation" | "first-person";

const LEAD = "~ ~ ";
/** Words that may open an English sentence without being in the contract. */
const OPENERS =
  /^(?:the|an?|it|its|this|that|these|those|there|they|their|he|she|you|your|yes|not?|if|in|on|at|for|under|after|before|when|where|while|once|unless|until|since|because|although|however|otherwise|also|so|but|and|or|either|neither|each|both|any|all|some|such|only|nothing|then|during|within|without|upon|as|by|to|with|according|except|instead|therefore|\w{3,}(?:ments?|tions?|sions?|ally|ness|ility))$/;

/** Why a sentence may not be shown; undefined if it may. */
export function faultIn(
  { text, blocks }: Claim,
  sent: readonly SentClause[],
  contract: Contract,
  language: LanguageCode,
): SentenceFault | undefined {
  const cited = sent.filter(({ block }) => blocks.includes(block));
  if (
    cited.length === 0 ||
    cited.length < new Set(blocks).size ||
    text.trim() === "" ||
    !isWritable(text)
  )
    return "uncited";
  const source = cited.map((clause) => clause.text).join("\n");
  // The lead keeps a figure at the start from being taken for a clause's number.
  const spoken = LEAD + text.replace(/\s/g, " ");
  const line = lineOf(spoken, language);

  const unquoted = line.text.replace(QUOTATION, " ");
  if (/["«»]/.test(unquoted)) return "quotation";
  const [unsourced] = unsourcedFinder(tracingTo(cited, contract))(spoken, language);
  if (unsourced && unsourced.kind !== "value") return unsourced.kind;
  const lower = unquoted.replace(/\bUS\b/g, "").toLowerCase();
  if ([language, "en" as const].some((code) => askingPatterns(code).firstPerson.test(lower)))
    return "first-person";
  if (unsourced) return "value";

  const values = factsIn(spoken, language, contract).filter(({ kind }) => kind !== "name");
  const isOutside = (mention: Mention): boolean =>
    !values.some((value) => overlaps(value, mention));
  const words = new Set(
    plain(source)
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.map(stemmer),
  );
  const stands = (name: string): boolean =>
    /^\p{Lu}/u.test(name)
      ? words.has(stemmer(name))
      : spellingKey(source).includes(spellingKey(name));
  return namesOf(line, contract).filter(isOutside).map(textOf).every(stands) ? undefined : "name";
}

/** A clause may be called by its own number. Names are judged apart, since prose inflects them. */
function tracingTo(cited: readonly SentClause[], contract: Contract): Tracing {
  const lines = contract.lines.filter((line) => cited.some(({ block }) => block === line.block.id));
  const paths = lines.flatMap((line) => contract.clauseOf.get(line)?.path.join(".") ?? []);
  return {
    sources: cited.map(({ text }) => text),
    contract,
    languages: lines.map(({ language }) => language),
    quotations: "exact",
    tracesDigits: true,
    settle: (fact) =>
      fact.kind === "name" ||
      (fact.kind === "reference" && paths.some((path) => `${path}.`.startsWith(`${fact.key}.`))) ||
      undefined,
  };
}

/** Capitalised words, and in Persian and Arabic a title with the word after it. The parties' roles are not names. */
function namesOf(line: Line, { parties, lines }: Contract): Mention[] {
  const roles = parties.flatMap(({ role }) => (role ? textOf(role).split(" ") : []));
  const isOrdinary = (word: string): boolean => {
    const lower = word.toLowerCase();
    const inSmallLetters = new RegExp(`\\b${stemmer(lower).replace(/i$/, "")}`);
    return OPENERS.test(lower) || lines.some(({ text }) => inSmallLetters.test(text));
  };
  const capitalised = mentionsOf(line, /\p{Lu}\p{L}*/gu, line.text).filter((word) => {
    const opensSentence = /(?:^~ ~|[.!?:])[\s"(]*$/.test(line.text.slice(0, word.start));
    return !roles.includes(textOf(word)) && !(opensSentence && isOrdinary(textOf(word)));
  });
  const { hasCapitals } = LANGUAGES[line.language];
  const titled = hasCapitals
    ? []
    : namesIn(line).map((name) => ({
        ...name,
        end: name.start + (/^\S+\s*\S*/.exec(textOf(name))?.[0].length ?? 0),
      }));
  const known = parties.flatMap(({ name }) => {
    const start = name && !hasCapitals ? line.text.indexOf(textOf(name)) : -1;
    return name && start >= 0 ? { line, start, end: start + textOf(name).length } : [];
  });
  return [...capitalised, ...titled, ...known];
}
