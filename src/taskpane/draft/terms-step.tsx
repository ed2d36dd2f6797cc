import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TERM_TYPES, TERMS, type TermName } from "../../features/draft/kinds.ts";
import { unreadableTerms, writeTerm } from "../../features/draft/values/write-term.ts";
import { useLayout } from "../controls/layout.ts";
import { useLanguage } from "../shell/i18n.ts";
import { AnswerField } from "./answer-field.tsx";
import { templates } from "./templates.ts";
import type { Wizard } from "./use-wizard.ts";

export function TermsStep({ wizard: { answers, answer } }: { readonly wizard: Wizard }): ReactNode {
  const { t } = useTranslation();
  const [layout, language] = [useLayout(), useLanguage()];
  const { labels } = templates(answers.kind, language);
  const labelOf = (term: TermName): string =>
    labels[term].replace(/^./, (first) => first.toUpperCase());
  const unreadable = unreadableTerms(answers).map(labelOf);
  return (
    <>
      <p className={layout.quiet}>{t("draft.blankHint")}</p>
      {TERMS[answers.kind].map((term) => {
        const type = TERM_TYPES[term];
        return (
          <AnswerField
            key={term}
            label={labelOf(term)}
            value={answers.terms[term]}
            reading={writeTerm(term, answers)}
            example={type === "text" ? undefined : t(`draft.example.${type}`)}
            onChange={(value) => {
              answer({ terms: { [term]: value } });
            }}
          />
        );
      })}
      {unreadable.length > 0 && (
        <p className={layout.quiet}>
          {t("draft.mend", { names: new Intl.ListFormat(language).format(unreadable) })}
        </p>
      )}
    </>
  );
}
