import { Field, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { COUNTRIES, type Country } from "../../core/language/countries.ts";
import { LANGUAGE_CODES, LANGUAGES } from "../../core/language/language.ts";
import { isGeneral, kindsIn, PRACTICE, type Kind } from "../../features/draft/kinds.ts";
import { useLayout } from "../controls/layout.ts";
import { useLanguage } from "../shell/i18n.ts";
import { Choice } from "./choice.tsx";
import type { Wizard } from "./use-wizard.ts";

interface StepProps {
  readonly wizard: Wizard;
}

export function KindStep({ wizard: { answers, answer } }: StepProps): ReactNode {
  const { t } = useTranslation();
  const names = new Intl.DisplayNames(useLanguage(), { type: "region" });

  function choose(country: Country | undefined, wanted: Kind): void {
    const kinds = kindsIn(country);
    const kind = kinds.includes(wanted) ? wanted : (kinds[0] ?? wanted);
    const isLocal = country && (country !== answers.country || !isGeneral(kind));
    answer({ country, kind, language: isLocal ? PRACTICE[country].language : answers.language });
  }

  return (
    <>
      <Field label={{ children: t("draft.whichCountry"), weight: "semibold" }}>
        <Select
          value={answers.country ?? ""}
          onChange={(_, { value }) => {
            choose(
              COUNTRIES.find((country) => country === value),
              answers.kind,
            );
          }}
        >
          <option value="">{t("draft.anyCountry")}</option>
          {COUNTRIES.map((country) => (
            <option key={country} value={country}>
              {names.of(country.toUpperCase())}
            </option>
          ))}
        </Select>
      </Field>
      <Choice
        question={t("draft.whichKind")}
        options={kindsIn(answers.country)}
        chosen={answers.kind}
        nameOf={(kind) =>
          t(
            kind === "lease" && kindsIn(answers.country).includes("commercial-lease")
              ? "draft.residentialLease"
              : `draft.kind.${kind}`,
          )
        }
        onChoose={(kind) => {
          choose(answers.country, kind);
        }}
      />
    </>
  );
}

export function LanguageStep({ wizard: { answers, answer } }: StepProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { kind, country, language } = answers;
  const practice = country && PRACTICE[country];
  return (
    <>
      <Choice
        question={t("draft.whichLanguage")}
        options={isGeneral(kind) ? LANGUAGE_CODES : [language]}
        chosen={language}
        nameOf={(code) => LANGUAGES[code].name}
        onChoose={(chosen) => {
          answer({ language: chosen });
        }}
      />
      {practice?.kinds.includes(kind) && (
        <p className={layout.quiet}>
          {t("draft.localLanguage", { language: LANGUAGES[practice.language].name })}
        </p>
      )}
    </>
  );
}
