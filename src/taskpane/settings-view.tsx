import { Button, Field, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { askServer } from "./backend.ts";
import { languageFor, switchLanguage, useLanguage } from "./i18n.ts";
import { LanguageOptions } from "./language-options.tsx";
import { useLayout } from "./layout.ts";
import { fail } from "./shell/jobs.ts";
import { SavedWorkList } from "./shell/saved-work-list.tsx";
import { updateSettings } from "./shell/storage.ts";
import { usePane } from "./shell/store.ts";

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
      <SavedWorkList />
    </div>
  );
}
