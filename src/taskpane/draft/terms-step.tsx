import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { allowsInterest } from "../../features/draft/facts.ts";
import { TERM_TYPES, type TermName } from "../../features/draft/kinds.ts";
import { unreadableTerms, writeTerm } from "../../features/draft/values/write-term.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { useLanguage } from "../shell/i18n.ts";
import { AnswerField } from "./answer-field.tsx";
import { templates } from "./templates.ts";
import type { Wizard } from "./use-wizard.ts";

export function TermsStep({
  wizard: { answers, answer, template },
}: {
  readonly wizard: Wizard;
}): ReactNode {
  const { t } = useTranslation();
  const [layout, language] = [useLayout(), useLanguage()];
  const { labels } = templates(answers.kind, language);
  const labelOf = (term: TermName): string =>
    labels[term].replace(/^./, (first) => first.toUpperCase());
  const unreadable = unreadableTerms(answers).map(labelOf);
  const asked = template.terms.filter(
    (term) => term !== "late-interest" || allowsInterest(answers) || answers.terms[term] !== "",
  );
  const isFolded = (term: TermName): boolean =>
    template.optional.includes(term) || (term === "law" && answers.country !== undefined);
  const folded = asked.filter(isFolded);
  const given = folded.filter((term) => answers.terms[term]).length;

  function fieldFor(term: TermName): ReactNode {
    const type = template.waivable.includes(term) ? "moneyOrNone" : TERM_TYPES[term];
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
  }

  return (
    <>
      <p className={layout.quiet}>{t("draft.blankHint")}</p>
      {asked.filter((term) => !isFolded(term)).map(fieldFor)}
      {folded.length > 0 && (
        <Disclosure label={given > 0 ? t("draft.moreGiven", { count: given }) : t("draft.more")}>
          {folded.map(fieldFor)}
        </Disclosure>
      )}
      {unreadable.length > 0 && (
        <p className={layout.quiet}>
          {t("draft.mend", { names: new Intl.ListFormat(language).format(unreadable) })}
        </p>
      )}
    </>
  );
}
