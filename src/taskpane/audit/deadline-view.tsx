import { Field, Input, mergeClasses } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Deadline } from "../../features/audit/deadline.ts";
import { inert } from "../../locales/isolated.ts";
import type { Reveal } from "../check/reveal.ts";
import { useLayout } from "../controls/layout.ts";
import { PassageButton } from "../controls/passage-button.tsx";
import { useWording } from "./use-wording.ts";

interface DeadlineViewProps {
  readonly deadline: Deadline;
  readonly received?: string;
  readonly reveal: Reveal;
  readonly onReceived: (day: string | undefined) => void;
}

export function DeadlineView({
  deadline,
  received,
  reveal,
  onReceived,
}: DeadlineViewProps): ReactNode {
  const { t } = useTranslation();
  const [layout, wording] = [useLayout(), useWording()];
  const { block, quote } = deadline.evidence;
  return (
    <section
      aria-label={t("audit.deadline.title")}
      className={mergeClasses(layout.tight, layout.card)}
    >
      <h2 className={layout.heading}>{t("audit.deadline.title")}</h2>
      <p className={layout.prose}>{wording.deadline(deadline)}</p>
      <PassageButton
        onReveal={() => {
          if (block) reveal(block);
        }}
      >
        <q>{inert(quote)}</q>
      </PassageButton>
      <Field size="small" label={t("audit.deadline.received")}>
        <Input
          type="date"
          defaultValue={received}
          onChange={(_, { value }) => {
            // A year is reported digit by digit as it is typed.
            onReceived(/^(?:19|2\d)\d\d-/.test(value) ? value : undefined);
          }}
        />
      </Field>
    </section>
  );
}
