import i18next from "i18next";
import { lazy, type ComponentType, type LazyExoticComponent } from "react";
import { initReactI18next, useTranslation } from "react-i18next";
import { LANGUAGE_CODES, type LanguageCode } from "../../core/language/language.ts";
import type { Frame } from "../../locales/frame/en.ts";
import { OPTIONS } from "../../locales/options.ts";

/** Only the language in use is fetched, and at first only what the frame says. */
const FRAMES: Record<LanguageCode, () => Promise<{ frame: Frame }>> = {
  en: () => import("../../locales/frame/en.ts"),
  fa: () => import("../../locales/frame/fa.ts"),
  ar: () => import("../../locales/frame/ar.ts"),
};
const LOCALES: Record<LanguageCode, () => Promise<{ messages: Frame }>> = {
  en: () => import("../../locales/en.ts"),
  fa: () => import("../../locales/fa.ts"),
  ar: () => import("../../locales/ar.ts"),
};
let needsAll = false;

/** Picks the messages that a host puts in its own way. */
export type Reword = (messages: Frame) => object;
let reword: Reword | undefined;

export function languageFor(tag: string | undefined): LanguageCode {
  return LANGUAGE_CODES.find((code) => code === tag?.toLowerCase().split("-")[0]) ?? "en";
}

export async function startTranslating(language: LanguageCode, forHost?: Reword): Promise<void> {
  reword = forHost;
  await i18next.use(initReactI18next).init({ ...OPTIONS, resources: {} });
  await switchLanguage(language);
}

async function loadMessages(language: LanguageCode): Promise<void> {
  const { frame } = await FRAMES[language]();
  const messages = needsAll ? (await LOCALES[language]()).messages : frame;
  for (const bundle of [messages, reword?.(messages) ?? {}])
    i18next.addResourceBundle(language, "translation", bundle, true, true);
}

export async function switchLanguage(language: LanguageCode): Promise<void> {
  await loadMessages(language);
  await i18next.changeLanguage(language);
}

export function loadAllMessages(): Promise<void> {
  needsAll = true;
  return loadMessages(languageFor(i18next.language));
}

/** React's `lazy`, for a screen that is opened from the frame. It fetches the other messages too. */
export const lazyFlow = <Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> =>
  lazy(async () => {
    const [flow] = await Promise.all([load(), loadAllMessages()]);
    return flow;
  });

/** The language of the interface, which need not be the contract's. */
export function useLanguage(): LanguageCode {
  return languageFor(useTranslation().i18n.language);
}
