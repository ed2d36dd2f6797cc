import { ar } from "../ar/draft.ts";
import type { Country } from "../countries.ts";
import { en } from "../en/draft.ts";
import { fa } from "../fa/draft.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../language.ts";
import { unionOver } from "../patterns.ts";
import type { DraftWords } from "./draft-words.ts";

export const DRAFT_WORDS: Readonly<Record<LanguageCode, DraftWords>> = { en, fa, ar };

export const languageIn = (country: Country): LanguageCode =>
  LANGUAGE_CODES.find((code) => DRAFT_WORDS[code].homes.includes(country)) ?? LANGUAGE_CODES[0];

export const draftWords = unionOver(DRAFT_WORDS);
