import { ar } from "../ar/numerals.ts";
import { en } from "../en/numerals.ts";
import { fa } from "../fa/numerals.ts";
import type { LanguageCode } from "../language.ts";
import type { NumberWords } from "./number-words.ts";

export const NUMERALS: Readonly<Record<LanguageCode, NumberWords>> = { en, fa, ar };
