import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { TextField } from "../controls/text-field.tsx";
import type { Negotiation } from "./negotiation.ts";

interface NoteFieldProps {
  readonly id: string;
  readonly note: string;
  readonly negotiation: Negotiation;
}

export function NoteField({ id, note, negotiation }: NoteFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      size="small"
      label={t("negotiate.note")}
      rows={2}
      maxLength={MAX_INSTRUCTION_LENGTH}
      value={note}
      onChange={(value) => {
        negotiation.answer(id, (last) => ({ ...last, note: value }));
      }}
    />
  );
}
