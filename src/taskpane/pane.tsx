import {
  Button,
  Field,
  makeStyles,
  mergeClasses,
  Select,
  tokens,
  typographyStyles,
} from "@fluentui/react-components";
import { DismissRegular, SettingsRegular } from "@fluentui/react-icons";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_CODES, LANGUAGES } from "../core/language/language.ts";
import { EditFlow } from "./edit/edit-flow.tsx";
import { languageFor, useLanguage } from "./i18n.ts";
import { useLayout } from "./layout.ts";
import type { SettingsStore } from "./settings.ts";
import type { Workspace } from "./workspace.ts";

const useStyles = makeStyles({
  pane: {
    height: "100%",
    overflowY: "auto",
    padding: tokens.spacingHorizontalM,
    paddingBottom: tokens.spacingVerticalXXL,
  },
  title: { ...typographyStyles.subtitle2, margin: 0 },
});

interface PaneProps {
  readonly workspace: Workspace;
  readonly settings: SettingsStore;
  /** Settings that only this host has. */
  readonly children: ReactNode;
}

export function Pane({ workspace, settings, children }: PaneProps): ReactNode {
  const { t, i18n } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const language = useLanguage();
  const [inSettings, setInSettings] = useState(false);
  const toggle = t(inSettings ? "settings.back" : "settings.title");

  return (
    <main className={mergeClasses(layout.stack, styles.pane)}>
      <div className={layout.spread}>
        <h1 className={styles.title}>{t(inSettings ? "settings.title" : "edit.title")}</h1>
        <Button
          appearance="subtle"
          icon={inSettings ? <DismissRegular /> : <SettingsRegular />}
          aria-label={toggle}
          title={toggle}
          onClick={() => {
            setInSettings(!inSettings);
          }}
        />
      </div>
      {inSettings && (
        <div className={layout.stack}>
          <Field label={t("settings.language")}>
            <Select
              value={language}
              onChange={(_, { value }) => {
                settings.update({ language: languageFor(value) });
                void i18n.changeLanguage(value);
              }}
            >
              {LANGUAGE_CODES.map((code) => (
                <option key={code} value={code} lang={code}>
                  {LANGUAGES[code].name}
                </option>
              ))}
            </Select>
          </Field>
          {children}
        </div>
      )}
      {/* Hidden and not removed, so that a visit to the settings loses no card. */}
      <div hidden={inSettings}>
        <EditFlow workspace={workspace} />
      </div>
    </main>
  );
}
