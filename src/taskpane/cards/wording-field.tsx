import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAX_EDIT_LENGTH } from "../../core/edit/edit.ts";
import { TextField, type TextFieldProps } from "../controls/text-field.tsx";

/** The lawyer's own words for a passage of the contract. */
export function WordingField(field: Omit<TextFieldProps, "label">): ReactNode {
  const { t } = useTranslation();
  return <TextField label={t("edit.wording")} rows={4} maxLength={MAX_EDIT_LENGTH} {...field} />;
}
