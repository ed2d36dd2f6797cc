import { DRAFT_WORDS } from "../../core/language/draft/draft.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { DraftAnswers } from "./answers.ts";
import { countryOf } from "./country.ts";
import { worderFor } from "./facts.ts";
import { SIDES } from "./kinds.ts";
import { clauseNumber, type Numbering } from "./numbering.ts";
import { isUnwritten, type Outline, type OutlineClause } from "./outline.ts";
import { blocksOf } from "./party-blocks.ts";
import { personsOf } from "./persons.ts";
import {
  blank,
  BLANK,
  CLAUSE_PREFIX,
  fill,
  PARTY_PLACEHOLDERS,
  placeholdersIn,
} from "./placeholders.ts";
import type { Template } from "./templates.ts";
import { hasOwnDigits, inDraftDigits } from "./values/digits.ts";
import { valueIn } from "./values/reading.ts";
import { workedOut } from "./values/worked-out.ts";
import { countOf, writeTerm } from "./values/write-term.ts";
import type { Wording } from "./variants.ts";

export interface TypedLine {
  readonly text: string;
  readonly isHeading?: boolean;
}

/** A contract with every value in place. Its clauses are numbered by their order. */
export interface DraftContract {
  readonly language: LanguageCode;
  /** What custom puts above the title. */
  readonly invocation?: string;
  readonly title: string;
  /** The opening, the parties and the recitals. */
  readonly preamble: readonly TypedLine[];
  readonly numbering: Numbering;
  readonly clauses: readonly OutlineClause[];
  readonly closing: string;
  /** The lines of each party's block, and then of each witness's. */
  readonly signatures: readonly (readonly string[])[];
  readonly isAiDrafted: boolean;
}

/** What each placeholder but a clause's number becomes: the answer, or else a blank. */
export function valuesOf(template: Template, answers: DraftAnswers): Map<string, string> {
  const { labels } = template;
  const worked = workedOut(answers);
  return new Map([
    ...template.terms
      .filter((term) => term !== "currency")
      .map((term) => [term, valueIn(writeTerm(term, answers)) ?? blank(labels[term])] as const),
    ...(["end-date", "balance", "builder-share"] as const).map(
      (name) => [name, worked[name] ?? blank(labels[name])] as const,
    ),
    ["weekday", worked.weekday ?? ""],
    ...SIDES.map(
      (side) => [PARTY_PLACEHOLDERS[side], blocksOf(template, answers, side).name] as const,
    ),
  ]);
}

const isLiteral = ({ origin }: OutlineClause): boolean => origin === "own";

export function assemble(
  template: Template,
  answers: DraftAnswers,
  outline: Outline,
): DraftContract {
  const { language } = answers;
  const country = countryOf(answers);
  const values = valuesOf(template, answers);
  const numbering: Numbering = {
    pattern: template.numbering,
    hasOwnDigits: hasOwnDigits(answers),
    ordinalOf: template.ordinalOf,
  };
  outline.forEach(({ id }, index) =>
    values.set(CLAUSE_PREFIX + id, clauseNumber(index, numbering, language, true)),
  );
  const word = worderFor(template, answers);
  const counts = {
    articles: outline.length,
    copies:
      answers.parties.flatMap(personsOf).length +
      ((country && template.officialCopies?.[country]) ?? 0) +
      (valueIn(countOf("extra-copies", answers)) ?? 0),
  };
  for (const name of ["articles", "copies"] as const)
    values.set(
      name,
      inDraftDigits(
        DRAFT_WORDS[language].counted(counts[name], template.counted?.[name] ?? ""),
        answers,
      ),
    );

  const place = (text: string): string =>
    // An answer may bring its own full stop to the end of a sentence.
    fill(text, (name) => values.get(name) ?? blank(template.labels.removed)).replace(
      /(?<!\.)\.\.$/,
      ".",
    );
  const linesOf = (wordings: readonly Wording[]): string[] =>
    wordings.map(word).filter(Boolean).map(place);
  const parties = SIDES.map((side) => blocksOf(template, answers, side));
  const { invocation, recitalsHeading, recitals = [], witnesses = [] } = template;

  return {
    language,
    invocation,
    title: place(template.title),
    preamble: [
      ...linesOf([template.opening]).map((text) => ({ text })),
      ...parties.map(({ introduction }) => ({ text: introduction })),
      ...(recitalsHeading ? [{ text: recitalsHeading, isHeading: true }] : []),
      ...linesOf([...recitals, template.agreed]).map((text) => ({ text })),
    ],
    numbering,
    clauses: outline.map((clause) => ({
      ...clause,
      paragraphs: isUnwritten(clause)
        ? [blank(template.labels.unwritten)]
        : isLiteral(clause)
          ? clause.paragraphs
          : clause.paragraphs.map(place),
    })),
    closing: place(word(template.closing)),
    signatures: [...parties.map(({ signature }) => signature), ...witnesses.map(linesOf)],
    isAiDrafted: outline.some(({ isAiDrafted }) => isAiDrafted),
  };
}

/** Each once, in reading order. */
export function blanksIn({ title, preamble, clauses, signatures }: DraftContract): string[] {
  const lines = [
    title,
    ...preamble.map(({ text }) => text),
    ...clauses.flatMap(({ paragraphs }) => paragraphs),
    ...signatures.flat(),
  ];
  return [...new Set(lines.flatMap((line) => line.match(BLANK) ?? []))];
}

/** The clauses that refer to one that is no longer in the outline. */
export function withLostReferences(outline: Outline): OutlineClause[] {
  const isLost = (name: string): boolean =>
    name.startsWith(CLAUSE_PREFIX) && !outline.some(({ id }) => CLAUSE_PREFIX + id === name);
  return outline.filter(
    (clause) => !isLiteral(clause) && clause.paragraphs.flatMap(placeholdersIn).some(isLost),
  );
}
