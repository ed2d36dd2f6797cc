import { Field, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useLayout } from "../controls/layout.ts";

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly hint?: string;
  readonly size?: "small" | "medium";
  readonly none: string;
  readonly value: Value | undefined;
  readonly values: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly onChange: (value: Value | undefined) => void;
}

export function Choice<Value extends string>({
  label,
  hint,
  size = "small",
  none,
  value,
  values,
  nameOf,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const { shrunk } = useLayout();
  return (
    <Field label={label} hint={hint} size={size}>
      <Select
        select={{ className: shrunk }}
        className={shrunk}
        value={value ?? ""}
        onChange={(_, data) => {
          onChange(values.find((one) => one === data.value));
        }}
      >
        <option value="">{none}</option>
        {values.map((one) => (
          <option key={one} value={one}>
            {nameOf(one)}
          </option>
        ))}
      </Select>
    </Field>
  );
}
