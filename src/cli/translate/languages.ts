import type { Selection } from "../../core/document/host.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { mainLanguageOf, type LanguagePair } from "../../features/translate/index.ts";
import { nameOf } from "../../model/fields.ts";
import { BadInput } from "../report.ts";

export function languagesFor(selection: Selection, to: LanguageCode): LanguagePair {
  const from = mainLanguageOf(selection);
  if (from === to) throw new BadInput(`The text is in ${nameOf(to)} already. Give another --to.`);
  return { from, to };
}
