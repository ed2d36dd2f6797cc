import { Field, Radio, RadioGroup } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LONGEST_LINE } from "../../features/playbook/playbook.ts";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import { TextField } from "../controls/text-field.tsx";
import { OTHER_PARTY } from "../shell/briefing.ts";
import { useCheck } from "../shell/store.ts";
import type { Client } from "./use-client.ts";

interface ClientFieldProps {
  readonly client: Client;
  /** About the name that was typed. */
  readonly problem?: string;
  readonly onChange?: () => void;
}

export function ClientField({ client, problem, onChange }: ClientFieldProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { profile, arePartiesSure } = useCheck();
  return (
    <>
      <Field label={t("review.party")} hint={arePartiesSure ? undefined : t("check.partiesUnsure")}>
        <RadioGroup
          value={client.choice}
          onChange={(_, { value }) => {
            client.setChoice(value);
            onChange?.();
          }}
        >
          {profile.parties.map(([name, ...others], index) => (
            <Radio
              key={index}
              value={name}
              label={
                <>
                  <Name>{name}</Name>{" "}
                  <div className={layout.quiet}>
                    <Name>{others.join(" · ")}</Name>
                  </div>
                </>
              }
            />
          ))}
          <Radio value={OTHER_PARTY} label={t("review.someoneElse")} />
        </RadioGroup>
      </Field>
      {client.choice === OTHER_PARTY && (
        <TextField
          label={t("review.partyName")}
          problem={problem}
          maxLength={LONGEST_LINE}
          value={client.typed}
          onChange={(value) => {
            client.setTyped(value);
            onChange?.();
          }}
        />
      )}
    </>
  );
}
