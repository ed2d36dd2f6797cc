import { Button, Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Playbook } from "../../features/playbook/playbook.ts";
import type { Brief } from "../../features/review/review.ts";
import { destinationOf } from "../controls/destination.ts";
import { InstructionField } from "../controls/instruction-field.tsx";
import { useLayout } from "../controls/layout.ts";
import { SideForm } from "../playbook/side-form.tsx";
import { fail } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";

export interface Choices {
  readonly party: string;
  readonly playbook: Playbook;
  readonly instructions: string;
  readonly scans: boolean;
}

interface SideStageProps {
  /** Of the review that there already is. */
  readonly brief?: Brief;
  /** Gives false if the party is not one of this contract's. */
  readonly onStart: (choices: Choices) => Promise<boolean>;
}

export function SideStage({ brief, onStart }: SideStageProps): ReactNode {
  const { t } = useTranslation();
  const [layout, ai] = [useLayout(), useAi()];
  const [instructions, setInstructions] = useSaved(
    "review.instructions",
    brief?.instructions ?? "",
  );
  const [scans, setScans] = useSaved("review.scans", true);
  return (
    <SideForm name="review.side" earlierSide={brief}>
      {({ party, playbook, onChecked }) => (
        <>
          <InstructionField
            label={t("review.instructions")}
            hint={!ai && instructions ? t("review.instructionsUnused") : undefined}
            placeholder={t("review.instructionsExample")}
            value={instructions}
            onChange={setInstructions}
          />
          {ai && (
            <Checkbox
              label={t("review.scan")}
              checked={scans}
              onChange={(_, { checked }) => {
                setScans(checked === true);
              }}
            />
          )}
          <p className={layout.quiet}>
            {ai ? t("review.sends", destinationOf(ai)) : t("review.offline")}{" "}
            {brief && t("review.replace")}
          </p>
          <Button
            appearance="primary"
            disabledFocusable={party === ""}
            onClick={() => {
              onStart({
                party,
                playbook,
                instructions: instructions.trim(),
                scans,
              }).then(onChecked, fail);
            }}
          >
            {t(brief ? "review.again" : "review.start")}
          </Button>
        </>
      )}
    </SideForm>
  );
}
