import { ar } from "../ar/notes.ts";
import { en } from "../en/notes.ts";
import { fa } from "../fa/notes.ts";
import type { LanguageCode } from "../language.ts";
import { unionOver } from "../patterns.ts";
import type { NoteWords } from "./note-words.ts";

export const NOTE_WORDS: Readonly<Record<LanguageCode, NoteWords>> = { en, fa, ar };

export const noteWords = unionOver(NOTE_WORDS);
