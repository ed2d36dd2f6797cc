import { lazy, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLayout } from "../controls/layout.ts";
import { ModeTabs } from "../controls/mode-tabs.tsx";
import { Notice } from "../controls/notice.tsx";
import { Kept } from "../shell/kept.tsx";
import { useView } from "../shell/saved-work.ts";
import { useSnapshot, useWorkspace } from "../shell/store.ts";
import { RoundFlow } from "./round-flow.tsx";

const MODES = ["round", "compare"] as const;

const CompareView = lazy(async () => ({
  default: (await import("./compare-view.tsx")).CompareView,
}));

export function NegotiateFlow({ isShown }: { readonly isShown: boolean }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [mode, setMode] = useView<(typeof MODES)[number]>("negotiate.mode", "round");
  const [workspace, snapshot] = [useWorkspace(), useSnapshot()];
  const isUnread = snapshot.warnings.some(({ code }) => code === "plain-text-only");
  return (
    <div className={layout.stack}>
      <ModeTabs
        modes={MODES}
        nameOf={(one) => t(`negotiate.modes.${one}`)}
        mode={mode}
        onChoose={setMode}
      />
      <div hidden={mode !== "round"}>
        {workspace.markup && !isUnread ? (
          <RoundFlow isShown={isShown} markup={workspace.markup} />
        ) : (
          <Notice intent="warning">{t("negotiate.unavailable")}</Notice>
        )}
      </div>
      <Kept isShown={mode === "compare"}>
        <CompareView markup={workspace.markup} />
      </Kept>
    </div>
  );
}
