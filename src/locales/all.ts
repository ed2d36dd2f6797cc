import type { LanguageCode } from "../core/language/language.ts";
import { messages as ar } from "./ar.ts";
import { messages as en, type Messages } from "./en.ts";
import { messages as fa } from "./fa.ts";

export const LOCALES: Readonly<Record<LanguageCode, Messages>> = { en, fa, ar };
