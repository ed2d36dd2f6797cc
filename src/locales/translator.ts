import type { TFunction } from "i18next";
import type { LanguageCode } from "../core/language/language.ts";
import { LOCALES } from "./all.ts";
import { translatorFor } from "./translator-for.ts";

export const translator = (language: LanguageCode): TFunction =>
  translatorFor(language, LOCALES[language]);
