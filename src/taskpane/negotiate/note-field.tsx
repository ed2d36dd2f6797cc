import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAX_INSTRUCTION_LENGTH } from "../../ai/fields.ts";
import { TextField } from "../text-field.tsx";
import type { Desk } from "./desk.ts";

interface NoteFieldProps {
  readonly id: string;
  readonly note: string;
  readonly desk: Desk;
}

export function NoteField({ id, note, desk }: NoteFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      size="small"
      label={t("negotiate.note")}
      rows={2}
      maxLength={MAX_INSTRUCTION_LENGTH}
      value={note}
      onChange={(value) => {
        desk.answer(id, (last) => ({ ...last, note: value }));
      }}
    />
  );
}
