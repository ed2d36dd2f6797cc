import type { Contract } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import {
  after,
  before,
  mentionsOf,
  overlapFinder,
  quoteOf,
  textOf,
  type Mention,
} from "../../../core/contract/mention.ts";
import { quotedIn } from "../../../core/contract/terms/definitions.ts";
import { termKey } from "../../../core/contract/terms/uses.ts";
import { groupBy } from "../../../core/group-by.ts";
import { LANGUAGES } from "../../../core/language/language.ts";
import {
  inAnyLanguage,
  perLanguage,
  WORD_END,
  WORD_START,
} from "../../../core/language/patterns.ts";
import { plain } from "../../../core/text/plain.ts";
import { gathered, type CheckRule, type Fault } from "../finding.ts";
import { hasDeterminer, likelyTerms } from "../likely-terms.ts";

const CAPITALISED =
  /(?<=[a-z,;)] |^(?:The|Any|All|Each|No) |[.:] (?:The|Any|All|Each|No) |'s )[A-Z][a-z]+(?:[ -][A-Z][a-z]+){0,4}(?![\w-])/g;
const NAME_GOES_ON =
  /^(?: [A-Z\d]| \([A-Z]{3}\) corporation| \([A-Z][a-z]|\.\w|,? (?:Inc|Ltd|LLC)| (?:corporation|limited|company|partnership|public benefit|non-?profit|state|laws?|courts?|section)\b)/;
const PLACE_OF = /\b(?:state|commonwealth|province|county|city|bureau|laws)\s+of\s+(?:the\s+)?$/;
const PARTY = new RegExp(inAnyLanguage(({ parties }) => parties.party));
const NAME_FOLLOWS = new RegExp(`${inAnyLanguage(({ terms }) => terms.beforeName)}\\s*["«]$`);
const LEAST_TERMS = 2;

const patterns = perLanguage(({ verb, any, whole, terms, parties, editing, dates, clauses }) => {
  const binds = any(editing.duty, editing.permission);
  return {
    borrowed: new RegExp(whole(terms.borrowed)),
    wellKnown: new RegExp(
      `^${any(terms.wellKnown, ...dates.months.gregorian, ...dates.weekdays, clauses.schedule, clauses.article, clauses.clause, clauses.subclause, clauses.division)}$`,
    ),
    legalForm: new RegExp(` ${any(parties.legalForm)}$`),
    // A role that is given a duty or a right must be one of the parties'.
    actor: new RegExp(
      verb === "last"
        ? `(?<=^|[-.:؛،)]\\s{0,3})${any(parties.roles)}(?= ${binds}${WORD_END})`
        : `(?<=${WORD_START}${binds} (?:${any(parties.beforeBound)} )?)${any(parties.roles)}${WORD_END}`,
      "g",
    ),
  };
});

export const undefinedTerms: CheckRule = {
  name: "undefined-term",
  check(contract) {
    const phrases = [
      ...groupBy(candidates(contract), (one) => termKey(textOf(one), one.line.language)).values(),
    ].filter(isTermLike);
    if (phrases.length === 0) return [];
    const card = (
      code: "borrowed-terms" | "capitalised-words",
      some: readonly Mention[][],
    ): Fault[] =>
      some.length === 0
        ? []
        : [
            {
              severity: "info",
              message: { code, count: some.length },
              evidence: some.flatMap((uses) => uses.slice(0, 1)),
            },
          ];
    if (contract.lines.some(({ lower, language }) => patterns(language).borrowed.test(lower)))
      return card("borrowed-terms", phrases);

    const likely = likelyTerms(phrases, contract);
    const faults = likely.flatMap((uses): Fault | [] =>
      uses[0]
        ? {
            severity: "warning",
            message: { code: "undefined-term", term: quoteOf(uses[0]) },
            evidence: uses,
          }
        : [],
    );
    return [
      ...gathered(faults, "warning", { code: "undefined-terms", count: faults.length }),
      ...card(
        "capitalised-words",
        phrases.filter((uses) => !likely.includes(uses)),
      ),
    ];
  },
};

function isTermLike(uses: readonly Mention[]): boolean {
  const [first] = uses;
  return (
    first !== undefined &&
    (!LANGUAGES[first.line.language].hasCapitals ||
      uses.some(hasDeterminer) ||
      (uses.length > 1 && textOf(first).includes(" ")))
  );
}

function candidates(contract: Contract): Mention[] {
  const { terms, lines, clauses, references, dates, parties } = contract;
  const known = groupBy(
    [
      ...terms.flatMap(({ uses, definitions }) => [...uses, ...definitions]),
      ...references,
      ...dates,
    ],
    ({ line }) => line,
  );
  const headings = new Set(
    clauses.map(({ heading, marker }) => termKey(plain(heading), marker.line.language)),
  );
  const partyKeys = parties
    .flatMap(({ name, role, aliases = [] }) => [name ?? [], role ?? [], aliases].flat())
    .map((one) => termKey(textOf(one), one.line.language));
  const languages = groupBy(terms, ({ language }) => language);
  const heads = new Map(
    clauses.map(({ marker, heading }) => [marker.line, marker.end + heading.length]),
  );

  return lines.flatMap((line) => {
    const own = languages.get(line.language) ?? [];
    if (own.length < LEAST_TERMS || line.block.part !== "body") return [];
    const { wellKnown, legalForm } = patterns(line.language);
    const knownAt = overlapFinder(known.get(line) ?? []);
    const isUnknown = (one: Mention): boolean =>
      one.start >= (heads.get(line) ?? 0) && !isCovered(one, knownAt(one));
    const found = LANGUAGES[line.language].hasCapitals
      ? capitalisedIn(line).filter(isUnknown).filter(isNoName)
      : markedIn(line, contract).filter(isUnknown);
    return found.filter((one) => {
      const [text, key] = [textOf(one).toLowerCase(), termKey(textOf(one), line.language)];
      return (
        !wellKnown.test(text) &&
        !legalForm.test(text) &&
        !partyKeys.some((name) => name.includes(key)) &&
        !(headings.has(key) && !hasDeterminer(one))
      );
    });
  });
}

/** True if the mentions that overlap `phrase`, with the spaces between them, make up all of it. */
function isCovered(phrase: Mention, others: readonly Mention[]): boolean {
  let rest = phrase.end - phrase.start;
  for (const other of others)
    rest -= Math.min(other.end, phrase.end) - Math.max(other.start, phrase.start) + 1;
  return rest <= 0;
}

/** Capitals show a term only in running prose. */
function capitalisedIn(line: Line): Mention[] {
  return / [a-z]+ [a-z]+ /.test(line.text) ? mentionsOf(line, CAPITALISED, line.text) : [];
}

/** False for part of a name, a quoted title or a blank. */
function isNoName(phrase: Mention): boolean {
  const tail = phrase.line.text.slice(phrase.end, phrase.end + 70).replace(/\s+/g, " ");
  const longer =
    /^(?: (?:of|for|on|and|&)(?: the)?(?: [A-Z][a-z]+)+)+/.exec(tail)?.[0].toLowerCase() ?? "";
  const isName =
    NAME_GOES_ON.test(tail) ||
    PLACE_OF.test(before(phrase, 30)) ||
    /^ of (?!the )/.test(longer) ||
    (patterns(phrase.line.language).wellKnown.test(longer) &&
      !/agreement|contract|part(?:y|ies)/.test(longer));
  return (
    !isName && !/\[[^\]]*$|"[^"]{0,40}$/.test(before(phrase, 80).replace(/"[^"]*"(?!\w)/g, ""))
  );
}

/** With no capitals to go by: a phrase set in the marks that this contract keeps for its terms, or a role that no party has. */
function markedIn(line: Line, { parties, terms }: Contract): Mention[] {
  const hasRoles =
    parties.filter(({ role }) => role?.line.language === line.language && !PARTY.test(textOf(role)))
      .length >= 2;
  const marksTerms = terms.some(
    ({ definitions: [first] }) =>
      first.line.language === line.language && /^["»]/.test(after(first, 1)),
  );
  const quoted = marksTerms
    ? quotedIn(line).filter(
        (one) =>
          /^(?:[\u0620-\u06D3]+ ?){1,4}$/.test(textOf(one)) && !NAME_FOLLOWS.test(before(one, 30)),
      )
    : [];
  return [...quoted, ...(hasRoles ? mentionsOf(line, patterns(line.language).actor) : [])];
}
