import { Field, Radio, RadioGroup } from "@fluentui/react-components";
import type { ReactNode } from "react";

interface ChoiceProps<Option> {
  readonly question: string;
  readonly options: readonly Option[];
  readonly chosen: Option;
  readonly nameOf: (option: Option) => string;
  readonly onChoose: (option: Option) => void;
}

export function Choice<Option extends string | number>({
  question,
  options,
  chosen,
  nameOf,
  onChoose,
}: ChoiceProps<Option>): ReactNode {
  return (
    <Field label={{ children: question, weight: "semibold" }}>
      <RadioGroup
        value={String(chosen)}
        onChange={(_, { value }) => {
          onChoose(options.find((option) => String(option) === value) ?? chosen);
        }}
      >
        {options.map((option) => (
          <Radio key={option} value={String(option)} label={nameOf(option)} />
        ))}
      </RadioGroup>
    </Field>
  );
}
