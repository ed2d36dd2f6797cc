import type { Clause } from "../../../core/contract/clauses/clauses.ts";
import type { Contract } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { mentionsOf, sentenceOf, textOf } from "../../../core/contract/mention.ts";
import { overlaps } from "../../../core/text/characters.ts";
import type { Reference } from "../../../core/contract/references/references.ts";
import { LANGUAGES } from "../../../core/language/language.ts";
import { perLanguage } from "../../../core/language/patterns.ts";
import { spellingKey } from "../../../core/text/plain.ts";

const patterns = perLanguage(({ whole, references }) => ({
  ownText: new RegExp(whole(references.ownText), "g"),
  anyText: new RegExp(whole(references.anyText, references.statute), "g"),
  amending: new RegExp(whole(references.amending)),
}));

const TITLE_LINES = 3;
const LONGEST_TITLE = 120;
const DEFINING_WORDS = 120;

/**
 * Tells whether a reference that names no text may yet be to another one: "The Lease stands, but
 * Clause 7 does not apply." A mend that is withheld costs a click, and a wrong one changes the deal.
 */
export function mayCiteAnother(contract: Contract): (reference: Reference) => boolean {
  const { lines, clauseOf, references, terms } = contract;
  const isAmendment = lines
    .slice(0, TITLE_LINES)
    .some(
      ({ lower, language }) =>
        lower.length <= LONGEST_TITLE && patterns(language).amending.test(lower),
    );
  const nameOf = ({ kind, steps }: Reference): string => `${kind} ${steps.join(".")}`;
  const citedElsewhere = new Set(references.filter(({ scope }) => scope === "another").map(nameOf));
  // Such as MSA, which only its definition shows to be a text.
  const shortNames = terms
    .filter(
      ({ name, definitions: [{ line, start, end }] }) =>
        /^[A-Z]{2,5}$/.test(name) &&
        namesAnother(line, start - DEFINING_WORDS, end + DEFINING_WORDS),
    )
    .flatMap(({ uses }) => uses);
  const speaksOfAnother = (line: Line, end: number): boolean =>
    namesAnother(line, 0, end) || shortNames.some((use) => use.line === line && use.start < end);

  return (reference) => {
    if (reference.scope !== "unsaid" || hasOurHeading(reference)) return false;
    if (isAmendment || citedElsewhere.has(nameOf(reference))) return true;
    const { line } = reference;
    return (
      speaksOfAnother(line, sentenceOf(reference).end) ||
      leadIns(clauseOf.get(line), line).some((one) => speaksOfAnother(one, one.text.length))
    );
  };
}

/** "Section 8 (Liability)", where that is the heading of our Section 8. */
const hasOurHeading = ({ caption, target }: Reference): boolean =>
  caption !== undefined &&
  spellingKey(textOf(caption)) === spellingKey(target?.heading.replace(/[.:]$/, "") ?? "");

/** "The Lease is varied as follows:" governs all that stands under it. */
function leadIns(clause: Clause | undefined, line: Line): Line[] {
  if (!clause) return [];
  const own = clause.lines.find((one) => one.order < line.order && /:\s*$/.test(one.text));
  const isInSibling = clause.children.some((child) => own && child.lines.includes(own));
  return [...(own && !isInSibling ? [own] : []), ...leadIns(clause.parent, line)];
}

function namesAnother(line: Line, start: number, end: number): boolean {
  const { ownText, anyText } = patterns(line.language);
  const own = mentionsOf(line, ownText);
  return mentionsOf(line, anyText).some(
    (name) =>
      overlaps(name, { start, end }) &&
      !own.some((one) => overlaps(one, name)) &&
      // A name has a capital, unlike "by agreement" or "may act".
      (!LANGUAGES[line.language].hasCapitals || /^[A-Z]/.test(textOf(name))),
  );
}
