import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Slip } from "../../core/proposal/gates/slips.ts";
import { isolated } from "../../locales/isolated.ts";
import { Notice } from "../controls/notice.tsx";

/** The lawyer is warned about her own words, and never refused them. */
export function SlipsNotice({ slips }: { readonly slips: readonly Slip[] }): ReactNode {
  const { t } = useTranslation();
  return (
    slips.length > 0 && (
      <Notice intent="warning">
        {slips.map(({ kind, words }) => (
          <div key={kind + words}>{t(`negotiate.slip.${kind}`, { words: isolated(words) })}</div>
        ))}
      </Notice>
    )
  );
}
