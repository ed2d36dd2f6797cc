import { Checkbox, Label } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useLayout } from "../controls/layout.ts";

interface ChoicesProps<Value> {
  readonly label: string;
  readonly chosen: readonly Value[] | undefined;
  readonly values: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly onChange: (chosen: Value[]) => void;
}

export function Choices<Value>({
  label,
  chosen = [],
  values,
  nameOf,
  onChange,
}: ChoicesProps<Value>): ReactNode {
  const { row } = useLayout();
  return (
    <div role="group" aria-label={label}>
      <Label size="small">{label}</Label>
      <div className={row}>
        {values.map((value, index) => (
          <Checkbox
            key={index}
            label={nameOf(value)}
            checked={chosen.includes(value)}
            onChange={(_, { checked }) => {
              onChange(values.filter((one) => (one === value ? checked : chosen.includes(one))));
            }}
          />
        ))}
      </div>
    </div>
  );
}
