import { DRAFT_WORDS } from "../../core/language/draft/draft.ts";
import type { DraftAnswers } from "./answers.ts";
import { SIDES, type PartyIndex } from "./kinds.ts";
import { typeOf } from "./persons.ts";
import type { Template } from "./templates.ts";

/** A word that agrees with the first party or the second, with its feminine if that is irregular. */
const AGREEING = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)(?:\/([\p{L}\p{M}]+))?([¹²])/gu;

type Parties = Pick<DraftAnswers, "parties" | "language">;

/** A company, or several persons, is called by a masculine singular role, and words agree with that. */
function isFeminine(
  { feminine }: Template,
  { parties, language }: Parties,
  side: PartyIndex,
): boolean {
  const party = parties[side];
  return feminine !== undefined && !party.others?.length && typeOf(party, language) === "woman";
}

export const roleOf = (template: Template, answers: Parties, side: PartyIndex): string =>
  (isFeminine(template, answers, side) ? template.feminine : undefined)?.[side] ??
  template.roles[side];

/** Makes a template's text agree with the parties. */
export function agreeing(text: string, template: Template, answers: Parties): string {
  const { feminine } = DRAFT_WORDS[answers.language];
  if (!feminine) return text;
  const marked = text.replace(AGREEING, (_, word: string, irregular?: string, mark?: string) =>
    isFeminine(template, answers, mark === "¹" ? 0 : 1) ? (irregular ?? feminine.of(word)) : word,
  );
  return SIDES.reduce(
    (sofar, side) =>
      feminine.withRole(sofar, template.roles[side], roleOf(template, answers, side)),
    marked,
  );
}
