import { structureOf } from "../../core/contract/clauses/find-clauses.ts";
import { understand } from "../../core/contract/contract.ts";
import { languageIn } from "../../core/contract/lines.ts";
import { settingOf } from "../../core/contract/setting.ts";
import { sidesOf, type Sides } from "../../core/contract/sides.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { LanguageCode } from "../../core/language/language.ts";

// What several flows ask about the contract.

export { addressAt } from "../../core/contract/clauses/find-clauses.ts";

export const settingIn = (snapshot: Snapshot): ReturnType<typeof settingOf> =>
  settingOf(structureOf(snapshot).lines);

/** Of a few words, as the contract would have them. */
export const languageOf = (snapshot: Snapshot, text: string): LanguageCode =>
  languageIn(text, structureOf(snapshot));

export const isBilingual = (snapshot: Snapshot): boolean => structureOf(snapshot).sides.length > 0;

export const sidesIn = (snapshot: Snapshot, client: string): Sides | undefined =>
  sidesOf(understand(snapshot), client);
