import { ar } from "../ar/translation.ts";
import { en } from "../en/translation.ts";
import { fa } from "../fa/translation.ts";
import type { LanguageCode } from "../language.ts";
import type { TranslationWords } from "./translation-words.ts";

export const TRANSLATION_WORDS: Readonly<Record<LanguageCode, TranslationWords>> = { en, fa, ar };
