import { DRAFT_WORDS } from "../../core/language/draft/draft.ts";
import { LANGUAGES, withDigits, type LanguageCode } from "../../core/language/language.ts";
import type { DraftContract, TypedLine } from "./assemble.ts";

/** As Word's lists spell it: %1 is the clause's number, and %2 the sub-clause's. */
export const SUBCLAUSE_NUMBER = "%1.%2";

export interface Numbering {
  /** As Word's lists spell it: %1 is the clause's number. */
  readonly pattern: string;
  readonly hasOwnDigits: boolean;
  /** The noun that a clause's ordinal agrees with, where its number is one. */
  readonly ordinalOf?: string;
}

/** OOXML has no list format for these digits or ordinals, so a list would show others. */
export const mustBeTyped = ({ hasOwnDigits, ordinalOf }: Numbering): boolean =>
  hasOwnDigits || ordinalOf !== undefined;

const inDigits = (text: string, { hasOwnDigits }: Numbering, language: LanguageCode): string =>
  hasOwnDigits ? withDigits(text, LANGUAGES[language].digits) : text;

/** As it stands in the clause's heading, or in a reference to it. */
export function clauseNumber(
  index: number,
  numbering: Numbering,
  language: LanguageCode,
  isCited = false,
): string {
  const { ordinalOf } = numbering;
  const ordinal = ordinalOf && DRAFT_WORDS[language].ordinal?.(index + 1, ordinalOf, isCited);
  return ordinal ?? inDigits(String(index + 1), numbering, language);
}

/** A clause with its numbers typed, for where they cannot be automatic. */
export function typedClause(
  { language, numbering, clauses }: DraftContract,
  index: number,
): TypedLine[] {
  const { heading = "", paragraphs = [] } = clauses[index] ?? {};
  const number = numbering.pattern.replace("%1", clauseNumber(index, numbering, language));
  const subNumber = (sub: number): string =>
    inDigits(
      SUBCLAUSE_NUMBER.replace("%1", String(index + 1)).replace("%2", String(sub + 1)),
      numbering,
      language,
    );
  return [
    { text: `${number} ${heading}`, isHeading: true },
    ...paragraphs.map((text, sub) => ({ text: `${subNumber(sub)} ${text}` })),
  ];
}

export function typedLines(draft: DraftContract): TypedLine[] {
  return [
    ...(draft.invocation ? [{ text: draft.invocation }] : []),
    { text: draft.title, isHeading: true },
    ...draft.preamble,
    ...draft.clauses.flatMap((_, index) => typedClause(draft, index)),
    ...[draft.closing, ...draft.signatures.flat()].map((text) => ({ text })),
  ];
}
