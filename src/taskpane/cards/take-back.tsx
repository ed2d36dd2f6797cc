import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { useWorkspace } from "../shell/store.ts";
import { isOpen, type Card } from "./card.ts";
import type { Deck } from "./use-deck.ts";

/** The button on an applied card, and what came of pressing it. */
export function TakeBack({
  card,
  deck,
  onPress,
}: {
  readonly card: Card;
  readonly deck: Deck;
  readonly onPress: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const [layout, { canWrite }] = [useLayout(), useWorkspace()];
  const { takenBack } = card.saved;
  if (takenBack === "done" && isOpen(card))
    return <Notice intent="info">{t("card.takenBack.done")}</Notice>;
  if (card.status !== "applied" || !canWrite) return null;
  return (
    <>
      {takenBack && takenBack !== "done" && takenBack !== "unconfirmed" && (
        <Notice intent="warning">{t(`card.takenBack.${takenBack}`)}</Notice>
      )}
      <div className={layout.row}>
        <Button
          size="small"
          className={layout.shrunk}
          disabledFocusable={deck.isWriting}
          onClick={() => {
            onPress();
            deck.takeBack(card);
          }}
        >
          {t("card.takeBack")}
        </Button>
      </div>
    </>
  );
}
