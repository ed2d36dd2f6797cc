import { DRAFT_WORDS } from "../../core/language/draft/draft.ts";
import { unionOver } from "../../core/language/patterns.ts";
import { plain } from "../../core/text/plain.ts";
import { agreeing } from "./agreement.ts";
import type { DraftAnswers } from "./answers.ts";
import { countryOf } from "./country.ts";
import { SIDE_NAMES } from "./kinds.ts";
import type { Template } from "./templates.ts";
import { inDraftDigits } from "./values/digits.ts";
import { valueIn } from "./values/reading.ts";
import { balanceOf, workedOut } from "./values/worked-out.ts";
import { moneyOf } from "./values/write-term.ts";
import { variantOf, type Wording } from "./variants.ts";

const WITHOUT_INTEREST = new RegExp(
  plain(unionOver(DRAFT_WORDS)((words) => words.withoutInterest)),
  "i",
);

export const allowsInterest = ({ country, terms }: DraftAnswers): boolean =>
  country !== "sa" && !WITHOUT_INTEREST.test(plain(terms.law ?? ""));

/** Gives a function that words a part of the template for these answers, placeholders left in. */
export function worderFor(template: Template, answers: DraftAnswers): (wording: Wording) => string {
  const { kind, side, terms } = answers;
  const country = countryOf(answers);
  const facts = new Set([
    SIDE_NAMES[kind][side],
    ...(country ? [country] : []),
    ...template.optional.filter((term) => terms[term]?.trim()),
    ...Object.entries(workedOut(answers)).flatMap(([name, value]) => (value ? name : [])),
    ...(balanceOf(answers)?.amount === 0 ? ["no-balance"] : []),
    ...template.waivable.flatMap((term) =>
      valueIn(moneyOf(term, answers))?.amount === 0 ? `no-${term}` : [],
    ),
    ...(allowsInterest(answers) ? ["interest"] : []),
  ]);
  return (wording) =>
    inDraftDigits(agreeing(variantOf(wording, facts), template, answers), answers);
}
