import type { LanguageCode } from "../language/language.ts";
import { wordsOf } from "../text/words.ts";
import type { Contract } from "./contract.ts";
import { partiesOf, type Names } from "./sides.ts";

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
  const lengths = { en: 0, fa: 0, ar: 0 };
  for (const { language, text } of lines) lengths[language] += text.length;
  return (
    sides[0] ??
    (["en", "fa", "ar"] as const).reduce((most, one) => (lengths[one] > lengths[most] ? one : most))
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
