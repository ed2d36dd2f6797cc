import type { ReactNode } from "react";
import { LONGEST_FIELD, LONGEST_LINE, MOST_FALLBACKS } from "../../features/playbook/playbook.ts";
import { TextField, type TextFieldProps } from "../controls/text-field.tsx";

export function PlaybookField(field: TextFieldProps): ReactNode {
  const maxLength = field.rows ? LONGEST_FIELD * MOST_FALLBACKS : LONGEST_LINE;
  return <TextField size="small" maxLength={maxLength} {...field} />;
}
