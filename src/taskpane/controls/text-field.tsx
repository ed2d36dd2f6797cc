import { Field, Input, Textarea, type FieldProps } from "@fluentui/react-components";
import type { CSSProperties, KeyboardEvent, ReactNode } from "react";
import type { Direction } from "../../core/language/traits.ts";

export interface TextFieldProps {
  readonly label: string;
  readonly hint?: FieldProps["hint"];
  readonly problem?: string;
  readonly size?: FieldProps["size"];
  /** The fewest lines that it shows. With none, it takes one line and no more. */
  readonly rows?: number;
  readonly value: string | undefined;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly dir?: Direction;
  readonly list?: string;
  readonly autoFocus?: boolean;
  readonly onChange: (value: string) => void;
  readonly onFocus?: () => void;
  readonly onBlur?: () => void;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

/** Where the browser can size a field by its content, it ignores `rows`. */
const growingFrom = (rows: number): CSSProperties => ({
  fieldSizing: "content",
  minWidth: 0,
  minHeight: `calc(${String(rows)}lh + 12px)`,
});

export function TextField({
  label,
  hint,
  problem,
  size,
  rows,
  value = "",
  dir,
  onChange,
  ...rest
}: TextFieldProps): ReactNode {
  const control = {
    ...rest,
    value,
    // Text with no letter counts as left-to-right, which would throw a Persian figure to the far side.
    dir: dir ?? (/\p{L}/u.test(value) ? "auto" : undefined),
    onChange: (_: unknown, data: { value: string }): void => {
      onChange(data.value);
    },
  };
  return (
    <Field label={label} hint={hint} size={size} validationMessage={problem}>
      {rows ? (
        <Textarea
          {...control}
          rows={rows}
          resize="vertical"
          textarea={{ style: growingFrom(rows) }}
        />
      ) : (
        <Input {...control} />
      )}
    </Field>
  );
}
