import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { LONGEST_HEADING } from "../../features/draft/answers.ts";
import { readText } from "../../features/draft/values/write-term.ts";
import { useLayout } from "../controls/layout.ts";
import { useSaved } from "../shell/saved-work.ts";
import { AnswerField } from "./answer-field.tsx";

interface HeadingFormProps {
  /** Under which the typing is saved. */
  readonly name: string;
  readonly label: string;
  readonly action: string;
  readonly isDisabled?: boolean;
  readonly onSubmit: (heading: string) => void;
}

export function HeadingForm({
  name,
  label,
  action,
  isDisabled = false,
  onSubmit,
}: HeadingFormProps): ReactNode {
  const layout = useLayout();
  const [typed, setTyped] = useSaved(name, "");
  const reading = readText(typed);
  const heading = "value" in reading && !isDisabled ? reading.value : "";
  return (
    <form
      className={layout.tight}
      onSubmit={(event) => {
        event.preventDefault();
        if (heading === "") return;
        onSubmit(heading);
        setTyped("");
      }}
    >
      <AnswerField
        label={label}
        value={typed}
        reading={reading}
        longest={LONGEST_HEADING}
        onChange={setTyped}
      />
      <Button type="submit" size="small" disabledFocusable={heading === ""}>
        {action}
      </Button>
    </form>
  );
}
