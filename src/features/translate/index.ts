export { draftGlossary, type TranslationRequest } from "./draft-glossary.ts";
export type { Entry, Glossary, LanguagePair } from "./glossary.ts";
export { allOf, mainLanguageOf } from "./languages.ts";
export { isUnproved, makeBilingual, type Bilingual } from "./make-bilingual.ts";
export { asUntraced, faultOf, type Mismatch } from "./proof/mismatch.ts";
export { proverOf } from "./proof/prove.ts";
export { translateSelection } from "./translate-selection.ts";
export { describeRow, notesOn, unprovedIn } from "./wording.ts";
