import { LANGUAGES } from "../../language/language.ts";
import {
  inAnyLanguage,
  matchesOf,
  perLanguage,
  WORD_END,
  WORD_START,
} from "../../language/patterns.ts";
import type { Clause } from "../clauses/clauses.ts";
import type { Structure } from "../clauses/find-clauses.ts";
import type { Line } from "../lines.ts";
import { after, before, mentionsOf, textOf, trimmed, type Mention } from "../mention.ts";

/** The place where a term is given its meaning. The mention is the term itself. */
export interface Definition extends Mention {
  readonly form:
    /** “Fees” means … */
    | "statement"
    /** … (the “Fees”) */
    | "naming"
    /** … (Landlord), which may stand after every mention of that party. */
    | "role"
    /** The label of a row or line on a cover page. */
    | "label"
    /** “Fees” has the meaning given in clause 4. */
    | "pointer";
}

const QUOTED =
  /(?<=")(?<![^\s([/:،,\u0620-\u06D3-]")[^"\s][^"\n]{0,70}(?=")|(?<=«)[^«»\n]{1,70}(?=»)|(?<=(?:^|[\s(])')[A-Z][^'\n]{0,60}(?='(?!\w))/g;
const MOST_WORDS = 8;
const JOINER = inAnyLanguage(({ terms }) => terms.joiner);
const OTHER_TERMS = `(?:,?["»'],? ?(?:${JOINER}|/)? ?(?:the |an? )?["«'][^"»']{1,60}){0,4}`;
const BEFORE_NAME = new RegExp(
  `(?:[(,;]|\\b(?:the|an?|each|this|or|and|collectively|together|individually|hereinafter)|[(\\s]${JOINER})\\s*["«']$`,
);
const AFTER_NAME = new RegExp(`^[,.]?["»']\\s*(?:[),;،]|${JOINER}\\s)`);

const patterns = perLanguage(({ any, whole, terms, parties }) => ({
  means: new RegExp(
    `^${OTHER_TERMS}[,.]?["»']?(?:[^.;"«]{0,${String(terms.farthestVerb)}}?[\\s,:])?\\s*(${any(terms.means)})${WORD_END}`,
  ),
  hasVerb: new RegExp(any(terms.means)),
  colon: /^["»']\s*(?::|\t| - )/,
  meantBy: new RegExp(`${WORD_START}${any(terms.meantBy)}\\s*["«(]?$`),
  pointer: new RegExp(whole(terms.definedElsewhere)),
  called: new RegExp(
    `${WORD_START}${any(terms.called)}[\\s:,]*(?:["«(][^"»)]{1,60}["»)][\\s,،]*${JOINER}?\\s*(?:the |an? )?){0,3}["«(']$`,
  ),
  isCalled: new RegExp(`^${OTHER_TERMS}["»)]\\s*${any(terms.isCalled)}`),
  calledBare: new RegExp(
    terms.isCalled
      ? `${WORD_START}${any(terms.called)}\\(?(${terms.bareName})\\)?\\s+${any(terms.isCalled)}`
      : `${WORD_START}${any(terms.called)}[\\s:]*\\(?(${terms.bareName})(?=\\s?[).،,])`,
    "dg",
  ),
  bareStatement: new RegExp(
    `^(?:${any(terms.meantBy)}\\s*)?([^\\s:،,.()"«][^:،,.()"«\\t]{1,50}?)\\s*(?:[:\\t]|\\s-\\s|\\s(?=${any(terms.means)}${WORD_END}))`,
    "d",
  ),
  explained: new RegExp(`^[\\s:\\t-]*${any(terms.means)}${WORD_END}`),
  heading: new RegExp(whole(terms.heading)),
  role: new RegExp(`^${any(parties.roles, parties.ordinalRole)}$`),
  bracketedRole: new RegExp(
    `(?<=\\((?:the )?)${any(parties.roles, parties.ordinalRole)}(?=(?:[\\s-]+${any(parties.roles)})?\\))`,
    "g",
  ),
}));

/** The definitions in some lines of one contract. */
export type DefinitionsIn = (lines: readonly Line[]) => Definition[];

/** Each line is read once, and only if it is asked about: the parties need just the opening. */
export function definitionFinder({ lines, markers, clauseOf }: Structure): DefinitionsIn {
  const heads = new Map(markers.map(({ line, end }) => [line, end]));
  const isHeading = ({ text, lower, language }: Line): boolean =>
    text.length < 50 && patterns(language).heading.test(lower);
  const underHeading: boolean[] = [];
  const known = new Map<Line, Definition[]>();

  function isUnderHeading({ order }: Line): boolean {
    for (const line of lines.slice(underHeading.length, order + 1))
      underHeading.push(isHeading(line) || (!heads.has(line) && underHeading.at(-1) === true));
    return underHeading[order] === true;
  }

  function read(line: Line): Definition[] {
    const from = heads.get(line) ?? line.text.search(/[^\s[•*-]|$/);
    const isListed =
      !isHeading(line) && (isUnderHeading(line) || isDefinitionsClause(clauseOf.get(line)));
    const next = lines[line.order + 1];
    const beside =
      line.block.cell?.column === 0 &&
      next?.block.cell?.row === line.block.cell.row &&
      next.block.cell.column > 0 &&
      next.language === line.language
        ? next
        : undefined;
    const quoted = quotedIn(line).flatMap((term): Definition | [] => {
      const form = formOfQuoted(term, term.start <= from + 2, isListed, beside);
      return form ? { ...term, form } : [];
    });
    const bare = [
      ...namedBare(line),
      ...(quoted.some(({ start }) => start <= from + 2)
        ? []
        : headedBare(line, from, isListed, beside)),
    ];
    return [...bare.filter((one) => !quoted.some(({ start }) => start === one.start)), ...quoted];
  }

  return (some) =>
    some.flatMap((line) => {
      const found = known.get(line) ?? read(line);
      known.set(line, found);
      return found;
    });
}

function isDefinitionsClause(clause: Clause | undefined): boolean {
  if (!clause) return false;
  const { heading } = patterns(clause.marker.line.language);
  const own = clause.marker.line.lower.slice(clause.marker.end);
  return (
    (clause.heading !== "" && heading.test(own.slice(0, clause.heading.length + 1))) ||
    isDefinitionsClause(clause.parent)
  );
}

/** Short phrases in quotation marks, without the comma that American style puts inside them. */
export function quotedIn(line: Line): Mention[] {
  if (!/["«']/.test(line.text)) return [];
  return mentionsOf(line, QUOTED, line.text)
    .map((quote) => trimmed({ ...quote, end: quote.end - Number(/[,.]$/.test(textOf(quote))) }))
    .filter(
      (quote) => /\p{L}/u.test(textOf(quote)) && textOf(quote).split(" ").length <= MOST_WORDS,
    );
}

function formOfQuoted(
  term: Mention,
  isFirst: boolean,
  isListed: boolean,
  beside: Line | undefined,
): Definition["form"] | undefined {
  const { hasVerb, means, colon, meantBy, pointer, called, isCalled } = patterns(
    term.line.language,
  );
  const [lead, tail] = [before(term, 200), after(term, 200)];
  const isInBrackets =
    lead.lastIndexOf("(") > lead.lastIndexOf(")") || /\([^()]*\([^()]*\)[^()]*$/.test(lead);
  const isNamed = BEFORE_NAME.test(lead) && AFTER_NAME.test(tail);
  if (
    (isInBrackets &&
      isNamed &&
      // A clause's caption, as in: Section 4 ("Fees").
      !/\b(?:e\.g|such as|for example|including|marked)\b[^(]*$|\b(?:section|clause|article) [\d.]+ \("$/.test(
        lead,
      )) ||
    called.test(lead) ||
    isCalled.test(tail)
  )
    return "naming";

  const verb = hasVerb.test(tail) ? means.exec(tail)?.[1] : undefined;
  const explanation = verb ?? beside?.lower.slice(0, 40) ?? tail.slice(0, 40);
  const isStatement =
    verb !== undefined ||
    meantBy.test(lead) ||
    (isFirst && (isListed || beside !== undefined || colon.test(tail)));
  return isStatement ? (pointer.test(explanation) ? "pointer" : "statement") : undefined;
}

/** Persian and Arabic often name a party with no quotation marks. */
function namedBare(line: Line): Definition[] {
  const { calledBare, bracketedRole } = patterns(line.language);
  const called = matchesOf(calledBare, line.lower).map(({ indices }): Mention => {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    return { line, start, end };
  });
  const roles = mentionsOf(line, bracketedRole).filter(
    (role) => !called.some(({ start }) => start === role.start),
  );
  return [
    ...called.map((term): Definition => ({ ...term, form: "naming" })),
    ...roles.map((term): Definition => ({ ...term, form: "role" })),
  ].filter((term) => !/^[a-z]/.test(textOf(term)));
}

function headedBare(
  line: Line,
  from: number,
  isListed: boolean,
  beside: Line | undefined,
): Definition[] {
  const { bareStatement, explained, pointer, role } = patterns(line.language);
  const { hasCapitals } = LANGUAGES[line.language];
  const rest = line.lower.slice(from);
  const [start = 0, end = 0] =
    bareStatement.exec(rest)?.indices?.[1] ?? (beside ? [0, rest.search(/[\n(]|$/)] : []);
  const term = trimmed({ line, start: from + start, end: from + end });
  const words = textOf(term).split(" ");
  if (
    end === 0 ||
    words.length > 5 ||
    words.some((word) => /^[a-z]{4}/.test(word)) ||
    /^[^\p{Lu}\p{Lo}]/u.test(textOf(term))
  )
    return [];

  const explanation = line.lower.slice(term.end).replace(/^[\s:]+$/, "") || (beside?.lower ?? "");
  const isExplained =
    explained.test(explanation) &&
    (isListed || start > 0 || (hasCapitals && /^\W*(?:shall )?means?\b/.test(explanation)));
  // The clause's own heading, a page's footer or an address may stand among the definitions.
  if (
    patterns(line.language).heading.test(textOf(term).toLowerCase()) ||
    /^ Means:/.test(line.text.slice(term.end, term.end + 7))
  )
    return [];
  const isStray =
    hasCapitals &&
    (/\d|^If /.test(textOf(term)) || /^[\s:-]*[A-Z ]{8}/.test(line.text.slice(term.end)));
  if (isExplained || (isListed && explanation.length > 15 && !isStray))
    return [{ ...term, form: pointer.test(explanation.slice(0, 40)) ? "pointer" : "statement" }];
  const isLabel = hasCapitals
    ? /^\s*[:\t]/.test(after(term, 4)) || beside !== undefined
    : role.test(textOf(term));
  return isLabel ? [{ ...term, form: "label" }] : [];
}
