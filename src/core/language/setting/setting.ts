import { ar } from "../ar/setting.ts";
import { en } from "../en/setting.ts";
import { fa } from "../fa/setting.ts";
import type { LanguageCode } from "../language.ts";
import type { SettingWords } from "./setting-words.ts";

export const SETTING_WORDS: Readonly<Record<LanguageCode, SettingWords>> = { en, fa, ar };
