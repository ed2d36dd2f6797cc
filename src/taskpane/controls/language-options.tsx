import type { ReactNode } from "react";
import { LANGUAGE_CODES, LANGUAGES } from "../../core/language/language.ts";

/** Each language under its own name, for a `Select`. */
export function LanguageOptions(): ReactNode {
  return LANGUAGE_CODES.map((code) => (
    <option key={code} value={code} lang={code}>
      {LANGUAGES[code].name}
    </option>
  ));
}
