import { Button, Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { updateSettings } from "../shell/storage.ts";
import { useAi, usePane } from "../shell/store.ts";
import { SourcesField } from "../sources/sources-field.tsx";
import { destinationOf } from "./destination.ts";
import { useLayout } from "./layout.ts";
import { Notice } from "./notice.tsx";

const useWithContext = (): boolean => usePane(({ settings }) => settings.withContext === true);

/** The one choice of what Edit and Ask may send, and what that now is. `otherwise` says what goes without it. */
export function WhatIsSent({ otherwise }: { readonly otherwise: string }): ReactNode {
  const { t } = useTranslation();
  const [layout, ai, withContext] = [useLayout(), useAi(), useWithContext()];
  return (
    <>
      <SourcesField />
      <Checkbox
        label={t("ai.withContext")}
        checked={withContext}
        onChange={(_, { checked }) => {
          updateSettings({ withContext: checked === true });
        }}
      />
      <p className={layout.quiet}>
        {withContext && ai ? t("ai.sendsAll", destinationOf(ai)) : otherwise}
      </p>
    </>
  );
}

/** Shown where the model says that it needs more. Saying yes does the work again. */
export function NeedsContract({ onAllow }: { readonly onAllow: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice intent="info">
      <div>{t("ai.needsContract")}</div>
      <Button
        size="small"
        onClick={() => {
          updateSettings({ withContext: true });
          onAllow();
        }}
      >
        {t("ai.withContext")}
      </Button>
    </Notice>
  );
}
