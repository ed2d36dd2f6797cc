import type { Clause } from "../../contract/clauses/clauses.ts";
import { isLettered } from "../../contract/clauses/designators.ts";
import type { Contract } from "../../contract/contract.ts";
import { before, placeOf, quoteOf, textOf } from "../../contract/mention.ts";
import { findCitations, type Citation } from "../../contract/references/citations.ts";
import { perLanguage, VOCABULARY } from "../../language/patterns.ts";
import { applyChanges, type Change } from "../../text/change.ts";
import { spellingKey } from "../../text/plain.ts";
import { startsWith, type Part, type Parts } from "./parts.ts";

/** How the contract that a clause goes into numbers things. Each gives nothing where it cannot tell. */
export interface Numbers {
  /** Of the clause itself, or of the part at this place in it. */
  readonly own: (place: readonly number[]) => string | undefined;
  /** Of the one clause with this heading. */
  readonly headed: (heading: string) => string | undefined;
}

export interface FittedWords {
  /** Each part's words, without its old number. */
  readonly words: readonly string[];
  /** References to other clauses that now have this contract's numbers. */
  readonly fitted: readonly (readonly [was: string, now: string])[];
  /** References that stand as they were, for the lawyer to look at. */
  readonly held: readonly string[];
}

/** Closer citations are a list or a range, whose clauses need not be neighbours here. */
const LIST_GAP = 10;

const demonstrative = perLanguage(
  ({ whole, references }) => new RegExp(`${whole(references.demonstrative)} $`),
);

export const citationKey = ({ kind, steps }: Citation): string =>
  `${kind === "schedule" ? kind : "clause"} ${steps.join(".")}`;

/** @param headings Of the clauses that it cited in its old contract, by `citationKey`. */
export function fitReferences(
  clause: Parts,
  headings: Readonly<Record<string, string>>,
  numbers: Numbers,
): FittedWords {
  const [fitted, held]: [[string, string][], string[]] = [[], []];
  const cited = clause.parts.map(({ line, from, marker }) =>
    findCitations(line, marker?.end ?? from).filter((...given) => !isElsewhere(...given)),
  );
  // Where its own number was automatic, "this clause 7" is all that shows it.
  const was = clause.was ?? cited.flat().filter(isSelfNaming).map(readingsOf)[0]?.[0];

  function placeMeant(citation: Citation): readonly number[] | undefined {
    if (citation.kind === "schedule" || citation.kind === "division") return undefined;
    for (const path of readingsOf(citation)) {
      const isIt = (other?: readonly number[]): boolean =>
        other?.length === path.length && startsWith(path, other);
      const place =
        clause.parts.find((part) => isIt(part.was))?.place ?? (isIt(was) ? [] : undefined);
      if (place) return place;
    }
    return undefined;
  }

  function changesFor(citation: Citation, others: readonly Citation[]): Change[] {
    const inner = others.filter(({ within }) => within === citation);
    const whole = {
      line: citation.line,
      start: Math.min(citation.start, ...inner.map(({ start }) => start)),
      end: Math.max(citation.end, ...inner.map(({ end }) => end)),
    };
    const place = placeMeant(citation);
    const isListed = others.some(
      (other) =>
        other !== citation &&
        !other.within &&
        Math.max(other.start - citation.end, citation.start - other.end) < LIST_GAP,
    );
    const heading =
      headings[citationKey(citation)] ?? (citation.caption && quoteOf(citation.caption));
    // The items and notes of another contract's clause need not be this one's.
    const isPlain =
      !isListed &&
      inner.length === 0 &&
      citation.kind !== "schedule" &&
      citation.steps.length === citation.designator.steps.length;
    const text = place
      ? numbers.own(place)
      : isPlain && heading
        ? numbers.headed(heading)
        : undefined;
    if (text === undefined) {
      held.push(quoteOf(whole));
      return [];
    }
    const { start, end } = placeOf({ ...citation.number, end: citation.designator.end });
    const change = { start, end, text };
    const origin = placeOf(whole).start;
    const now = applyChanges(quoteOf(whole), [{ start: start - origin, end: end - origin, text }]);
    if (!place) fitted.push([quoteOf(whole), now]);
    return [change];
  }

  const words = clause.parts.map(({ line, from }, at) => {
    const citations = cited[at] ?? [];
    const changes = citations
      .filter((one) => !one.within && !isOwnItem(one, clause.parts))
      .flatMap((one) => changesFor(one, citations));
    const { start } = placeOf({ line, start: from, end: from });
    return applyChanges(line.block.text, changes)
      .slice(start)
      .trim()
      .replace(/^(\S+)\t/, "$1 ");
  });
  return { words, fitted, held: [...new Set(held)] };
}

const isSelfNaming = (citation: Citation): boolean =>
  citation.kind !== "schedule" &&
  citation.designator.form === "digits" &&
  citation.designator.steps.length === 1 &&
  demonstrative(citation.line.language).test(before(citation));

/** In "clause 2 and section 4 of the Act", only the section is surely the Act's. */
const isElsewhere = (citation: Citation, at: number, all: readonly Citation[]): boolean => {
  const next = all[at + 1];
  const isLed =
    next?.scope === "another" && next.start - citation.end < LIST_GAP && !citation.within;
  return (
    citation.scope === "another" &&
    (!isLed || next.word.startsWith(citation.word) || citation.word.startsWith(next.word))
  );
};

function readingsOf({ designator: { steps, positions, isReversible } }: Citation): number[][] {
  if (steps.length === 1) {
    const place = positions.find(({ series }) => series.toUpperCase() === "I") ?? positions[0];
    return place ? [[place.value]] : [];
  }
  const path = steps.map(Number);
  return isReversible ? [path, path.toReversed()] : [path];
}

/** "Paragraph (b)" and «تبصره ۱» mean the clause's own, which keep their letters and numbers. */
function isOwnItem(citation: Citation, parts: readonly Part[]): boolean {
  const { line, kind, scope, designator, number } = citation;
  if (designator.steps.length > 1 || kind === "schedule") return false;
  if (scope === "this-clause") return true;
  const isRelative =
    kind === "note" ||
    kind === "subclause" ||
    line.text[number.start - 1] === "(" ||
    (kind !== "article" &&
      (isLettered(designator) || !VOCABULARY[line.language].clauses.bracketsItems));
  const [step = ""] = designator.steps;
  return (
    isRelative &&
    parts.some(
      ({ marker, was, line: own }) =>
        (!was &&
          (marker?.kind === "note") === (kind === "note") &&
          marker?.designator?.steps[0] === step) ||
        own.lower.split(`(${textOf(number).toLowerCase()})`).length > (own === line ? 2 : 1),
    )
  );
}

/** The only clause of the terms with that heading. */
export function clauseHeaded({ clauses }: Contract, heading: string): Clause | undefined {
  const [only, rival] = clauses.filter(
    (one) =>
      !one.schedule && one.heading !== "" && spellingKey(one.heading) === spellingKey(heading),
  );
  return rival ? undefined : only;
}
