import { DRAFT_WORDS } from "../../core/language/draft/draft.ts";
import { LANGUAGES, withDigits, type LanguageCode } from "../../core/language/language.ts";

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

export const inDigits = (
  text: string,
  { hasOwnDigits }: Numbering,
  language: LanguageCode,
): string => (hasOwnDigits ? withDigits(text, LANGUAGES[language].digits) : text);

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
