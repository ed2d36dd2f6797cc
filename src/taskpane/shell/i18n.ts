import i18next from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";
import { LANGUAGE_CODES, type LanguageCode } from "../../core/language/language.ts";
import type { Messages } from "../../locales/en.ts";
import { OPTIONS } from "../../locales/options.ts";

/** Only the language in use is fetched. */
const LOCALES: Record<LanguageCode, () => Promise<{ messages: Messages }>> = {
  en: () => import("../../locales/en.ts"),
  fa: () => import("../../locales/fa.ts"),
  ar: () => import("../../locales/ar.ts"),
};

/** Picks the messages that a host puts in its own way. */
export type Reword = (messages: Messages) => object;
let reword: Reword | undefined;

export function languageFor(tag: string | undefined): LanguageCode {
  return LANGUAGE_CODES.find((code) => code === tag?.toLowerCase().split("-")[0]) ?? "en";
}

export async function startTranslating(language: LanguageCode, forHost?: Reword): Promise<void> {
  reword = forHost;
  await i18next.use(initReactI18next).init({ ...OPTIONS, resources: {} });
  await switchLanguage(language);
}

export async function switchLanguage(language: LanguageCode): Promise<void> {
  const { messages } = await LOCALES[language]();
  for (const bundle of [messages, reword?.(messages) ?? {}])
    i18next.addResourceBundle(language, "translation", bundle, true, true);
  await i18next.changeLanguage(language);
}

/** The language of the interface, which need not be the contract's. */
export function useLanguage(): LanguageCode {
  return languageFor(useTranslation().i18n.language);
}
