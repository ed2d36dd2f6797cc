import { createInstance, type TFunction } from "i18next";
import type { LanguageCode } from "../core/language/language.ts";
import { OPTIONS } from "./options.ts";

export function translatorFor(language: LanguageCode, translation: object): TFunction {
  const instance = createInstance();
  void instance.init({ ...OPTIONS, lng: language, resources: { [language]: { translation } } });
  return instance.t;
}
