import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LONGEST_ANSWER } from "../../features/draft/answers.ts";
import type { Parsed } from "../../features/draft/values/reading.ts";
import { Name } from "../controls/outside-text.tsx";
import { TextField } from "../controls/text-field.tsx";

interface AnswerFieldProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly reading: Parsed<string> | undefined;
  /** For a figure, which is then also shown as the contract will state it. */
  readonly example?: string;
  readonly longest?: number;
  readonly onChange: (value: string) => void;
}

export function AnswerField({
  label,
  value,
  reading,
  example,
  longest = LONGEST_ANSWER,
  onChange,
}: AnswerFieldProps): ReactNode {
  const { t } = useTranslation();
  // Half a date is no mistake yet.
  const [isTyping, setIsTyping] = useState(false);
  const problem = reading && "problem" in reading && !isTyping ? reading.problem : undefined;
  const written =
    example && reading && "value" in reading ? <Name>{reading.value}</Name> : undefined;
  return (
    <TextField
      size="small"
      label={label}
      hint={problem ? undefined : (written ?? example)}
      problem={problem && t(`draft.unreadable.${problem}`)}
      value={value}
      maxLength={longest}
      onChange={(typed) => {
        setIsTyping(true);
        onChange(typed);
      }}
      onBlur={() => {
        setIsTyping(false);
      }}
    />
  );
}
