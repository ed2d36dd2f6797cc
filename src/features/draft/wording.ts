import type { TFunction } from "i18next";
import { failureKey } from "../../model/outcome.ts";
import type { DraftAnswers } from "./answers.ts";
import { withLostReferences } from "./assemble.ts";
import { allowsInterest } from "./facts.ts";
import { isUnwritten } from "./outline.ts";
import type { Tailored } from "./tailor.ts";

/** All that the lawyer must hear about a draft, a sentence each. */
export function draftWarnings(
  { outline, interventions, failure, hasIgnoredNotes, undrafted = [] }: Tailored,
  answers: DraftAnswers,
  t: TFunction,
): string[] {
  const key = failure && failureKey(failure);
  return [
    ...(key ? [`${t(`failure.${key}`)} ${t("draft.warning.untailored")}`] : []),
    ...(hasIgnoredNotes ? [t("draft.warning.ignored")] : []),
    ...undrafted.map((name) => t("sources.undrafted", { name })),
    ...new Set(
      interventions.map(({ code, heading, text }) => t(`draft.warning.${code}`, { heading, text })),
    ),
    ...outline.filter(isUnwritten).map(({ heading }) => t("draft.warning.unwritten", { heading })),
    ...withLostReferences(outline).map(({ heading }) => t("draft.warning.lost", { heading })),
    ...(answers.terms["late-interest"]?.trim() && !allowsInterest(answers)
      ? [t("draft.warning.interest")]
      : []),
  ];
}
