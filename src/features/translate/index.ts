export { draftGlossary } from "./draft-glossary.ts";
export type { Entry, Glossary, LanguagePair } from "./glossary.ts";
export { allOf, mainLanguageOf } from "./languages.ts";
export { makeBilingual, type Bilingual } from "./make-bilingual.ts";
export { translateSelection } from "./translate-selection.ts";
export { notesOn, unprovedIn } from "./wording.ts";
