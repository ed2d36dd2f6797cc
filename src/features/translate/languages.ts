import { structureOf } from "../../core/contract/clauses/find-clauses.ts";
import { lengthOf } from "../../core/contract/retrieval/passages.ts";
import type { Selection } from "../../core/document/host.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { groupBy } from "../../core/group-by.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../core/language/language.ts";

/** The language of most of the selected words. */
export function mainLanguageOf({ snapshot, blocks }: Selection): LanguageCode {
  const chosen = new Set(blocks);
  const lines = structureOf(snapshot).lines.filter(({ block }) => chosen.has(block));
  const byLanguage = [...groupBy(lines, ({ language }) => language)];
  return byLanguage.sort(([, a], [, b]) => lengthOf(b) - lengthOf(a))[0]?.[0] ?? LANGUAGE_CODES[0];
}

export const allOf = (snapshot: Snapshot): Selection => ({ snapshot, blocks: snapshot.blocks });

export const nameIn = (speaker: LanguageCode, language: LanguageCode): string =>
  new Intl.DisplayNames(speaker, { type: "language" }).of(language) ?? language;
