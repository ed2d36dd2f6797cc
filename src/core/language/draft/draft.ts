import { ar } from "../ar/draft.ts";
import { en } from "../en/draft.ts";
import { fa } from "../fa/draft.ts";
import type { LanguageCode } from "../language.ts";
import { unionOver } from "../patterns.ts";
import type { DraftWords } from "./draft-words.ts";

export const DRAFT_WORDS: Readonly<Record<LanguageCode, DraftWords>> = { en, fa, ar };

export const draftWords = unionOver(DRAFT_WORDS);
