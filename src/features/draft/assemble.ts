import { inUsualDigits, type LanguageCode } from "../../core/language/language.ts";
import { PARTY_FIELDS, type DraftAnswers, type PartyField } from "./answers.ts";
import { SIDES, TERMS, type PartyIndex } from "./kinds.ts";
import { isUnwritten, type Outline, type OutlineClause } from "./outline.ts";
import {
  blank,
  BLANK,
  CLAUSE_PREFIX,
  fill,
  PARTY_PLACEHOLDERS,
  placeholdersIn,
} from "./placeholders.ts";
import type { Template } from "./templates.ts";
import type { Parsed } from "./values/reading.ts";
import { readText, writeTerm } from "./values/write-term.ts";

/** A contract with every value in place. Its clauses are numbered by their order. */
export interface DraftContract {
  readonly language: LanguageCode;
  readonly title: string;
  readonly preamble: readonly string[];
  readonly clauses: readonly OutlineClause[];
  readonly closing: string;
  /** The lines of each party's block, and then of each witness's. */
  readonly signatures: readonly (readonly string[])[];
  readonly isAiDrafted: boolean;
}

const valueOr = (reading: Parsed<string> | undefined, label: string): string =>
  reading && "value" in reading && reading.value !== "" ? reading.value : blank(label);

function detailOf(
  template: Template,
  { parties }: DraftAnswers,
  side: PartyIndex,
  field: PartyField,
): string {
  const { labels, roles } = template;
  const label = fill(labels["of-party"], (name) => (name === "role" ? roles[side] : labels[field]));
  return valueOr(readText(parties[side][field] ?? ""), label);
}

/** What each placeholder but a clause's number becomes: the answer, or else a blank. */
export function valuesOf(template: Template, answers: DraftAnswers): Map<string, string> {
  return new Map([
    ...TERMS[answers.kind]
      .filter((term) => term !== "currency")
      .map((term): [string, string] => [
        term,
        valueOr(writeTerm(term, answers), template.labels[term]),
      ]),
    ...SIDES.map((side): [string, string] => [
      PARTY_PLACEHOLDERS[side],
      detailOf(template, answers, side, "name"),
    ]),
  ]);
}

const isLiteral = ({ origin }: OutlineClause): boolean => origin === "own";

export function assemble(
  template: Template,
  answers: DraftAnswers,
  outline: Outline,
): DraftContract {
  const { language } = answers;
  const values = valuesOf(template, answers);
  outline.forEach(({ id }, index) =>
    values.set(CLAUSE_PREFIX + id, inUsualDigits(String(index + 1), language)),
  );
  const place = (text: string): string =>
    // An answer may bring its own full stop to the end of a sentence.
    fill(text, (name) => values.get(name) ?? blank(template.labels.removed)).replace(
      /(?<!\.)\.\.$/,
      ".",
    );
  const forParty = (side: PartyIndex, text: string): string =>
    fill(text, (name) => {
      const field = PARTY_FIELDS.find((one) => one === name);
      return field ? detailOf(template, answers, side, field) : template.roles[side];
    });
  const { witness } = template;

  return {
    language,
    title: place(template.title),
    preamble: [
      place(template.opening),
      ...SIDES.map((side) => forParty(side, template.party)),
      template.agreed,
    ],
    clauses: outline.map((clause) => ({
      ...clause,
      paragraphs: isUnwritten(clause)
        ? [blank(template.labels.unwritten)]
        : isLiteral(clause)
          ? clause.paragraphs
          : clause.paragraphs.map(place),
    })),
    closing: template.closing,
    signatures: [
      ...SIDES.map((side) => template.signature.map((line) => forParty(side, line))),
      ...(witness ? [witness, witness] : []),
    ],
    isAiDrafted: outline.some(({ isAiDrafted }) => isAiDrafted),
  };
}

/** Each once, in reading order. */
export function blanksIn({ title, preamble, clauses, signatures }: DraftContract): string[] {
  const lines = [
    title,
    ...preamble,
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
