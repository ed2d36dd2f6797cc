import { Button } from "@fluentui/react-components";
import { AddRegular } from "@fluentui/react-icons";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MOST_PERSONS, type Person } from "../../features/draft/answers.ts";
import { SIDES } from "../../features/draft/kinds.ts";
import { personsOf } from "../../features/draft/persons.ts";
import { DeleteButton } from "../controls/delete-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { useLanguage } from "../shell/i18n.ts";
import { Choice } from "./choice.tsx";
import { PersonFields } from "./person-fields.tsx";
import { templates } from "./templates.ts";
import type { Wizard } from "./use-wizard.ts";

export function PartiesStep({ wizard }: { readonly wizard: Wizard }): ReactNode {
  const { answers, answer } = wizard;
  const { t } = useTranslation();
  const layout = useLayout();
  const { roles } = templates(answers.kind, useLanguage(), answers.country);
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
      {SIDES.map((side) => {
        const persons = personsOf(parties[side]);
        const change = ([first, ...others]: Person[]): void => {
          const party = { ...first, others };
          answer({ parties: side === 0 ? [party, parties[1]] : [parties[0], party] });
        };
        return (
          <div key={side} role="group" aria-label={roles[side]} className={layout.tight}>
            <h2 className={layout.heading}>{roles[side]}</h2>
            {persons.map((person, index) => (
              <Fragment key={`${String(index)} of ${String(persons.length)}`}>
                {persons.length > 1 && (
                  <div className={layout.spread}>
                    <h3 className={layout.quiet}>{t("draft.person.nth", { count: index + 1 })}</h3>
                    <DeleteButton
                      label={t("draft.own.remove")}
                      onDelete={() => {
                        change(persons.toSpliced(index, 1));
                      }}
                    />
                  </div>
                )}
                <PersonFields
                  wizard={wizard}
                  person={person}
                  onChange={(changed) => {
                    change(persons.with(index, changed));
                  }}
                />
              </Fragment>
            ))}
            {persons.length < MOST_PERSONS && (
              <Button
                size="small"
                appearance="subtle"
                icon={<AddRegular />}
                onClick={() => {
                  change([...persons, {}]);
                }}
              >
                {t("draft.person.add")}
              </Button>
            )}
          </div>
        );
      })}
    </>
  );
}
