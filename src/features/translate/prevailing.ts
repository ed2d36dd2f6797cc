import { understand } from "../../core/contract/contract.ts";
import type { BilingualFile } from "../../core/document/bilingual-file.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { TRANSLATION_WORDS } from "../../core/language/translation/translation.ts";
import { sitesFor } from "../../core/proposal/clause-site.ts";
import { placeClauses } from "../../core/proposal/place-clause.ts";
import type { Entry, LanguagePair } from "./glossary.ts";
import { nameIn } from "./languages.ts";

/** The contract with a clause that says which text prevails, numbered like its others, and that clause's words. */
export async function withPrevailingClause(
  file: BilingualFile,
  { from, to }: LanguagePair,
  prevails: LanguageCode,
): Promise<{ file: BilingualFile; text: string } | undefined> {
  const { heading, text: wording } = TRANSLATION_WORDS[from].prevailing;
  const text = wording(nameIn(from, from), nameIn(from, to), nameIn(from, prevails));
  // It goes last, so that the contract's own terms keep their numbers.
  const after = sitesFor(understand(file.snapshot), { heading, text }).at(-1)?.marker.line.block.id;
  const [edits] = placeClauses(file.snapshot, [{ heading, text, after, isFixed: true }]);
  const amended = edits && (await file.amended(edits));
  return amended && { file: amended, text };
}

/** With these in the glossary, code proves that both columns let the same text prevail. */
export const languageEntries = ({ from, to }: LanguagePair): Entry[] =>
  [from, to].map((one) => ({
    kind: "name",
    original: nameIn(from, one),
    translation: nameIn(to, one),
  }));
