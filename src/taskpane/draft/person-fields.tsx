import { Field, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  PARTY_FIELDS,
  PERSON_TYPES,
  type PartyField,
  type Person,
} from "../../features/draft/answers.ts";
import { fieldsFor, neededOf } from "../../features/draft/persons.ts";
import { readText } from "../../features/draft/values/write-term.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { AnswerField } from "./answer-field.tsx";
import type { Wizard } from "./use-wizard.ts";

interface PersonFieldsProps {
  readonly wizard: Wizard;
  readonly person: Person;
  readonly onChange: (person: Person) => void;
}

/** Shows what the contract needs of such a person, and folds the rest away. */
export function PersonFields({
  wizard: { template, answers },
  person,
  onChange,
}: PersonFieldsProps): ReactNode {
  const { t } = useTranslation();
  const needed = neededOf(template, person, answers.language);
  // What was typed before the type changed is still in the contract, so it must stay in sight.
  const others = PARTY_FIELDS.filter(
    (field) =>
      !needed.includes(field) &&
      (fieldsFor(person.type).includes(field) || person[field] !== undefined),
  );
  const given = others.filter((field) => person[field]).length;
  const fieldFor = (field: PartyField): ReactNode => (
    <AnswerField
      key={field}
      label={t(`draft.party.${field}`)}
      value={person[field]}
      reading={readText(person[field] ?? "")}
      onChange={(value) => {
        onChange({ ...person, [field]: value });
      }}
    />
  );
  return (
    <>
      <Field size="small" label={t("draft.person.type")}>
        <Select
          value={person.type ?? ""}
          onChange={(_, { value }) => {
            onChange({ ...person, type: PERSON_TYPES.find((type) => type === value) });
          }}
        >
          <option value="">{t("draft.person.unstated")}</option>
          {PERSON_TYPES.map((type) => (
            <option key={type} value={type}>
              {t(`draft.person.${type}`)}
            </option>
          ))}
        </Select>
      </Field>
      {needed.map(fieldFor)}
      <Disclosure label={given > 0 ? t("draft.moreGiven", { count: given }) : t("draft.more")}>
        {others.map(fieldFor)}
      </Disclosure>
    </>
  );
}
