import { Button } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Refusal, RefusalReason } from "../../core/edit/outcome.ts";
import { useLayout } from "../controls/layout.ts";
import { attempt } from "../shell/jobs.ts";
import { useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import type { Card, SavedCard } from "./card.ts";
import { placingIn } from "./standings.ts";
import { WordingField } from "./wording-field.tsx";

interface RewordingFormProps {
  readonly card: Card;
  readonly wordings: readonly string[];
  readonly onChange: (card: SavedCard) => void;
  readonly onDone: () => void;
}

export function RewordingForm({ card, wordings, onChange, onDone }: RewordingFormProps): ReactNode {
  const { t } = useTranslation();
  const [layout, workspace] = [useLayout(), useWorkspace()];
  const [refusal, setRefusal] = useState<RefusalReason>();

  function finish(changed: SavedCard | Refusal): void {
    if ("status" in changed) setRefusal(changed.reason);
    else {
      onChange(changed);
      onDone();
    }
  }

  return (
    <div className={layout.stack}>
      {wordings.map((wording, index) => (
        <WordingField
          key={index}
          autoFocus={index === 0}
          problem={index === wordings.length - 1 ? refusal && t(`refusal.${refusal}`) : undefined}
          value={wording}
          onChange={(typed) => {
            onChange({ ...card.saved, rewording: wordings.with(index, typed) });
          }}
        />
      ))}
      <div className={layout.row}>
        <Button
          size="small"
          appearance="primary"
          onClick={() => {
            attempt(worker.cards.reworded(card, wordings, placingIn(workspace)).then(finish));
          }}
        >
          {t("card.update")}
        </Button>
        <Button
          size="small"
          onClick={() => {
            finish({ ...card.saved, rewording: undefined });
          }}
        >
          {t("cancel")}
        </Button>
      </div>
    </div>
  );
}
