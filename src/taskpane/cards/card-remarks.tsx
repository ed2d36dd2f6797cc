import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { takenText } from "../../locales/citation.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Workings } from "../controls/workings.tsx";
import type { SavedCard } from "./card.ts";

/** What is easy to miss in an open card's redline, and where its new values came from. */
export function CardRemarks({ card }: { readonly card: SavedCard }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { workings, taken, dropped, flips } = card;
  return (
    <>
      <Workings workings={workings} />
      {taken?.map((one, at) => (
        <p key={at} className={layout.quiet}>
          {takenText(one, t, isolated)}
        </p>
      ))}
      {dropped && (
        <Notice intent="info">
          {t("values.goes", { values: dropped.map(isolated).join(" | ") })}
        </Notice>
      )}
      {flips.map((flip) => (
        <Notice key={flip} intent="warning">
          {t(`flip.${flip}`)}
        </Notice>
      ))}
    </>
  );
}
