import { Field, Input, Textarea } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { LONGEST_FIELD, LONGEST_LINE, MOST_FALLBACKS } from "../../core/playbook/playbook.ts";

interface TextFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly value: string | undefined;
  /** With none, it is one line. */
  readonly rows?: number;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, hint, value = "", rows, onChange }: TextFieldProps): ReactNode {
  const shared = {
    dir: "auto",
    value,
    onChange: (_: unknown, data: { value: string }): void => {
      onChange(data.value);
    },
  };
  return (
    <Field label={label} hint={hint} size="small">
      {rows ? (
        <Textarea
          {...shared}
          rows={rows}
          resize="vertical"
          maxLength={LONGEST_FIELD * MOST_FALLBACKS}
        />
      ) : (
        <Input {...shared} maxLength={LONGEST_LINE} />
      )}
    </Field>
  );
}
