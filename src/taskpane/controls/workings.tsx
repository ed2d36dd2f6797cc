import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Worked } from "../../core/proposal/gates/workings.ts";
import { isolated } from "../../locales/isolated.ts";
import { workedText } from "../../locales/workings.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useLayout } from "./layout.ts";

export function Workings({ workings }: { readonly workings?: readonly Worked[] }): ReactNode {
  const { t } = useTranslation();
  const [layout, language] = [useLayout(), useLanguage()];
  if (!workings) return null;
  return (
    <div className={layout.quiet}>
      <strong>{t("working.title")}</strong>
      {workings.map((worked, at) => (
        <div key={at}>{workedText(worked, t, language, isolated)}</div>
      ))}
    </div>
  );
}
