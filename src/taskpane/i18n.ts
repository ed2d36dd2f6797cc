import i18next from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";
import { LANGUAGE_CODES, type LanguageCode } from "../core/language/language.ts";
import { optionsFor } from "../locales/translator.ts";

export function languageFor(tag: string | undefined): LanguageCode {
  return LANGUAGE_CODES.find((code) => code === tag?.toLowerCase().split("-")[0]) ?? "en";
}

export async function startTranslating(language: LanguageCode): Promise<void> {
  await i18next.use(initReactI18next).init(optionsFor(language));
}

/** The language of the interface, which need not be the contract's. */
export function useLanguage(): LanguageCode {
  return languageFor(useTranslation().i18n.language);
}
