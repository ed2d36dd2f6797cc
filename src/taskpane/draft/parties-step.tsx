import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PARTY_FIELDS } from "../../features/draft/answers.ts";
import { SIDES } from "../../features/draft/kinds.ts";
import { readText } from "../../features/draft/values/write-term.ts";
import { useLayout } from "../controls/layout.ts";
import { useLanguage } from "../shell/i18n.ts";
import { AnswerField } from "./answer-field.tsx";
import { Choice } from "./choice.tsx";
import { templates } from "./templates.ts";
import type { Wizard } from "./use-wizard.ts";

export function PartiesStep({
  wizard: { answers, answer },
}: {
  readonly wizard: Wizard;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { roles } = templates(answers.kind, useLanguage());
  const { parties } = answers;
  return (
    <>
      <Choice
        question={t("draft.whichSide")}
        options={SIDES}
        chosen={answers.side}
        nameOf={(side) => roles[side]}
        onChoose={(side) => {
          answer({ side });
        }}
      />
      <p className={layout.quiet}>{t("draft.blankHint")}</p>
      {SIDES.map((side) => (
        <div key={side} role="group" aria-label={roles[side]} className={layout.tight}>
          <h2 className={layout.heading}>{roles[side]}</h2>
          {PARTY_FIELDS.map((field) => (
            <AnswerField
              key={field}
              label={t(`draft.party.${field}`)}
              value={parties[side][field]}
              reading={readText(parties[side][field] ?? "")}
              onChange={(value) => {
                const party = { ...parties[side], [field]: value };
                answer({ parties: side === 0 ? [party, parties[1]] : [parties[0], party] });
              }}
            />
          ))}
        </div>
      ))}
    </>
  );
}
