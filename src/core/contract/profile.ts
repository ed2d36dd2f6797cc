import { LANGUAGE_CODES, type LanguageCode } from "../language/language.ts";
import { wordsOf } from "../text/words.ts";
import type { Contract } from "./contract.ts";
import { partiesOf, type Names } from "./party-names.ts";

/** Enough of a contract to choose a side and a playbook. It is plain data, and can come from a worker. */
export interface Profile {
  readonly parties: readonly Names[];
  /** Its first words, in plain spelling and lower case. */
  readonly title: string;
  readonly language: LanguageCode;
}

const TITLE_LINES = 3;
const TITLE_LENGTH = 120;

/** The language of most of the contract's words, or the first of its two. */
export function mainLanguageOf({ sides, lines }: Contract): LanguageCode {
  const lengthOf = (code: LanguageCode): number =>
    lines.reduce((sum, { language, text }) => sum + (language === code ? text.length : 0), 0);
  return (
    sides[0] ?? LANGUAGE_CODES.reduce((most, one) => (lengthOf(one) > lengthOf(most) ? one : most))
  );
}

export function profileOf(contract: Contract): Profile {
  const opening = contract.lines
    .slice(0, TITLE_LINES)
    .map(({ lower }) => lower.slice(0, TITLE_LENGTH));
  return {
    parties: partiesOf(contract),
    title: wordsOf(opening.join(" ")).join(" "),
    language: mainLanguageOf(contract),
  };
}
