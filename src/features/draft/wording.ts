import type { TFunction } from "i18next";
import { DRAFT_WORDS } from "../../core/language/draft/draft.ts";
import { unionOver } from "../../core/language/patterns.ts";
import { plain } from "../../core/text/plain.ts";
import { failureKey } from "../../model/outcome.ts";
import type { DraftAnswers } from "./answers.ts";
import { withLostReferences } from "./assemble.ts";
import { isUnwritten } from "./outline.ts";
import { placeholdersIn } from "./placeholders.ts";
import type { Tailored } from "./tailor.ts";

const WITHOUT_INTEREST = new RegExp(
  plain(unionOver(DRAFT_WORDS)((words) => words.withoutInterest)),
  "i",
);

/** All that the lawyer must hear about a draft, a sentence each. */
export function draftWarnings(
  { outline, interventions, failure, hasIgnoredNotes }: Tailored,
  { terms }: DraftAnswers,
  t: TFunction,
): string[] {
  const key = failure && failureKey(failure);
  return [
    ...(key ? [`${t(`failure.${key}`)} ${t("draft.warning.untailored")}`] : []),
    ...(hasIgnoredNotes ? [t("draft.warning.ignored")] : []),
    ...new Set(
      interventions.map(({ code, heading, text }) => t(`draft.warning.${code}`, { heading, text })),
    ),
    ...outline.filter(isUnwritten).map(({ heading }) => t("draft.warning.unwritten", { heading })),
    ...withLostReferences(outline).map(({ heading }) => t("draft.warning.lost", { heading })),
    ...(WITHOUT_INTEREST.test(plain(terms.law ?? "")) ? outline : [])
      .filter(({ paragraphs }) => paragraphs.flatMap(placeholdersIn).includes("late-interest"))
      .map(({ heading }) => t("draft.warning.interest", { heading })),
  ];
}
