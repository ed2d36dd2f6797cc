import { Button, Field, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LanguageOptions } from "../controls/language-options.tsx";
import { useLayout } from "../controls/layout.ts";
import { askServer } from "./backend.ts";
import { DoctorPanel } from "./doctor-panel.tsx";
import { languageFor, switchLanguage, useLanguage } from "./i18n.ts";
import { fail } from "./jobs.ts";
import { SavedWorkList } from "./saved-work-list.tsx";
import { updateSettings } from "./storage.ts";
import { usePane } from "./store.ts";

export function SettingsView({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const [layout, language] = [useLayout(), useLanguage()];
  const teamToken = usePane(({ settings }) => settings.teamToken);
  return (
    <div className={layout.stack}>
      <Field label={t("settings.language")}>
        <Select
          value={language}
          onChange={(_, { value }) => {
            updateSettings({ language: languageFor(value) });
            switchLanguage(languageFor(value)).catch(fail);
          }}
        >
          <LanguageOptions />
        </Select>
      </Field>
      {children}
      {teamToken !== undefined && (
        <div className={layout.row}>
          <Button
            onClick={() => {
              updateSettings({ teamToken: undefined });
              void askServer();
            }}
          >
            {t("firm.signIn.forget")}
          </Button>
        </div>
      )}
      <DoctorPanel />
      <SavedWorkList />
    </div>
  );
}
