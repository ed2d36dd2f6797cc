import type { Snapshot } from "../../core/document/snapshot.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import {
  allOf,
  draftGlossary,
  mainLanguageOf,
  makeBilingual,
  type TranslationRequest,
} from "../../features/translate/index.ts";

export { mainLanguageOf, translateSelection } from "../../features/translate/index.ts";

export const languageOfAll = (snapshot: Snapshot): LanguageCode => mainLanguageOf(allOf(snapshot));

export const glossaryOfAll = (
  snapshot: Snapshot,
  request: TranslationRequest,
): ReturnType<typeof draftGlossary> => draftGlossary(allOf(snapshot), request);

export async function bilingualOf(
  bytes: Uint8Array,
  request: Parameters<typeof makeBilingual>[1],
): ReturnType<typeof makeBilingual> {
  const { openForTranslation } = await import("../../hosts/docx/bilingual/bilingual-file.ts");
  return makeBilingual(await openForTranslation(bytes), request);
}
