import type { TFunction } from "i18next";
import { groupBy } from "../../core/group-by.ts";
import type { Excerpt, PlaybookRule } from "./playbook.ts";
import type { PlaybookProblem } from "./read-playbook.ts";

export const problemText = ({ code, field, choices }: PlaybookProblem, t: TFunction): string =>
  t(`playbook.problem.${code}`, { field, choices });

export const placeText = ({ file, clause, struck }: Excerpt, t: TFunction): string =>
  [file, clause, struck && t("playbook.struck")].filter(Boolean).join(" · ");

/** The words behind a rule's position, and then those behind each fallback that deals support. */
export const groundsOf = (
  { from = [] }: PlaybookRule,
  t: TFunction,
): { heading: string; excerpts: Excerpt[] }[] =>
  Array.from(
    groupBy(from, ({ fallback }) => fallback),
    ([fallback, excerpts]) => ({
      heading: fallback === undefined ? t("playbook.from") : t("playbook.supports", { fallback }),
      excerpts,
    }),
  );
