import type { TFunction } from "i18next";
import { groupBy } from "../../core/group-by.ts";
import type { Excerpt, PlaybookRule } from "./playbook.ts";
import type { PlaybookProblem } from "./read-playbook.ts";

export const problemText = ({ code, field, choices }: PlaybookProblem, t: TFunction): string =>
  t(`playbook.problem.${code}`, { field, choices });

export interface Quotation {
  readonly place: string;
  readonly quote: string;
}

export const quotationOf = ({ file, clause, struck, quote }: Excerpt, t: TFunction): Quotation => ({
  place: [file, clause, struck && t("playbook.struck")].filter(Boolean).join(" · "),
  quote,
});

/** The words behind a rule's position, and then those behind each thing that deals support. Words that several papers share are given once. */
export const groundsOf = (
  { from = [] }: PlaybookRule,
  t: TFunction,
): { heading: string; quotations: Quotation[] }[] =>
  Array.from(
    groupBy(from, ({ supports }) => supports),
    ([text, excerpts]) => ({
      heading: text === undefined ? t("playbook.from") : t("playbook.supports", { text }),
      quotations: Array.from(
        groupBy(excerpts, ({ quote }) => quote),
        ([quote, alike]) => ({
          place: [...new Set(alike.map((one) => quotationOf(one, t).place))].join(" | "),
          quote,
        }),
      ),
    }),
  );
