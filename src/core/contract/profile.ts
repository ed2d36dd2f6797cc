import { mainLanguageOf } from "../../features/playbook/absence.ts";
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
