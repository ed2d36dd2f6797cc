import { Button, Spinner } from "@fluentui/react-components";
import { useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MOST_CLAUSES } from "../../features/draft/answers.ts";
import { withClause } from "../../features/draft/outline.ts";
import { forOutline } from "../../features/draft/own/insert-own.ts";
import { unreadableTerms } from "../../features/draft/values/write-term.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { useLayout } from "../controls/layout.ts";
import { returnTo, Stages } from "../controls/stages.tsx";
import { useLanguage } from "../shell/i18n.ts";
import { useView } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";
import { ClausesStep } from "./clauses-step.tsx";
import { KindStep, LanguageStep } from "./kind-step.tsx";
import { OutlineStep } from "./outline-step.tsx";
import { OwnClauseList } from "./own-clause-list.tsx";
import type { OwnClause } from "./own-clause.ts";
import { PartiesStep } from "./parties-step.tsx";
import { TermsStep } from "./terms-step.tsx";
import { useOwnClauses } from "./use-own-clauses.ts";
import { useWizard } from "./use-wizard.ts";

const STEPS = ["kind", "language", "parties", "terms", "outline", "clauses"] as const;
type Step = (typeof STEPS)[number];

export function DraftFlow(): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const ai = useAi();
  const wizard = useWizard(useLanguage(), ai !== null);
  const own = useOwnClauses();
  const [opened, setStep] = useView<Step>("draft.step", "kind");
  const top = useRef<HTMLElement>(null);
  const { answers, outline, tailored } = wizard;
  const furthest = unreadableTerms(answers).length > 0 ? "terms" : tailored ? "clauses" : "outline";
  // Drafting that a reload cut short is approved again.
  const step = opened === "clauses" && !tailored ? furthest : opened;
  const next = STEPS[STEPS.indexOf(step) + 1];

  function advance(to: Step): void {
    if (to === "clauses" && !tailored) wizard.approve();
    setStep(to);
    returnTo(top.current);
  }
  const addOwn = (clause: OwnClause): void => {
    const fitted = forOutline(clause, answers.language, wizard.template.roles);
    wizard.arrange(withClause(outline, { ...fitted, isAiDrafted: clause.isAiDrafted }));
  };

  return (
    <div className={layout.stack}>
      <Stages
        ref={top}
        label={t("draft.steps")}
        stages={STEPS}
        nameOf={(one) => t(`draft.step.${one}`)}
        stage={step}
        furthest={furthest}
        onOpen={setStep}
      />
      {step === "kind" && <KindStep wizard={wizard} />}
      {step === "language" && <LanguageStep wizard={wizard} />}
      {step === "parties" && <PartiesStep wizard={wizard} />}
      {step === "terms" && <TermsStep wizard={wizard} />}
      {step === "outline" && <OutlineStep wizard={wizard} ai={ai} />}
      {step === "clauses" && tailored === "working" && (
        <div className={layout.spread}>
          <Spinner size="tiny" label={t("draft.working")} />
          <Button onClick={wizard.stop}>{t("edit.stop")}</Button>
        </div>
      )}
      {step === "clauses" && typeof tailored === "object" && (
        <ClausesStep wizard={wizard} tailored={tailored} own={own} />
      )}
      {next && (
        <Button
          appearance="primary"
          disabledFocusable={step === "terms" && furthest === "terms"}
          onClick={() => {
            advance(next);
          }}
        >
          {next === "clauses"
            ? t("draft.outline.approve")
            : t("draft.next", { step: t(`draft.step.${next}`) })}
        </Button>
      )}

      <Disclosure label={t("draft.own.title")}>
        <OwnClauseList
          own={own}
          onAdd={step === "outline" && outline.length < MOST_CLAUSES ? addOwn : undefined}
        />
      </Disclosure>
    </div>
  );
}
