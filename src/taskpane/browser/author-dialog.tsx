import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
} from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isAuthorName } from "../../hosts/docx/docx-host.ts";
import { AuthorField } from "../controls/author-field.tsx";
import { useLayout } from "../controls/layout.ts";
import { updateSettings } from "../shell/storage.ts";
import { usePane } from "../shell/store.ts";

/** Asked once, before the first change: the other side sees this name on each. */
export function AuthorDialog({
  onAnswer,
}: {
  readonly onAnswer: (isGiven: boolean) => void;
}): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const isGiven = usePane(({ settings }) => isAuthorName(settings.author ?? ""));
  const cancel = (): void => {
    updateSettings({ author: undefined });
    onAnswer(false);
  };
  return (
    <Dialog open onOpenChange={cancel}>
      <DialogSurface>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (isGiven) onAnswer(true);
          }}
        >
          <DialogBody>
            <DialogTitle>{t("app.whoAreYou")}</DialogTitle>
            <DialogContent className={layout.stack}>
              <AuthorField autoFocus label={t("settings.author")} />
              <p className={layout.quiet}>{t("app.nameShows")}</p>
            </DialogContent>
            <DialogActions>
              <Button type="submit" appearance="primary" disabledFocusable={!isGiven}>
                {t("app.useName")}
              </Button>
              <Button onClick={cancel}>{t("cancel")}</Button>
            </DialogActions>
          </DialogBody>
        </form>
      </DialogSurface>
    </Dialog>
  );
}
