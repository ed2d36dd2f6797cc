import { createInstance, type InitOptions, type TFunction } from "i18next";
import { LANGUAGE_CODES, type LanguageCode } from "../core/language/language.ts";
import { LOCALES } from "./all.ts";
import type { Messages } from "./en.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: Messages };
  }
}

export const optionsFor = (language: LanguageCode): InitOptions => ({
  lng: language,
  resources: Object.fromEntries(
    LANGUAGE_CODES.map((code) => [code, { translation: LOCALES[code] }]),
  ),
  // Whatever shows the text escapes it.
  interpolation: { escapeValue: false },
  showSupportNotice: false,
  initAsync: false,
});

export function translator(language: LanguageCode): TFunction {
  const instance = createInstance();
  void instance.init(optionsFor(language));
  return instance.t;
}
