import { ar } from "../ar/rename.ts";
import { en } from "../en/rename.ts";
import { fa } from "../fa/rename.ts";
import type { LanguageCode } from "../language.ts";
import { unionOver } from "../patterns.ts";
import type { RenameWords } from "./rename-words.ts";

export const RENAME_WORDS: Readonly<Record<LanguageCode, RenameWords>> = { en, fa, ar };

export const renameWords = unionOver(RENAME_WORDS);
