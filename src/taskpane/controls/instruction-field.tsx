import type { ReactNode } from "react";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { TextField, type TextFieldProps } from "./text-field.tsx";

interface InstructionFieldProps extends TextFieldProps {
  /** Called on Ctrl+Enter. */
  readonly onSubmit?: () => void;
}

/** What the lawyer tells the model, up to the length that a role takes. */
export function InstructionField({ onSubmit, ...field }: InstructionFieldProps): ReactNode {
  return (
    <TextField
      rows={2}
      maxLength={MAX_INSTRUCTION_LENGTH}
      onKeyDown={({ key, ctrlKey, metaKey }) => {
        if (key === "Enter" && (ctrlKey || metaKey)) onSubmit?.();
      }}
      {...field}
    />
  );
}
