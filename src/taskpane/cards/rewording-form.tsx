import { Button, Field, Textarea } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { blockId } from "../../core/document/snapshot.ts";
import { MAX_EDIT_LENGTH } from "../../core/edit/edit.ts";
import type { RefusalReason } from "../../core/edit/outcome.ts";
import { verify, wordingOf, type VerifiedEdit } from "../../core/edit/verify.ts";
import { useLayout } from "../layout.ts";

interface RewordingFormProps {
  readonly edit: VerifiedEdit;
  /** Gets the new edit, or nothing if the lawyer cancelled. */
  readonly onDone: (edit?: VerifiedEdit) => void;
}

export function RewordingForm({ edit, onDone }: RewordingFormProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [wording, setWording] = useState(wordingOf(edit));
  const [refusal, setRefusal] = useState<RefusalReason>();

  function update(): void {
    const verdict = verify(edit.snapshot, {
      block: blockId(edit.place.index),
      quote: edit.original,
      replacement: wording,
    });
    if (verdict.status === "verified") onDone(verdict.edit);
    else setRefusal(verdict.reason);
  }

  return (
    <div className={layout.stack}>
      <Field label={t("edit.wording")} validationMessage={refusal && t(`refusal.${refusal}`)}>
        <Textarea
          autoFocus
          dir="auto"
          rows={5}
          resize="vertical"
          maxLength={MAX_EDIT_LENGTH}
          value={wording}
          onChange={(_, { value }) => {
            setWording(value);
          }}
        />
      </Field>
      <div className={layout.row}>
        <Button size="small" appearance="primary" onClick={update}>
          {t("card.update")}
        </Button>
        <Button
          size="small"
          onClick={() => {
            onDone();
          }}
        >
          {t("cancel")}
        </Button>
      </div>
    </div>
  );
}
